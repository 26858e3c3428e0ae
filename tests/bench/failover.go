//go:build linux

package main

import (
	"fmt"
	"slices"
	"syscall"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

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
	link   *link
	fleet  *rig.Fleet
	host   *rig.Process
	code   string
	probes []probe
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
		browser.BeforeEachPage(probeScript)
		browser.Open(f.fleet.Link(f.code, "name="+name))
		browser.TakeMouse()
		browser.KeyDown("KeyW")
		browser.MouseDown()
		f.probes = append(f.probes, probe{browser})
	}
	return f
}

// loseHost gives the longer of the browsers' pauses, and how far the match went back.
func (f *fight) loseHost(signal syscall.Signal) (pause time.Duration, lost game.Tick) {
	old := f.host
	defer old.Stop()
	f.link.server.Do(func() { f.host = f.fleet.AddHost() })
	for _, p := range f.probes {
		rig.Eval[int](p.Browser, "probe.arrivals.splice(0, probe.arrivals.length - 10).length")
	}
	old.Signal(signal)
	restored := game.Tick(f.host.RestoredAt(f.code))
	for _, p := range f.probes {
		rig.Until(f, "play goes on", func() bool { return game.Tick(p.Stats().Tick) > restored+2*game.Second })
		gap, last := longestGap(rig.Eval[[]arrival](p.Browser, "probe.arrivals"), restored)
		pause, lost = max(pause, gap), max(lost, last-restored)
	}
	return pause, lost
}

// longestGap is between two snapshots. It also gives the tick before it, which is near the one given.
func longestGap(arrivals []arrival, near game.Tick) (gap time.Duration, last game.Tick) {
	arrivals = slices.DeleteFunc(arrivals, func(a arrival) bool { return a.Channel != wire.Unreliable })
	for i, before := range arrivals[:len(arrivals)-1] {
		if header, err := wire.PeekHeader(before.Head); err == nil && fromMs(arrivals[i+1].At-before.At) > gap {
			gap, last = fromMs(arrivals[i+1].At-before.At), wire.Widen(header.Tick, near)
		}
	}
	return gap, last
}
