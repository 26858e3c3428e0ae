package network_test

import (
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/netsim"
)

// overhead is the bytes of session, SCTP, DTLS, UDP and IP around each packet.
const overhead = 99

// hostsWait is how long the host waits for a late input. A longer gap is a true stall.
const hostsWait = 250 * ms

// changingLink is both directions of a link whose delay changes.
type changingLink struct {
	name     string
	up, down netsim.Schedule
	// span is how long it is played for.
	span time.Duration
}

// start puts a player on the link, from its beginning.
func (l changingLink) start(w *netsim.World, p *netsim.Player) {
	p.Up.Follow(l.up, w.Now)
	p.Down.Follow(l.down, w.Now)
}

// before is the link as it is until it first changes.
func (l changingLink) before() netsim.Conditions {
	return netsim.Conditions{Delay: l.up(0).Delay, InOrder: l.up(0).InOrder}
}

// stalled reports whether either direction is in a true stall at some time between two.
func (l changingLink) stalled(from, to time.Duration) bool {
	for _, trace := range []*netsim.Trace{l.up(0).Trace, l.down(0).Trace} {
		if trace != nil && stalls(trace, from, to) {
			return true
		}
	}
	return false
}

func stalls(trace *netsim.Trace, from, to time.Duration) bool {
	for at := max(from, 0); at <= to; {
		start, end := trace.Gap(at)
		if end-start > hostsWait {
			return true
		}
		at = end + ms
	}
	return false
}

// longerBy100 is a change that adds 100 ms to a round trip, in every way that it may fall:
// on either direction or on both, with and without reordering.
func longerBy100(name string, oneWay, span time.Duration, change func(usual, longer netsim.Conditions) netsim.Schedule) []changingLink {
	var links []changingLink
	for _, inOrder := range []bool{true, false} {
		direction := func(extra time.Duration) netsim.Schedule {
			usual := netsim.Conditions{Delay: oneWay, InOrder: inOrder}
			longer := usual
			longer.Delay += extra
			return change(usual, longer)
		}
		for _, up := range []time.Duration{0, 50 * ms, 100 * ms} {
			title := fmt.Sprintf("%s with %v of it up, in order %v", name, up, inOrder)
			links = append(links, changingLink{title, direction(up), direction(100*ms - up), span})
		}
	}
	return links
}

// swings have a round trip of 30 ms, and of 130 ms for 1 s in every 4.
func swings() []changingLink {
	return longerBy100("swing", 15*ms, 41*time.Second, func(usual, longer netsim.Conditions) netsim.Schedule {
		return netsim.Swing(usual, longer, time.Second, 4*time.Second)
	})
}

// steps have a round trip that goes from 20 to 120 ms.
func steps() []changingLink {
	return longerBy100("step", 10*ms, 12*time.Second, func(usual, longer netsim.Conditions) netsim.Schedule {
		return netsim.Step(usual, longer, 2*time.Second)
	})
}

// mobile is 40 s of an LTE link in a moving car.
func mobile(seed uint64) changingLink {
	return traced(fmt.Sprint("mobile ", seed), netsim.MobileUp(seed), netsim.MobileDown(seed))
}

func traced(name string, up, down *netsim.Trace) changingLink {
	direction := func(trace *netsim.Trace) netsim.Schedule {
		return netsim.Steady(netsim.Conditions{Delay: 25 * ms, Trace: trace, Overhead: overhead})
	}
	return changingLink{name, direction(up), direction(down), 40 * time.Second}
}

// mobiles is four mobile links that no other seed has.
func mobiles(seed uint64) []changingLink {
	return []changingLink{mobile(4 * seed), mobile(4*seed + 1), mobile(4*seed + 2), mobile(4*seed + 3)}
}
