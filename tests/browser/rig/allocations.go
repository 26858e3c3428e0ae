package rig

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"
)

// Allocated samples how many bytes the page's scripts allocate during a call, garbage included.
func (b *Browser) Allocated(during func()) float64 {
	b.owner.Helper()
	garbage := true
	call(b, heapprofiler.StartSampling, heapprofiler.StartSamplingParams{
		SamplingInterval: 256, IncludeObjectsCollectedByMajorGC: &garbage, IncludeObjectsCollectedByMinorGC: &garbage,
	})
	during()
	result := run(b, "ending a heap profile", func(ctx context.Context, _ *chromedp.Target) (heapprofiler.StopSamplingResult, error) {
		return chromedp.Call(ctx, heapprofiler.StopSampling, cdp.Empty{})
	})
	return bytesUnder(result.Profile.Head)
}

func bytesUnder(node *heapprofiler.SamplingHeapProfileNode) float64 {
	bytes := node.SelfSize
	for _, child := range node.Children {
		bytes += bytesUnder(child)
	}
	return bytes
}
