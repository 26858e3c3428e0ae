//go:build linux

package main

import (
	"fmt"
	"slices"
	"syscall"
	"time"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/netsim"
	"github.com/volley-game/volley/tests/browser/rig"
)

// pauseScript keeps the longest time in which the page has drawn its own player at no
// new tick, and the last tick before that.
const pauseScript = `{
	let tick, at = performance.now();
	window.longest = { ms: 0 };
	const sample = () => {
		const now = performance.now(), latest = volley.stats().tick;
		if (latest > 0 && latest !== tick && volley.players().some(p => p.you && p.position)) {
			if (now - at > longest.ms) longest = { ms: now - at, tick };
			[tick, at] = [latest, now];
		}
		requestAnimationFrame(sample);
	};
	sample();
}`

// losses are the ways to lose a host.
var losses = []struct {
	name    string
	signal  syscall.Signal
	target  time.Duration
	mayLose game.Tick
}{
	{"kill -9", syscall.SIGKILL, 3 * time.Second, game.Second},
	{"a freeze", syscall.SIGSTOP, 6 * time.Second, game.Second},
	{"a drain", syscall.SIGTERM, time.Second, 0},
}

const failoverTrials = 3

// measureFailover has two browsers and six bots fight while their host is lost.
func measureFailover(b *bench) {
	link := newLink(b)
	var fleet *rig.Fleet
	link.server.Do(func() { fleet = rig.StartFleet(b, serverIP) })
	f := failover{bench: b, link: link, fleet: fleet}
	for range 2 {
		browser := rig.Launch(b, rig.Window{Width: 320, Height: 240})
		browser.SkipPainting()
		f.browsers = append(f.browsers, browser)
	}
	for _, conditions := range []netsim.Conditions{{Delay: 10 * ms}, cleanLink} {
		link.set(conditions)
		for _, loss := range losses {
			var pauses []time.Duration
			var lost game.Tick
			for range failoverTrials {
				pause, ticks := f.try(loss.signal)
				pauses, lost = append(pauses, pause), max(lost, ticks)
			}
			worst := slices.Max(pauses)
			b.report.add(fmt.Sprintf("Pause after %s, at %s round trip", loss.name, inMs(2*conditions.Delay)),
				fmt.Sprintf("%s, worst of %d; median %s", inMs(worst), failoverTrials, inMs(percentile(pauses, 50))), inMs(loss.target), worst < loss.target)
			b.report.add("  play lost, at worst", inMs(lost.Duration()), inMs(loss.mayLose.Duration()), lost <= loss.mayLose)
		}
	}
}

type failover struct {
	*bench
	link     *link
	fleet    *rig.Fleet
	browsers []*rig.Browser
}

func (f failover) addHost() (host *rig.Process) {
	f.link.server.Do(func() { host = f.fleet.AddHost() })
	return host
}

// try gives the longer of the browsers' pauses, and how far the match went back.
func (f failover) try(signal syscall.Signal) (pause time.Duration, lost game.Tick) {
	host := f.addHost()
	defer host.Stop()
	code := f.fleet.CreateRoom(rig.Room{Seed: 7, Bots: 8})
	next := f.addHost()
	defer next.Stop()
	for _, browser := range f.browsers {
		browser.Open(f.fleet.Link(code, "name=Ana"))
		browser.TakeMouse()
		browser.KeyDown("KeyW")
		browser.MouseDown()
	}
	for _, browser := range f.browsers {
		browser.AwaitTicks(int(game.Second))
		rig.Eval[bool](browser, pauseScript+"; true")
	}
	host.Signal(signal)
	restored := next.RestoredAt(code)
	for _, browser := range f.browsers {
		rig.Until(f, "play goes on", func() bool { return browser.Stats().Tick > restored+2*int(game.Second) })
		longest := rig.Eval[struct {
			Ms   float64 `json:"ms"`
			Tick int     `json:"tick"`
		}](browser, "longest")
		pause, lost = max(pause, fromMs(longest.Ms)), max(lost, game.Tick(longest.Tick-restored))
		browser.MouseUp()
		browser.KeyUp("KeyW")
	}
	return pause, lost
}
