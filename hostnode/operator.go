package hostnode

import (
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// survey tells the signalling server of a room's players. It asks only while an operator is looking.
func (n *Node) survey(code string) {
	r := n.runnerOf(code)
	if r == nil {
		return
	}
	r.inbox.post(func(time.Duration) {
		answer := signalling.Message{Type: signalling.Survey, Room: r.Room, Epoch: r.Epoch}
		for _, s := range r.gateway.Sessions() {
			link := &admin.Link{Path: pathOf(s.Route), RTTMs: int(s.RTT.Milliseconds()), LossPercent: int(math.Round(100 * s.Loss))}
			answer.Players = append(answer.Players, admin.Player{ID: signalling.KickMark(s.Token), Name: s.Name, Link: link})
		}
		r.uplink.send(answer)
	})
}

// expel removes one player of a room, or everybody at some addresses from all rooms. It reaches those who have
// closed their socket and play on by WebRTC, whom the server cannot.
func (n *Node) expel(m *signalling.Message) {
	chosen := func(s gateway.Session) bool {
		return slices.Contains(m.Visitors, s.Visitor) || signalling.KickMark(s.Token) == m.Player
	}
	for _, r := range n.runners() {
		if m.Room == "" || m.Room == r.Room {
			r.inbox.post(func(now time.Duration) {
				if !r.frozen {
					r.gateway.Expel(chosen, now)
				}
			})
		}
	}
}

func (n *Node) runners() []*runner {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Values(n.rooms))
}

// setDrained has the node hand its rooms over and take no more, or take rooms again. It goes on running.
func (n *Node) setDrained(drained bool) {
	n.drained.Store(drained)
	n.uplink.send(signalling.Message{Type: signalling.Load, Usage: &signalling.Usage{Drained: drained}})
	if drained {
		async.TrySend(n.drainAsked, struct{}{})
	}
}

// drainWhenAsked lasts until the context ends.
func (n *Node) drainWhenAsked(ctx context.Context) {
	for {
		select {
		case <-n.drainAsked:
			draining, cancel := context.WithTimeout(ctx, n.limits.drainTimeout)
			n.handOverAll(draining, n.runners())
			cancel()
		case <-ctx.Done():
			return
		}
	}
}
