package hostnode

import (
	"time"

	"github.com/volley-game/volley/hostnode/internal/port"
)

// packIfEmpty frees all that a room needs only while somebody is in it.
func (r *runner) packIfEmpty(processed *batch) {
	if r.status.People == 0 {
		r.room.Pack(r.buildInTurn)
		r.outbox.Flush()
		*processed, r.outbox = batch{}, port.Outbox{}
	}
}

// buildInTurn is a [room.Builder] that queues with the node's new rooms.
func (r *runner) buildInTurn(build func()) (now time.Duration) {
	select {
	case r.building <- struct{}{}:
		defer func() { <-r.building }()
	case <-r.cancelled:
	}
	build()
	return r.inbox.now()
}
