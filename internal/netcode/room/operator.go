package room

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Condition is how a peer's link is doing, for whoever runs the server.
type Condition struct {
	Name string
	RTT  time.Duration
	// Loss is the share of the peer's packets lost lately.
	Loss float64
}

// Condition reads the figures that the room keeps anyway.
func (p *Peer) Condition() Condition {
	return Condition{Name: p.seat.name, RTT: p.rtts.latest(), Loss: p.uplink.loss.Share()}
}

// Expel frees a peer's seat, whoever has it. It is for the server, which keeps the person out itself.
func (r *Room) Expel(p *Peer, now time.Duration) {
	r.setTime(now)
	if !p.ended() {
		r.dismiss(p.seat, wire.CloseKicked, wire.Kicked)
	}
}
