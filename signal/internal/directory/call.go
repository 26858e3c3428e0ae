package directory

import (
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// call joins a player's socket to that of the room's host. If either is on another server, it is nil here.
type call struct {
	number    signalling.Call
	room      *room
	socketSeq int64
	player    *Player
	host      *Host
	remote    remoteEnd
	seated    bool
	// who is the player, on whichever server.
	who admin.Player
	// tunnelled says that the player has answered seated. Only the reader of the player's socket uses it.
	tunnelled bool
}

// remoteEnd is the other server of a call, and the number that the player's server has given it.
type remoteEnd struct {
	server string
	number signalling.Call
}

// ready reports whether a join can be passed to a room's host now.
func (d *Directory) ready(r *room) bool {
	if r.host != nil {
		return r.Phase == record.Running && !r.host.draining
	}
	return r.Phase == record.Running && d.peers[r.Server] != nil
}

func (d *Directory) startCall(c *call) {
	for c.number == 0 || d.calls[c.number] != nil {
		d.lastCall++
		c.number = d.lastCall
	}
	c.socketSeq, c.host = c.room.SocketSeq, c.room.host
	d.calls[c.number], c.room.calls[c] = c, struct{}{}
	switch {
	case c.player == nil:
		d.remoteCalls[c.remote] = c
	case c.host == nil:
		c.remote = remoteEnd{c.room.Server, c.number}
	}
}

func (d *Directory) endCall(c *call) {
	delete(d.calls, c.number)
	delete(c.room.calls, c)
	if c.player != nil {
		c.player.call = nil
	} else {
		delete(d.remoteCalls, c.remote)
	}
}

// toHost passes on a player's message.
func (d *Directory) toHost(c *call, m signalling.Message) {
	if c.host == nil {
		e := Envelope{Up: true, Message: &m}
		if m.Type == signalling.Join {
			e.Who = c.who
		}
		d.sendToPeer(c.remote, e)
		return
	}
	m.Call = c.number
	if m.Type == signalling.Join {
		m.ICEServers = d.Issuer.HostServers(&c.room.Grant, d.Now())
	}
	c.host.socket.Send(m)
}

func (d *Directory) packetToHost(c *call, p signalling.Packet) {
	if c.host == nil {
		d.sendToPeer(c.remote, Envelope{Up: true, Packet: new(p)})
		return
	}
	p.Call = c.number
	c.host.socket.SendUp(p)
}

// crowded reports whether reliable messages should be refused. All of a host's players share its socket, so the
// sender must be cut off before that overflows.
func (c *call) crowded() bool { return c.host != nil && c.host.socket.Crowded() }

// passesHandshake is false for an offer or a candidate that comes before the player's answer to seated. It was meant
// for the host before, and has addresses that the player may not want a tab to see.
func (c *call) passesHandshake(m *signalling.Message) bool {
	if m.Type == signalling.Tunnel {
		c.tunnelled = c.seated
		return true
	}
	return c.tunnelled
}

// SendUp passes a player's message, or else its packet, to the host.
func (d *Directory) SendUp(p *Player, m *signalling.Message, packet signalling.Packet) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	switch c := p.call; {
	case !p.seated && m != nil && m.Type != signalling.Tunnel:
		// A handshake that began on the socket before is still running. The session starts it again once it is seated.
	case !p.seated:
		return signalling.Invalid.Because("Nothing may follow join until seated has come.")
	case c == nil:
		// The host is away. The session sends again what matters, once it is seated again.
	case m != nil && c.room.Host.Tab && !c.passesHandshake(m):
	case (m != nil || packet.Channel == wire.Reliable) && c.crowded():
		return hostBusy()
	case m != nil:
		d.toHost(c, *m)
	default:
		d.packetToHost(c, packet)
	}
	return nil
}

// HandleHostPacket passes a packet to its player, unless the call has ended or is another host's.
func (d *Directory) HandleHostPacket(h *Host, p signalling.Packet) {
	h.quiet.Store(0)
	d.mu.RLock()
	defer d.mu.RUnlock()
	d.packetDown(h, p)
}

// TryHostPacket is HandleHostPacket for a room's own goroutine, whose tick must not wait. It does nothing, and
// reports false, while the directory is being changed.
func (d *Directory) TryHostPacket(h *Host, p signalling.Packet) bool {
	if !d.mu.TryRLock() {
		return false
	}
	defer d.mu.RUnlock()
	h.quiet.Store(0)
	d.packetDown(h, p)
	return true
}

func (d *Directory) packetDown(h *Host, p signalling.Packet) {
	if c := d.calls[p.Call]; c != nil && c.host == h {
		c.room.liveness.heardHost()
		d.packetToPlayer(c, p)
	}
}

func (d *Directory) packetToPlayer(c *call, p signalling.Packet) {
	if c.player == nil {
		d.sendToPeer(c.remote, Envelope{Packet: new(p)})
		return
	}
	c.player.Socket.SendDown(p)
}

func (d *Directory) messageDown(h *Host, m *signalling.Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c := d.calls[m.Call]; c != nil && c.host == h {
		d.toPlayer(c, m)
	}
}

// toPlayer passes on a host's message, with only the fields that a host may set.
func (d *Directory) toPlayer(c *call, m *signalling.Message) {
	switch p := c.player; {
	case p == nil:
		d.sendToPeer(c.remote, Envelope{Message: &signalling.Message{
			Type: m.Type, Session: m.Session, Path: m.Path, SDP: m.SDP, Candidate: m.Candidate, Code: m.Code, Text: m.Text,
		}})
	case m.Type == signalling.Seated:
		d.confirmJoin(c, m.Session)
	case m.Type == signalling.Error && m.Code == signalling.RoomMoved:
		// The room is moving. The player's socket stays, and is joined to the next host.
	case m.Type == signalling.Error:
		p.WasSeated = false
		p.Socket.Refuse(m.Refusal())
	case m.Type == signalling.Hangup:
		p.WasSeated = false
		p.Socket.Finish()
	case !c.seated:
		// The player would give a candidate to its connection with the host before, and so show this one its address.
	default:
		p.Socket.Send(signalling.Message{Type: m.Type, Path: m.Path, SDP: m.SDP, Candidate: m.Candidate})
	}
}

func (d *Directory) confirmJoin(c *call, id session.ID) {
	if c.seated {
		return
	}
	p, r := c.player, c.room
	first := !p.seated
	c.seated, p.Epoch, p.WasSeated, p.seated = true, r.Epoch, true, true
	seated := d.renewal(signalling.Seated, &p.Pass, &r.Spec)
	seated.Session, seated.Epoch, seated.PlayerHosted, seated.TunnelOnly = id, r.Epoch, r.Host.Tab, d.TunnelOnly
	seated.ICEServers = d.Issuer.PlayerServers(&r.Grant, p.relayID(), d.Now())
	p.Socket.Send(seated)
	if first {
		d.logPresence("player joined", r, c.who)
		d.tellOfRestart(p.Socket)
	}
}
