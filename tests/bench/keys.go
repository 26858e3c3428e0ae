//go:build linux

package main

import (
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/tests/browser/rig"
)

// departure is a frame that a page sent on the unreliable data channel.
type departure struct {
	// At is in ms since 1970.
	At    float64 `json:"at"`
	Frame []byte  `json:"frame"`
}

// keyDelays is, for a key pressed in each millisecond of some happening, the time until the host's tick in which it counts,
// less the one-way delay. That is the tick of the first input that the page makes afterwards.
func (p probe) keyDelays(o rig.Owner, during func()) (delays []time.Duration) {
	rig.Eval[int](p.Browser, "probe.departures.length = 0")
	got := record(during, p)[0]
	var packet wire.InputPacket
	var made game.Tick
	var madeAt time.Duration
	for _, d := range rig.Eval[[]departure](p.Browser, "probe.departures") {
		if len(d.Frame) == session.HeaderSize {
			continue
		}
		rig.Check(o, "reading the page's inputs", packet.Decode(d.Frame[session.HeaderSize:], got.newest))
		if len(packet.Inputs) == 0 || packet.Inputs[len(packet.Inputs)-1].Tick <= made {
			continue
		}
		for pressed := madeAt; made > 0 && pressed < fromMs(d.At); pressed += ms {
			delays = append(delays, got.origin+(made+1).Duration()-pressed-oneWay)
		}
		made, madeAt = packet.Inputs[len(packet.Inputs)-1].Tick, fromMs(d.At)
	}
	return delays
}
