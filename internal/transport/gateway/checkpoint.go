package gateway

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
)

// hurryRate bounds the checkpoints that go out early, each of which the server writes to disk.
var hurryRate = bucket.Rate{Burst: 5, Every: time.Second}

// Hurry reports that the next checkpoint is to be made now, and not when it is due.
func (g *Gateway) Hurry() bool { return g.room.Urgent() && g.hurries.Take(hurryRate, g.now) }

// Checkpoint appends the room's, and says whether it holds a change that must be stored at once.
func (g *Gateway) Checkpoint(dst []byte) (checkpoint []byte, urgent bool) {
	urgent = g.room.Urgent()
	return g.room.Checkpoint(dst), urgent
}
