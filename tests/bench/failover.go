//go:build linux

package main

import (
	"cmp"
	"fmt"
	"slices"
	"syscall"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/netns"
	"github.com/volley-game/volley/tests/tunlink"
)

// losses are the ways to lose a host.
var losses = []struct {
	name    string
	signal  syscall.Signal
	target  time.Duration
	mayLose game.Tick
}{
	{"kill -9", syscall.SIGKILL, allowedPause, game.Second},
	{"a freeze", syscall.SIGSTOP, 2 * time.Second, game.Second},
	{"a drain", syscall.SIGTERM, allowedPause, 0},
}

const (
	failoverTrials = 3
	// provenPlacement is when the signalling server stops suspecting a room of felling its hosts.
	provenPlacement = 10 * time.Second
)

// fight is two browsers and fourteen bots in a room that goes from host to host.
type fight struct {
	*bench
	network *tunlink.Network
	link    *tunlink.Link
	fleet   *rig.Fleet
	host    *rig.Process
	code    string
	probes  []probe
}

func measureFailover(b *bench) {
	f := b.startFight()
	for _, conditions := range []netsim.Conditions{{Delay: 10 * ms}, cleanLink} {
		f.link.Set(conditions)
		pauses, lost := make([][]time.Duration, len(losses)), make([]game.Tick, len(losses))
		for range failoverTrials {
			time.Sleep(provenPlacement)
			for i, loss := range losses {
				pause, ticks := f.loseHost(loss.signal)
				pauses[i], lost[i] = append(pauses[i], pause), max(lost[i], ticks)
			}
		}
		for i, loss := range losses {
			b.report.add(fmt.Sprintf("Pause after %s, at %s round trip", loss.name, inMs(2*conditions.Delay)),
				worstOf(pauses[i]), inMs(loss.target), slices.Max(pauses[i]) <= loss.target)
			b.report.add("  play lost, at worst", inMs(lost[i].Duration()), inMs(loss.mayLose.Duration()), lost[i] <= loss.mayLose)
		}
	}
}

func (b *bench) startFight() *fight {
	f := &fight{bench: b, network: tunlink.NewNetwork(b)}
	f.link = f.network.Connect(netns.Own(b))
	f.network.Do(func() {
		f.fleet = rig.StartFleet(b, tunlink.ServerIP)
		f.host = f.fleet.AddHost()
	})
	f.code = f.fleet.CreateRoom(rig.Room{Seed: 7, Bots: roomSize})
	for _, name := range []string{"Ana", "Ben"} {
		browser := launchProbe(b)
		browser.Open(f.fleet.Link(f.code, "name="+name))
		browser.TakeMouse()
		browser.KeyDown("KeyW")
		browser.MouseDown()
		f.probes = append(f.probes, browser)
	}
	return f
}

// loseHost gives the longer of the browsers' pauses, and how far the match went back.
func (f *fight) loseHost(signal syscall.Signal) (pause time.Duration, lost game.Tick) {
	old := f.host
	defer old.Stop()
	f.network.Do(func() { f.host = f.fleet.AddHost() })
	for _, p := range f.probes {
		p.AwaitTransport("direct")
	}
	for _, p := range f.probes {
		p.forget()
	}
	old.Signal(signal)
	restored := game.Tick(f.host.RestoredAt(f.code))
	for _, p := range f.probes {
		rig.Until(f, "play goes on", func() bool { return game.Tick(p.Stats().Tick) > restored+2*game.Second })
		gap, last := handover(p.arrivals(), restored)
		pause, lost = max(pause, gap), max(lost, last-restored)
	}
	return pause, lost
}

// handover reads the arrivals from before a room moved until after. It gives the longest wait
// for a snapshot, and the last tick of the old host, which is near the one given.
func handover(arrivals []arrival, near game.Tick) (pause time.Duration, last game.Tick) {
	arrivals = slices.DeleteFunc(arrivals, func(a arrival) bool {
		_, isSnapshot := a.snapshot()
		return !isSnapshot
	})
	// The new session numbers its frames afresh, so its first has the lowest number of all.
	first := slices.MinFunc(arrivals, func(a, b arrival) int { return cmp.Compare(a.number(), b.number()) })
	moved := slices.IndexFunc(arrivals, func(a arrival) bool { return a.number() == first.number() })
	before, after := newRecording(arrivals[:moved]), newRecording(arrivals[moved:])
	between := after.snapshots[0].arrived - before.snapshots[len(before.snapshots)-1].arrived
	for _, a := range arrivals[:moved] {
		header, _ := a.snapshot()
		last = max(last, wire.Widen(header.Tick, near))
	}
	return max(before.longestPause(), between, after.longestPause()), last
}
