package hostnode

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/internal/transport/turnclient"
)

// call is one socket of a player, as it comes through the signalling server. It is a [gateway.Socket].
type call struct {
	sender
	id     signalling.Call
	uplink *uplink
	runner *runner
	// relays are the relay's endpoints, with the credential that came with the join.
	relays []turnclient.Endpoint
	// peers are the newest that this socket has offered. They belong to the uplink's goroutine.
	peers [session.MaxPeers]*peer
}

// join runs on the uplink's goroutine, as handle does.
func (c *call) join(m *signalling.Message) {
	join := &gateway.Join{
		Protocol: m.Protocol, Secret: m.Secret, Dial: m.Dial, Visitor: m.Visitor,
		Applicant: gateway.Applicant{Token: m.Token, Name: m.Name, Browser: m.Browser, Owner: m.Owner, Knock: m.Knock, Watch: m.Watch},
	}
	if m.Visitor != "" {
		join.Reserve = func() (func(), *gateway.Refusal) { return c.uplink.node.acquireSession(m.Visitor) }
	}
	posted := c.runner.inbox.post(func(now time.Duration) {
		// The server repeats the join to the room's next host.
		if c.runner.frozen {
			c.Close(gateway.Farewell(wire.CloseMoved))
			return
		}
		c.path = c.runner.gateway.Join(c, join, now)
	})
	if !posted {
		c.Close(nil)
	}
}

func (c *call) handle(m *signalling.Message) {
	slot := max(m.Path, 0) % session.MaxPeers
	switch p := c.peers[slot]; {
	case m.Type == signalling.Hangup:
		c.socketClosed()
	case m.Type == signalling.Tunnel:
		c.runner.inbox.post(func(time.Duration) { c.path.Tunnel(m.Session) })
	case m.Type == signalling.Offer:
		c.peers[slot] = c.offer(m)
	case m.Type == signalling.Candidate && p != nil && p.number == m.Path:
		// Beyond this many the peer would ignore them.
		async.TrySend(p.candidates, m.Candidate)
	}
}

func (c *call) offer(m *signalling.Message) *peer {
	p := newPeer(c, m.Path)
	c.runner.inbox.post(func(now time.Duration) {
		p.path = c.path.Offer(m.Path, p, now)
		if p.path != nil {
			c.runner.peers.Go(func() { p.run(m.SDP) })
		}
	})
	return p
}

// socketClosed follows the end of the player's socket, or of the uplink.
func (c *call) socketClosed() {
	c.uplink.removeCall(c)
	c.runner.inbox.post(func(time.Duration) { c.path.Lost() })
}

// Seated implements gateway.Socket.
func (c *call) Seated(id session.ID) {
	// Report first, so that the server counts the player by the time that it is told.
	c.runner.report()
	c.send(signalling.Message{Type: signalling.Seated, Session: id})
}

// Send implements gateway.Conn.
func (c *call) Send(channel wire.Channel, frame []byte) {
	c.uplink.socket.SendDown(signalling.Packet{Call: c.id, Channel: channel, Data: frame})
}

// Close implements gateway.Conn.
func (c *call) Close(why *gateway.Refusal) {
	c.uplink.removeCall(c)
	if why == nil {
		c.send(signalling.Message{Type: signalling.Hangup})
	} else {
		c.send(refusalOf(why).Message())
	}
}

func (c *call) send(m signalling.Message) {
	m.Call = c.id
	c.uplink.socket.Send(m)
}

func refusalOf(why *gateway.Refusal) *signalling.Refusal {
	return signalling.Code(why.Code).Because(why.Text)
}
