package gateway

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/room"
)

// SetOwner passes on the server's word whether a seat's person holds the owner's key.
//
// The server closes the sockets of a key that has been replaced, but their sessions can play on
// by their peer connections and never join again. So when an owner is vouched for, any session
// that has no socket stops being the owner's until its next join.
func (g *Gateway) SetOwner(seat room.SeatID, owner bool, now time.Duration) {
	g.now = max(g.now, now)
	g.room.SetOwner(seat, owner, g.now)
	for _, p := range g.players {
		if owner && p.socket == nil && p.seat != seat {
			g.room.SetOwner(p.seat, false, g.now)
		}
	}
}
