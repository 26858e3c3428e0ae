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

const (
	failoverTrials = 3
	// provenPlacement is when the signalling server stops suspecting a room of felling its hosts.
	provenPlacement = 10 * time.Second
)

// fight is two browsers and six bots in a room that goes from host to host.
type fight struct {
	*bench
	link     *link
	fleet    *rig.Fleet
	host     *rig.Process
	code     string
	browsers []*rig.Browser
}

func measureFailover(b *bench) {
	f := b.startFight()
	for _, conditions := range []netsim.Conditions{{Delay: 10 * ms}, cleanLink} {
		f.link.set(conditions)
		pauses, lost := make([][]time.Duration, len(losses)), make([]game.Tick, len(losses))
		for range failoverTrials {
			time.Sleep(provenPlacement)
			for i, loss := range losses {
				pause, ticks := f.loseHost(loss.signal)
				pauses[i], lost[i] = append(pauses[i], pause), max(lost[i], ticks)
			}
		}
		for i, loss := range losses {
			worst := slices.Max(pauses[i])
			b.report.add(fmt.Sprintf("Pause after %s, at %s round trip", loss.name, inMs(2*conditions.Delay)),
				fmt.Sprintf("%s, worst of %d; median %s", inMs(worst), failoverTrials, inMs(percentile(pauses[i], 50))), inMs(loss.target), worst < loss.target)
			b.report.add("  play lost, at worst", inMs(lost[i].Duration()), inMs(loss.mayLose.Duration()), lost[i] <= loss.mayLose)
		}
	}
}

func (b *bench) startFight() *fight {
	f := &fight{bench: b, link: newLink(b)}
	f.link.server.Do(func() {
		f.fleet = rig.StartFleet(b, serverIP)
		f.host = f.fleet.AddHost()
	})
	f.code = f.fleet.CreateRoom(rig.Room{Seed: 7, Bots: 8})
	for _, name := range []string{"Ana", "Ben"} {
		browser := rig.Launch(b, rig.Window{Width: 320, Height: 240})
		browser.SkipPainting()
		browser.Open(f.fleet.Link(f.code, "name="+name))
		browser.TakeMouse()
		browser.KeyDown("KeyW")
		browser.MouseDown()
		rig.Eval[bool](browser, pauseScript+"; true")
		f.browsers = append(f.browsers, browser)
	}
	return f
}

// loseHost gives the longer of the browsers' pauses, and how far the match went back.
func (f *fight) loseHost(signal syscall.Signal) (pause time.Duration, lost game.Tick) {
	old := f.host
	defer old.Stop()
	f.link.server.Do(func() { f.host = f.fleet.AddHost() })
	for _, browser := range f.browsers {
		rig.Eval[int](browser, "longest.ms = 0")
	}
	old.Signal(signal)
	restored := f.host.RestoredAt(f.code)
	for _, browser := range f.browsers {
		rig.Until(f, "play goes on", func() bool { return browser.Stats().Tick > restored+2*int(game.Second) })
		longest := rig.Eval[struct {
			Ms   float64 `json:"ms"`
			Tick int     `json:"tick"`
		}](browser, "longest")
		pause, lost = max(pause, fromMs(longest.Ms)), max(lost, game.Tick(longest.Tick-restored))
	}
	return pause, lost
}
