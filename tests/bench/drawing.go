//go:build linux

package main

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
)

// measureDrawing measures a browser's drawing delay and the delay of its keys, while one headless player watches
// another, both across the link.
func measureDrawing(b *bench) {
	a := newArena(b, 3)
	browser := a.enter("direct")
	w, _ := a.startWatches(a.acrossTheLink(), a.acrossTheLink())
	for _, c := range []struct {
		name  string
		link  netsim.Conditions
		limit time.Duration
	}{{"a clean link", cleanLink, 35 * ms}, {"5% loss and 10 ms jitter", roughLink, 70 * ms}} {
		a.link.Set(c.link)
		time.Sleep(settling)
		w.forget()
		var delays []time.Duration
		keys := browser.keyDelays(b, func() { delays = browser.drawingDelays(b.span) })
		worst := percentile(delays, 95)
		b.report.add("Drawing delay on "+c.name, "median "+inMs(percentile(delays, 50))+", p95 "+inMs(worst), "at most "+inMs(c.limit), worst <= c.limit)
		b.report.note("  from a key to the tick that it counts in, beyond the one-way delay", "median "+inMs(percentile(keys, 50))+", p95 "+inMs(percentile(keys, 95)))
	}
	faults := w.faults(func(time.Time) bool { return true })
	b.report.add("Frames with a runner frozen or jumping, on the latter", faults.String(), "under 0.5%", faults.percent() < 0.5)
}
