package rig

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"
)

// Allocations samples what the page allocates during a call, garbage included, and gives the bytes by the names of
// the function that allocated and of its caller.
func (b *Browser) Allocations(during func()) map[string]float64 {
	b.owner.Helper()
	garbage := true
	call(b, heapprofiler.StartSampling, heapprofiler.StartSamplingParams{
		SamplingInterval: 256, IncludeObjectsCollectedByMajorGC: &garbage, IncludeObjectsCollectedByMinorGC: &garbage,
	})
	during()
	result := run(b, "ending a heap profile", func(ctx context.Context, _ *chromedp.Target) (heapprofiler.StopSamplingResult, error) {
		return chromedp.Call(ctx, heapprofiler.StopSampling, cdp.Empty{})
	})
	bytes := map[string]float64{}
	var add func(node *heapprofiler.SamplingHeapProfileNode, caller string)
	add = func(node *heapprofiler.SamplingHeapProfileNode, caller string) {
		bytes[caller+" > "+node.CallFrame.FunctionName] += node.SelfSize
		for _, child := range node.Children {
			add(child, caller+" > "+node.CallFrame.FunctionName)
		}
	}
	add(result.Profile.Head, "")
	return bytes
}
