//go:build linux

package main

import (
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/tunlink"
)

const (
	pathTrials = 4
	// allowedPause is the target for a change of path, and for the loss of a host that is noticed at once.
	allowedPause = 700 * ms
	// aftermath is how long play is watched after a change, for a later one may follow from it.
	aftermath = 3 * game.Second
)

// pathChanges are the ways to lose the path that a player is on.
var pathChanges = []struct {
	name  string
	apply func(*tunlink.Link)
}{
	{"the NAT gives UDP a new port", func(l *tunlink.Link) { l.Rebind(tunlink.UDP) }},
	{"the NAT gives every flow a new port", func(l *tunlink.Link) { l.Rebind(tunlink.UDP, tunlink.TCP) }},
	{"the player's address changes", (*tunlink.Link).ChangeAddress},
	{"UDP stops", func(l *tunlink.Link) { l.LoseUDP(1) }},
}

// measurePaths loads the page afresh for each trial, so that none inherits the back-off of the last.
func measurePaths(b *bench) {
	a, browser := newArena(b, 1), launchProbe(b)
	a.link.Set(roundTrip(40 * ms))
	for _, change := range pathChanges {
		var pauses []time.Duration
		for trial := range pathTrials {
			a.link.LoseUDP(0)
			a.seat(browser, "direct")
			// Each trial meets the ends' timers at another phase.
			time.Sleep(settling + time.Duration(trial)*time.Second/pathTrials)
			got := record(func() {
				due := game.Tick(browser.Stats().Tick) + aftermath
				change.apply(a.link)
				rig.Until(b, "play goes on", func() bool { return game.Tick(browser.Stats().Tick) > due })
			}, browser)[0]
			pauses = append(pauses, got.longestPause())
		}
		b.report.add("Pause when "+change.name+", at 40 ms round trip", worstOf(pauses), inMs(allowedPause), slices.Max(pauses) <= allowedPause)
	}
}
