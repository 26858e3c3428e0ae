//go:build linux

package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/tests/tunlink"
)

// measureLoss has one browser on each transport, in the same room at the same time.
func measureLoss(b *bench) {
	for _, algorithm := range []string{"cubic", "bbr"} {
		b.scope(func(b *bench) {
			a := newArena(b, 2)
			a.link.UseTCP(algorithm)
			socket, channel := a.enter("websocket"), a.enter("direct")
			got := a.hold(lossyLink, b.span, channel, socket)

			ours, theirs := percentile(got[0].staleness(), 99), percentile(got[1].staleness(), 99)
			name, limit := strings.ToUpper(algorithm), oneWay+5*interval/2
			b.report.add("Staleness p99 at 5% loss, beside "+name, inMs(ours)+", against "+inMs(theirs)+" by WebSocket: "+ratio(ours, theirs),
				"at most 0.5×, and "+inMs(limit), ours <= theirs/2 && ours <= limit)
			b.report.note("  snapshots sent at a lowered rate", fmt.Sprintf("%d of %d, against %d of %d by WebSocket",
				got[0].thinned(), len(got[0].snapshots), got[1].thinned(), len(got[1].snapshots)))
			b.report.curves = append(b.report.curves, curve{"WebSocket, " + name, got[1].staleness()})
			if algorithm == "bbr" {
				b.report.curves = append(b.report.curves, curve{"Data channel", got[0].staleness()})
			}
		})
	}
}

func measureBlackout(b *bench) {
	const blackout, between = 300 * ms, 3 * time.Second
	a := newArena(b, 2)
	a.link.UseTCP("bbr")
	socket, channel := a.enter("websocket"), a.enter("direct")
	measurePayload(b, a, channel, socket)

	var ends []time.Time
	channelBefore, socketBefore := channel.dials(), socket.dials()
	got := record(func() {
		for range max(1, b.span/between) {
			a.link.Set(netsim.Conditions{Loss: 1})
			time.Sleep(blackout)
			a.link.Set(cleanLink)
			ends = append(ends, time.Now())
			time.Sleep(between - blackout)
		}
	}, channel, socket)
	var ours, theirs []time.Duration
	for _, end := range ends {
		ours, theirs = append(ours, got[0].freshAfter(end)), append(theirs, got[1].freshAfter(end))
	}
	worst, limit := percentile(ours, 100), oneWay+2*interval
	b.report.add(fmt.Sprintf("Fresh again after a 300 ms blackout, worst of %d", len(ends)),
		inMs(worst)+", against "+inMs(percentile(theirs, 100))+" by WebSocket", "at most "+inMs(limit), worst <= limit)

	ourDials, theirDials := channel.dials().since(channelBefore), socket.dials().since(socketBefore)
	b.report.add("  dialled meanwhile", fmt.Sprintf("%d sockets and %d peer connections, against %d sockets by WebSocket", ourDials.Sockets, ourDials.Peers, theirDials.Sockets),
		"at most one for each blackout", max(ourDials.Sockets+ourDials.Peers, theirDials.Sockets) <= len(ends))
}

func measurePayload(b *bench, a *arena, channel, socket probe) {
	time.Sleep(settling)
	wire := func() [3]int {
		return [3]int{a.link.Down.Bytes(tunlink.UDP), a.link.Up.Bytes(tunlink.UDP), a.link.Down.Bytes(tunlink.TCP)}
	}
	var before, after [3]int
	got := record(func() {
		before = wire()
		time.Sleep(b.span / 2)
		after = wire()
	}, channel, socket)
	perSecond := func(i int) float64 { return float64(after[i]-before[i]) / (b.span / 2).Seconds() / 1000 }
	payload := float64(got[0].bytes) / got[0].span.Seconds() / 1000

	b.report.add("Payload to a player, chat included", fmt.Sprintf("%.1f KB/s", payload), "at most 9.4", payload <= 9.4)
	b.report.note("The same on the wire", fmt.Sprintf("%.1f KB/s down and %.1f up, against %.1f down by WebSocket", perSecond(0), perSecond(1), perSecond(2)))
	b.report.note("Staleness p99 on a clean link",
		inMs(percentile(got[0].staleness(), 99))+", against "+inMs(percentile(got[1].staleness(), 99))+" by WebSocket")
}

// measureCap records from the moment that the cap begins, so the figure includes adapting to it.
func measureCap(b *bench) {
	a := newArena(b, 1)
	channel := a.enter("direct")
	time.Sleep(settling)
	capped := record(func() {
		a.link.Set(netsim.Conditions{Delay: oneWay, BitsPerSecond: 100_000})
		time.Sleep(3 * b.span)
	}, channel)[0]
	ages := capped.staleness()

	whole, early, late := percentile(ages, 99), percentile(ages[:len(ages)/2], 99), percentile(ages[len(ages)/2:], 99)
	b.report.add("Staleness p99 at 100 kbit/s each way", fmt.Sprintf("%s: %s in the first half, %s in the second", inMs(whole), inMs(early), inMs(late)),
		"under 300 ms, not growing", whole < 300*ms && late < early*5/4)
	b.report.note("  snapshots sent at a lowered rate", fmt.Sprintf("%d of %d; the transport at the end is %s", capped.thinned(), len(capped.snapshots), channel.Stats().Transport))

	const limit = 2 * time.Second
	var lifted time.Time
	freed := record(func() {
		a.link.Set(cleanLink)
		lifted = time.Now()
		time.Sleep(5 * limit)
	}, channel)[0]
	recovery := freed.fullRateAfter(lifted)
	b.report.add("  back at the full rate after the cap lifts", inMs(recovery), "at most "+inMs(limit), recovery <= limit)
}
