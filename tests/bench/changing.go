//go:build linux

package main

import (
	"os"
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
)

const (
	// trueStall is how long the host waits for a late input. No drawing can hide a longer gap.
	trueStall = 250 * ms
	// stallRecovery is the time that a stall's backlog gets to clear.
	stallRecovery = 500 * ms
)

// changingLink is a link whose delay changes for a time.
type changingLink struct {
	name string
	// before and after hold on either side of the span in which the schedules do.
	before, after netsim.Conditions
	up, down      netsim.Schedule
	span          time.Duration
	// lastChange is when the delay changes for the last time.
	lastChange time.Duration
	// leastRate is the target, in snapshots a second.
	leastRate float64
}

func roundTrip(rtt time.Duration) netsim.Conditions {
	return netsim.Conditions{Delay: rtt / 2, InOrder: true}
}

// swingingLink swings a whole number of times, for about so long.
func swingingLink(span time.Duration) changingLink {
	const period = 4 * time.Second
	usual := roundTrip(30 * ms)
	swing := netsim.Swing(usual, roundTrip(130*ms), time.Second, period)
	span = max(period, span.Truncate(period))
	return changingLink{
		name: "round trip 30 ms, and 130 ms for 1 s in every 4", before: usual, after: usual,
		up: swing, down: swing, span: span, lastChange: span, leastRate: 57,
	}
}

func steppingLink() changingLink {
	slow := roundTrip(120 * ms)
	return changingLink{
		name: "10 s after a step from 20 to 120 ms", before: roundTrip(20 * ms), after: slow,
		up: netsim.Steady(slow), down: netsim.Steady(slow), span: 10 * time.Second, leastRate: 57,
	}
}

// mobileLink plays the recorded traces that the command line names, or else seeded ones.
func (b *bench) mobileLink() changingLink {
	const span = 40 * time.Second
	name, clean := "40 s of a seeded LTE link", roundTrip(50*ms)
	up, down := clean, clean
	up.Trace, down.Trace = netsim.MobileUp(1), netsim.MobileDown(1)
	if b.traces != "" {
		name = "40 s of a recorded link"
		up.Trace, down.Trace = b.readTrace(b.traces+".up"), b.readTrace(b.traces+".down")
	}
	return changingLink{
		name: name, before: clean, after: clean,
		up: netsim.Steady(up), down: netsim.Steady(down), span: span, lastChange: span, leastRate: 54,
	}
}

func (b *bench) readTrace(path string) *netsim.Trace {
	file, err := os.Open(path)
	b.check("opening a trace", err)
	defer file.Close()
	trace, err := netsim.ParseTrace(file)
	b.check("reading "+path, err)
	return trace
}

// allowedRate is the rate that a sender gets which never slows down, and sends nothing but snapshots.
func (l changingLink) allowedRate() float64 {
	const snapshotOnTheWire = 200
	pipe := netsim.NewPipe(netsim.Conditions{}, 1)
	pipe.Follow(l.down, 0)
	var times []time.Duration
	for at := time.Duration(0); at < l.span; at += interval {
		pipe.Send(make([]byte, snapshotOnTheWire), false, at)
	}
	for packet, ok := pipe.Receive(l.span); ok; packet, ok = pipe.Receive(l.span) {
		times = append(times, packet.Arrives)
	}
	return cappedRate(times, l.span)
}

// stalled reports whether a time lies in a true stall of either direction, or in the recovery from one.
func (l changingLink) stalled(at time.Duration) bool {
	for _, schedule := range []netsim.Schedule{l.up, l.down} {
		trace := schedule(at).Trace
		for t := max(0, at-stallRecovery); trace != nil && t <= at; {
			from, to := trace.Gap(t)
			if to-from > trueStall {
				return true
			}
			t = to + ms
		}
	}
	return false
}
