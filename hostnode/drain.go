package hostnode

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// handOverEvery is about how long the next host takes to restore a room. At that
// pace a room plays on here until its turn, and does not wait there, paused.
const handOverEvery = 40 * time.Millisecond

// drain hands every room over, for a node that is stopping.
func (n *Node) drain(ctx context.Context) { n.handOverAll(ctx, n.refuseRooms()) }

// handOverAll returns when all the rooms have been taken or the context ends.
func (n *Node) handOverAll(ctx context.Context, runners []*runner) {
	if len(runners) == 0 {
		return
	}
	n.log.Info("handing rooms over", "rooms", len(runners))
	var occupied, vacant []*runner
	for _, r := range runners {
		if r.occupied.Load() {
			occupied = append(occupied, r)
		} else {
			vacant = append(vacant, r)
		}
	}
	for _, r := range occupied {
		r.leave()
		async.Sleep(ctx, min(handOverEvery, n.limits.drainTimeout/2/time.Duration(len(occupied))))
	}
	for _, r := range vacant {
		r.leave()
	}
	for _, r := range runners {
		select {
		case <-r.done:
		case <-ctx.Done():
			n.log.Warn("the signalling server has not taken every room; those left go on from their last checkpoints", "rooms", n.roomCount())
			return
		}
	}
}

// refuseRooms keeps new rooms from starting, and returns those that have.
func (n *Node) refuseRooms() []*runner {
	n.mu.Lock()
	defer n.mu.Unlock()
	if !n.draining {
		n.draining = true
		n.uplink.send(signalling.Message{Type: signalling.Drain})
	}
	return slices.Collect(maps.Values(n.rooms))
}

// abandonRooms sends the players of any room that is left to look for its next host.
func (n *Node) abandonRooms() {
	for _, r := range n.refuseRooms() {
		r.stop(wire.CloseMoved)
	}
	n.workers.Wait()
}
