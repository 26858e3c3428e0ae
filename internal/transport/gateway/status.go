package gateway

import (
	"encoding/hex"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Status is what a host reports of its room, as in docs/internals/signalling.md.
type Status struct {
	Game, Map                string
	Players, Seats, Capacity int
	Locked                   bool
	// Kicked marks the last few whom the room has kicked, so that none is asked to host it.
	Kicked string
	Names  string
}

// Status reports on the room.
func (g *Gateway) Status() Status {
	s := g.room.Status()
	return Status{s.Game, s.Map, s.People, s.Seats, s.Capacity, s.Locked, g.kicked.of(g.room.Kicked()), ""}
}

// A mark is the start of the hash of a token, in hexadecimal.
const mostMarks, markSize = 32, 8

// kickedMarks keeps the text of Status.Kicked from one tick to the next.
type kickedMarks struct {
	newest wire.TokenHash
	text   string
}

func (k *kickedMarks) of(kicked []wire.TokenHash) string {
	if len(kicked) == 0 || kicked[len(kicked)-1] == k.newest {
		return k.text
	}
	k.newest, k.text = kicked[len(kicked)-1], ""
	for _, hash := range kicked[max(0, len(kicked)-mostMarks):] {
		k.text += hex.EncodeToString(hash[:markSize]) + " "
	}
	return k.text
}
