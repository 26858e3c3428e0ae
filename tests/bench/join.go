//go:build linux

package main

import (
	"fmt"
	"slices"

	"github.com/volley-game/volley/tests/browser/rig"
)

// measureJoin counts round trips of the clean link, so the ends' own work counts too.
func measureJoin(b *bench) {
	const trials = 5
	a, browser := newArena(b, 1), launchProbe(b)
	var dialled, offered []float64
	for range trials {
		a.seat(browser, "direct")
		arrivals := browser.arrivals()
		tripsSince := func(event string, wanted func(arrival) bool) float64 {
			first := slices.IndexFunc(arrivals, func(a arrival) bool {
				_, isSnapshot := a.snapshot()
				return isSnapshot && wanted(a)
			})
			return float64(fromMs(arrivals[first].At-rig.Eval[float64](browser.Browser, "probe."+event))) / float64(2*oneWay)
		}
		dialled = append(dialled, tripsSince("dialledAt", func(arrival) bool { return true }))
		offered = append(offered, tripsSince("offeredAt", func(a arrival) bool { return !a.BySocket }))
	}
	add := func(measure string, trips []float64, limit float64) {
		median := percentile(trips, 50)
		b.report.add(measure, fmt.Sprintf("%.1f round trips, median of %d; worst %.1f", median, trials, slices.Max(trips)),
			fmt.Sprint("at most ", limit), median <= limit)
	}
	add("Dialling the socket to the first snapshot", dialled, 4.5)
	add("Offer to the first snapshot on the data channel", offered, 6.5)
}
