//go:build linux

package main

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
)

// measureVisit times a browser with nothing cached, from the navigation to a room's link that joins at once.
func measureVisit(b *bench) {
	const trials = 5
	server := serveBehindLink(b)
	server.link.Set(netsim.Conditions{Delay: oneWay, BitsPerSecond: 4_000_000})
	code := server.CreateRoom(rig.Room{Seed: 7})
	var whole, afterCore []time.Duration
	for range trials {
		b.scope(func(b *bench) {
			browser := launchProbe(b)
			browser.Open(server.Link(code, "name=Ana"))
			navigated := rig.Eval[float64](browser.Browser, "performance.timeOrigin")
			took := browser.timeToSnapshot(b, navigated, true)
			downloaded := rig.Eval[float64](browser.Browser, `performance.getEntriesByType("resource").find(({name}) => name.endsWith(".wasm")).responseEnd`)
			whole, afterCore = append(whole, took), append(afterCore, took-fromMs(downloaded))
		})
	}
	b.report.note("First visit at 4 Mbit/s: navigation to the first snapshot", worstOf(whole))
	b.report.note("Of that, after the core's last byte", worstOf(afterCore))
}
