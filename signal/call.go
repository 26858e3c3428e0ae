package signal

import (
	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/wire"
)

// call joins one socket of a player to one socket of a room's host. Either of the two
// may be on another server, and is then nil.
type call struct {
	number broker.Call
	room   *room
	link   int64
	player *player
	host   *host
	far    farEnd
	seated bool
}

// farEnd is the other server of a call, and the number that the player's server has given it.
type farEnd struct {
	server string
	number broker.Call
}

// ready reports whether a join can be passed to a room's host now.
func (d *directory) ready(r *room) bool {
	if r.host != nil {
		return r.Phase == running && !r.host.draining
	}
	return r.Phase == running && d.peers[r.Server] != nil
}

func (d *directory) startCall(c *call) {
	for c.number == 0 || d.calls[c.number] != nil {
		d.lastCall++
		c.number = d.lastCall
	}
	c.link, c.host = c.room.Link, c.room.host
	d.calls[c.number], c.room.calls[c] = c, struct{}{}
	switch {
	case c.player == nil:
		d.farCalls[c.far] = c
	case c.host == nil:
		c.far = farEnd{c.room.Server, c.number}
	}
}

func (d *directory) endCall(c *call) {
	delete(d.calls, c.number)
	delete(c.room.calls, c)
	if c.player != nil {
		c.player.call = nil
	} else {
		delete(d.farCalls, c.far)
	}
}

// toHost passes on a player's message.
func (d *directory) toHost(c *call, m broker.Message) {
	if c.host == nil {
		d.post(c.far, letter{Up: true, Message: &m})
		return
	}
	if m.Call = c.number; m.Type == broker.Join {
		m.ICEServers = d.issuer.hostServers(&c.room.grant, d.now())
	}
	c.host.socket.Send(m)
}

func (d *directory) packetToHost(c *call, p broker.Packet) {
	if c.host == nil {
		d.post(c.far, letter{Up: true, Packet: new(p)})
		return
	}
	p.Call = c.number
	c.host.socket.SendUp(p)
}

// crowded is for what must arrive. Everyone shares the host's socket, so its overflow
// must cost only the sender.
func (c *call) crowded() bool { return c.host != nil && c.host.socket.Crowded() }

// sendUp passes a player's message, or else its packet, to the host.
func (d *directory) sendUp(p *player, m *broker.Message, packet broker.Packet) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	switch c := p.call; {
	case !p.seated:
		return broker.Invalid.Because("Nothing may follow join until seated has come.")
	case c == nil:
		// The host is away. The session sends again what matters, once it is seated again.
	case (m != nil || packet.Channel == wire.Reliable) && c.crowded():
		return hostBusy()
	case m != nil:
		d.toHost(c, *m)
	default:
		d.packetToHost(c, packet)
	}
	return nil
}

// packetDown ignores a call that has ended, or is another host's.
func (d *directory) packetDown(h *host, p broker.Packet) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if c := d.calls[p.Call]; c != nil && c.host == h {
		c.room.inquiry.heardHost()
		d.packetToPlayer(c, p)
	}
}

func (d *directory) packetToPlayer(c *call, p broker.Packet) {
	if c.player == nil {
		d.post(c.far, letter{Packet: new(p)})
		return
	}
	c.player.socket.SendDown(p)
}

func (d *directory) messageDown(h *host, m *broker.Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c := d.calls[m.Call]; c != nil && c.host == h {
		d.toPlayer(c, m)
	}
}

// toPlayer passes on those parts of a host's message that are a host's to say.
func (d *directory) toPlayer(c *call, m *broker.Message) {
	switch p := c.player; {
	case p == nil:
		d.post(c.far, letter{Message: &broker.Message{
			Type: m.Type, Session: m.Session, Path: m.Path, SDP: m.SDP, Candidate: m.Candidate, Code: m.Code, Text: m.Text,
		}})
	case m.Type == broker.Seated:
		d.seat(c, m.Session)
	case m.Type == broker.Error && m.Code == broker.RoomMoved:
		// The room's last checkpoint follows, and the player goes where that does.
	case m.Type == broker.Error:
		p.known = false
		p.socket.Refuse(m.Refusal())
	case m.Type == broker.Hangup:
		p.known = false
		p.socket.Finish()
	default:
		p.socket.Send(broker.Message{Type: m.Type, Path: m.Path, SDP: m.SDP, Candidate: m.Candidate})
	}
}

func (d *directory) seat(c *call, id session.ID) {
	if c.seated {
		return
	}
	p, r := c.player, c.room
	c.seated, p.epoch, p.known, p.seated = true, r.Epoch, true, true
	// A tab has no address here, so its players reach only the allocations of their room.
	claim := credential.Claim{Room: r.relayRoom(), Player: p.relayID(), Host: r.Host.Address}
	p.socket.Send(broker.Message{
		Type: broker.Seated, Session: id, ICEServers: append(d.issuer.relays(claim, d.now()), d.issuer.stun()...),
		Invite: p.invite, TunnelOnly: d.tunnelOnly, Epoch: r.Epoch, PlayerHosted: r.Host.Tab, Ticket: d.issuer.ticket(p.seat),
	})
}

func hostBusy() *broker.Refusal {
	return broker.Busy.Because("The room's host cannot keep up. Try again in a moment.")
}
