package room

import (
	"math"
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// uplink measures the way from a client to the host. The client paces its inputs
// by what it reports.
type uplink struct {
	started, heard bool
	number         uint8
	delayMs        uint16
	loss           wire.LossMeter
}

// arrived notes a packet, at a time counted from tick 0.
func (u *uplink) arrived(packet *wire.InputPacket, at time.Duration) {
	// A packet that is a little older than the last has been overtaken. One that
	// seems far older follows a stall in which the numbers wrapped.
	const reordering = 16
	ahead := int(int8(packet.Number - u.number))
	if u.started && ahead <= 0 && ahead > -reordering {
		return
	}
	if u.started {
		u.loss.Arrived(ahead - 1)
	}
	// Of a burst, the slowest packet shows how long a queue the inputs need.
	delayMs := uint16(at.Milliseconds()) - packet.SentMs
	if !u.heard || int16(delayMs-u.delayMs) > 0 {
		u.delayMs = delayMs
	}
	u.started, u.heard, u.number = true, true, packet.Number
}

// report puts what is new into a snapshot's header.
func (u *uplink) report(h *wire.Header) {
	h.Heard, h.UplinkMs = u.heard, u.delayMs
	h.LossPercent = uint8(min(math.Round(100*u.loss.Share()), wire.MaxLossPercent))
	u.heard = false
}
