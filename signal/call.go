package signal

import (
	"slices"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/wire"
)

// call is one player's session with one socket of a room's host. Either of the two
// may be on another server, and is then nil.
type call struct {
	session broker.Session
	room    *room
	link    int64
	player  *player
	host    *host
	far     farEnd
}

// farEnd is the other server of a call, and the session as the player's server numbers it.
type farEnd struct {
	server  string
	session broker.Session
}

// ready reports whether a join can be passed to a room's host now.
func (d *directory) ready(r *room) bool {
	if r.host != nil {
		return r.Phase == running && !r.host.draining
	}
	return r.Phase == running && d.peers[r.Server] != nil
}

func (d *directory) startCall(c *call) {
	for c.session == 0 || d.calls[c.session] != nil {
		d.lastSession++
		c.session = d.lastSession
	}
	c.link, c.host = c.room.Link, c.room.host
	d.calls[c.session], c.room.calls[c] = c, struct{}{}
	switch {
	case c.player == nil:
		d.farCalls[c.far] = c
	case c.host == nil:
		c.far = farEnd{c.room.Server, c.session}
	}
}

func (d *directory) endCall(c *call) {
	delete(d.calls, c.session)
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
	if m.Session = c.session; m.Type == broker.Join {
		m.ICEServers = d.issuer.hostServers(&c.room.grant, d.now())
	}
	c.host.socket.Send(m)
}

func (d *directory) packetToHost(c *call, p broker.Packet) {
	if c.host == nil {
		d.post(c.far, letter{Up: true, Packet: new(p)})
		return
	}
	p.Session = c.session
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
	case p.epoch == 0 || p.greeting.Type == broker.Attach:
		return broker.Invalid.Because("Nothing may follow " + string(p.greeting.Type) + " until seated has come.")
	case c == nil:
		// The host has gone, and the player is about to hear where to.
	case (m != nil || packet.Channel == wire.Reliable) && c.crowded():
		return hostBusy()
	case m != nil:
		d.toHost(c, *m)
	default:
		d.packetToHost(c, packet)
	}
	return nil
}

// packetDown ignores a session that has ended, or is another host's.
func (d *directory) packetDown(h *host, p broker.Packet) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	if c := d.calls[p.Session]; c != nil && c.host == h {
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
	if c := d.calls[m.Session]; c != nil && c.host == h {
		d.toPlayer(c, m)
	}
}

// toPlayer passes on those parts of a host's message that are a host's to say.
func (d *directory) toPlayer(c *call, m *broker.Message) {
	switch p := c.player; {
	case p == nil:
		d.post(c.far, letter{Message: &broker.Message{Type: m.Type, SDP: m.SDP, Candidate: m.Candidate, Code: m.Code, Text: m.Text}})
	case m.Type == broker.Seated:
		d.seat(p, c.room)
	case m.Type == broker.Error:
		p.known = false
		p.socket.Refuse(m.Refusal())
		if r := c.room; m.Code == broker.Kicked && r.Charter.Tabs && !slices.Contains(r.Barred, p.relayID()) {
			next := r.record
			next.Barred = append([]string{p.relayID()}, r.Barred[:min(len(r.Barred), maxBarred-1)]...)
			d.commit(r, next)
		}
	case m.Type == broker.Hangup:
		p.known = false
		p.socket.Finish()
	default:
		p.socket.Send(broker.Message{Type: m.Type, SDP: m.SDP, Candidate: m.Candidate})
	}
}

func (d *directory) seat(p *player, r *room) {
	if p.epoch != 0 {
		return
	}
	p.epoch, p.known = r.Epoch, true
	// A tab has no address here, so its players reach only the allocations of their room.
	claim := credential.Claim{Room: r.relayRoom(), Player: p.relayID(), Host: r.Host.Address}
	p.socket.Send(broker.Message{
		Type: broker.Seated, ICEServers: d.issuer.relays(claim, d.now()), Invite: p.invite, TunnelOnly: d.tunnelOnly,
		Epoch: r.Epoch, PlayerHosted: r.Host.Tab, Ticket: d.issuer.ticket(p.seat),
	})
}

func hostBusy() *broker.Refusal {
	return broker.Busy.Because("The room's host cannot keep up. Try again in a moment.")
}
