package port

import (
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/datagram"
)

// maxWaiting is how many players' snapshots leave together. In a larger room, the first do not wait for the last to be encoded.
const maxWaiting = 16

// Outbox gathers what a room sends in one tick, so that each player gets one datagram and the system one call.
// It belongs to the room's goroutine, and its zero value is ready for the peers of one port.
type Outbox struct {
	waiting []*link
	packets []datagram.Packet
}

// Send neither blocks nor keeps the message, which leaves by the next [Outbox.Flush].
func (o *Outbox) Send(to *Peer, channel wire.Channel, message []byte) {
	if !slices.Contains(o.waiting, to.link) {
		if len(o.waiting) == maxWaiting {
			o.Flush()
		}
		o.waiting = append(o.waiting, to.link)
	}
	to.queue(channel, message)
}

// Flush sends all that waits.
func (o *Outbox) Flush() {
	if len(o.waiting) == 0 {
		return
	}
	port := o.waiting[0].port
	now := port.now()
	for _, l := range o.waiting {
		l.sendDue(&o.packets, now)
	}
	port.Socket.SendAll(o.packets)
	clear(o.waiting)
	o.waiting, o.packets = o.waiting[:0], o.packets[:0]
}
