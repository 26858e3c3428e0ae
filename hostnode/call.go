package hostnode

import (
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/gateway"
	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/turnclient"
	"github.com/volley-game/volley/internal/wire"
)

// call is one socket of a player, as it comes through the signalling server. It is a
// [gateway.Socket].
type call struct {
	sender
	id     broker.Call
	uplink *uplink
	runner *runner
	// doors lead to the relay, with the credential that came with the join.
	doors []turnclient.Door
	// peers are the newest that this socket has offered. They belong to the uplink's goroutine.
	peers [session.MaxPeers]*peer
}

// join runs on the uplink's goroutine, as hear does.
func (c *call) join(m *broker.Message) {
	join := &gateway.Join{Protocol: m.Protocol, Token: m.Token, Name: m.Name, Secret: m.Secret, Dial: m.Dial}
	if m.Visitor != "" {
		join.Reserve = func() (func(), *gateway.Refusal) { return c.uplink.node.takePlace(m.Visitor) }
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

func (c *call) hear(m *broker.Message) {
	slot := max(m.Path, 0) % session.MaxPeers
	switch p := c.peers[slot]; {
	case m.Type == broker.Hangup:
		c.lose()
	case m.Type == broker.Tunnel:
		c.runner.inbox.post(func(time.Duration) { c.path.Tunnel(m.Session) })
	case m.Type == broker.Offer:
		c.peers[slot] = c.offer(m)
	case m.Type == broker.Candidate && p != nil && p.number == m.Path:
		// Beyond this many the peer would ignore them.
		nudge(p.candidates, m.Candidate)
	}
}

func (c *call) offer(m *broker.Message) *peer {
	p := newPeer(c, m.Path)
	c.runner.inbox.post(func(now time.Duration) {
		p.path = c.path.Offer(m.Path, p, now)
		if p.path != nil {
			c.runner.peers.Go(func() { p.run(m.SDP) })
		}
	})
	return p
}

// lose is for a socket that has closed, at the player's end or at this one.
func (c *call) lose() {
	c.uplink.forget(c)
	c.runner.inbox.post(func(time.Duration) { c.path.Lost() })
}

// Seated implements gateway.Socket.
func (c *call) Seated(id session.ID) {
	// Whoever hears of the seat next finds it counted.
	c.runner.report()
	c.say(broker.Message{Type: broker.Seated, Session: id})
}

// Send implements gateway.Conn.
func (c *call) Send(channel wire.Channel, frame []byte) {
	c.uplink.socket.SendDown(broker.Packet{Call: c.id, Channel: channel, Data: frame})
}

// Close implements gateway.Conn.
func (c *call) Close(why *gateway.Refusal) {
	c.uplink.forget(c)
	if why == nil {
		c.say(broker.Message{Type: broker.Hangup})
	} else {
		c.say(refusalOf(why).Message())
	}
}

func (c *call) say(m broker.Message) {
	m.Call = c.id
	c.uplink.socket.Send(m)
}

func refusalOf(why *gateway.Refusal) *broker.Refusal { return broker.Code(why.Code).Because(why.Text) }
