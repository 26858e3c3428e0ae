//go:build linux

package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/volley-game/volley/tests/browser/rig"
)

// measureJoin counts round trips of the clean link, so the ends' own work counts too, and since a page dials
// early, so does its loading of the core. The handshake that it times is a page's second, for the first waits
// while the page builds its scene.
func measureJoin(b *bench) {
	const trials = 5
	a, browser := newArena(b, 1), launchProbe(b)
	var dialled, offered []float64
	for range trials {
		a.seat(browser, "direct")
		dialled = append(dialled, browser.tripsToSnapshot(b, "dialledAt", true))

		rig.Eval[bool](browser.Browser, "probe.newestPeer.close(), delete probe.offeredAt")
		rig.Until(b, "the page makes a new offer", func() bool { return rig.Eval[bool](browser.Browser, "'offeredAt' in probe") })
		offered = append(offered, browser.tripsToSnapshot(b, "offeredAt", false))
	}
	add := func(measure string, trips []float64, limit float64) {
		median := percentile(trips, 50)
		b.report.add(measure, fmt.Sprintf("%.1f round trips, median of %d; worst %.1f", median, trials, slices.Max(trips)),
			fmt.Sprint("at most ", limit), median <= limit)
	}
	add("Dialling the socket to the first snapshot", dialled, 4.5)
	add("Offer to the first snapshot on a new data channel", offered, 6.5)
}

// tripsToSnapshot waits for the first snapshot, by one kind of path, after a time that the probe has noted.
func (p probe) tripsToSnapshot(o rig.Owner, noted string, bySocket bool) float64 {
	return float64(p.timeToSnapshot(o, rig.Eval[float64](p.Browser, "probe."+noted), bySocket)) / float64(2*oneWay)
}

// timeToSnapshot is the same from a time in ms since 1970.
func (p probe) timeToSnapshot(o rig.Owner, since float64, bySocket bool) time.Duration {
	var arrivals []arrival
	wanted := func(a arrival) bool {
		_, isSnapshot := a.snapshot()
		return isSnapshot && a.BySocket == bySocket && a.At > since
	}
	rig.Until(o, "a snapshot comes", func() bool {
		arrivals = p.arrivals()
		return slices.ContainsFunc(arrivals, wanted)
	})
	return fromMs(arrivals[slices.IndexFunc(arrivals, wanted)].At - since)
}
