package hostnode

import (
	"crypto/sha256"
	"time"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// checkpointEvery leaves a checkpoint a tenth of a second to get out, so that a
// crash loses no more than the last second.
const checkpointEvery = 900 * time.Millisecond

// checkpointState tracks the checkpoints that a room has sent. It belongs to the room's goroutine.
type checkpointState struct {
	buffer []byte
	// urgent is said of the one in the buffer.
	urgent bool
	// sent is the digest of the newest checkpoint on this connection.
	sent [sha256.Size]byte
	due  time.Duration
	// stale says that the room may have changed since.
	stale bool
}

// save sends a checkpoint when one is due or urgent. It runs just after a tick, in the time before the next. It skips one on
// a slow connection, so that checkpoints do not queue ahead of tunnelled snapshots.
func (r *runner) save(now time.Duration) {
	c := &r.checkpoint
	c.stale = true
	if now < c.due && !r.gateway.Hurry() {
		return
	}
	c.due = now + checkpointEvery
	if !r.uplink.hasCapacity() {
		r.metrics.checkpoints.WithLabelValues("skipped").Inc()
		return
	}
	c.stale = false
	c.buffer, c.urgent = r.gateway.Checkpoint(c.buffer[:0])
	if digest := sha256.Sum256(c.buffer); digest != c.sent || c.urgent {
		c.sent = digest
		r.sendCheckpoint(false)
	}
}

// handOver stops the room at its final checkpoint, and sends that once on each
// connection. Until there is a connection, the room plays on.
func (r *runner) handOver() {
	c := &r.checkpoint
	if !r.frozen {
		r.sendMarks(r.gateway.MarksNow())
		c.buffer, c.urgent = r.gateway.Checkpoint(c.buffer[:0])
		c.stale = true
	}
	if c.stale && r.sendCheckpoint(true) {
		r.frozen, c.stale = true, false
	}
}

func (r *runner) sendCheckpoint(final bool) bool {
	c := &r.checkpoint
	sent := r.uplink.send(signalling.Message{Type: signalling.Checkpoint, Room: r.Room, Epoch: r.Epoch, Data: c.buffer, Final: final, Urgent: c.urgent})
	if sent {
		r.metrics.checkpoints.WithLabelValues("sent").Inc()
	}
	return sent
}

// reset is for a new connection, which has been sent nothing.
func (c *checkpointState) reset() { *c = checkpointState{buffer: c.buffer, stale: true} }
