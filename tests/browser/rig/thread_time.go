package rig

import (
	"context"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// ThreadTime is the CPU time that the page's main thread spends during a call: in scripts, WebAssembly included, and in all,
// with styles, layout and painting. It leaves out the GPU's process, and time in which the thread waits for a core.
func (b *Browser) ThreadTime(during func()) (script, all time.Duration) {
	b.owner.Helper()
	call(b, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	defer call(b, performance.Disable, cdp.Empty{})
	before := b.durations()
	during()
	after := b.durations()
	return after["ScriptDuration"] - before["ScriptDuration"], after["ThreadTime"] - before["ThreadTime"]
}

func (b *Browser) durations() map[string]time.Duration {
	b.owner.Helper()
	result := run(b, "reading the page's metrics", func(ctx context.Context, _ *chromedp.Target) (performance.GetMetricsResult, error) {
		return chromedp.Call(ctx, performance.GetMetrics, cdp.Empty{})
	})
	durations := map[string]time.Duration{}
	for _, metric := range result.Metrics {
		durations[metric.Name] = time.Duration(metric.Value * float64(time.Second))
	}
	return durations
}
