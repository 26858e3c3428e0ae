package gateway

import (
	"errors"
	"time"

	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/wire"
)

// Path is a socket or a peer connection of a session. One that is nil, closed or lost
// ignores every call.
type Path struct {
	// player is nil once the path is closed or lost.
	player *player
	conn   Conn
	path   *session.HostPath
	// number is a peer connection's, as the player gave it.
	number int
	// confirmed says that what arrives is of this session. A socket outlasts a host, and at
	// first still brings what was meant for the last one.
	confirmed bool
}

func (p *Path) gone() bool { return p == nil || p.player == nil }

// Tunnel takes a socket's word that what follows on it belongs to a session.
func (p *Path) Tunnel(id session.ID) {
	if !p.gone() && id == p.player.id {
		p.confirmed = true
	}
}

// Offer adds the peer connection that a player offers on this socket. It returns nil, having
// closed the connection, if the offer is not to be answered.
func (p *Path) Offer(number int, conn Conn, now time.Duration) *Path {
	if p.gone() || !p.confirmed || number <= session.SocketPath || !p.player.offers.Take(offerRate, now) {
		conn.Close(nil)
		return nil
	}
	owner, slot := p.player, number%session.MaxPeers
	owner.gateway.now = max(owner.gateway.now, now)
	owner.closePath(owner.peers[slot], nil)
	added := owner.addPath(conn, false)
	added.number, added.confirmed, owner.peers[slot] = number, true, added
	return added
}

// Receive takes a frame, and does not keep it.
func (p *Path) Receive(channel wire.Channel, frame []byte, now time.Duration) {
	if p.gone() || !p.confirmed {
		return
	}
	owner, g := p.player, p.player.gateway
	g.now = max(g.now, now)
	switch message, err := owner.session.Receive(p.path, channel, frame, now); {
	case errors.Is(err, session.ErrGone):
		owner.drop(nil)
	case err != nil || len(message) > 0:
		// The room counts a frame that cannot be read as it does an empty message.
		g.room.Receive(owner.peer, channel, message, now)
	case !owner.idleFrames.Take(idleFrameRate, now):
		owner.drop(Farewell(wire.CloseInvalid))
	}
}

// Refuse ends the path's whole session, for something that no honest player sends.
func (p *Path) Refuse(why *Refusal) {
	if !p.gone() {
		p.player.drop(why)
	}
}

// Lost says that the path has ended by itself. Its session waits for another, for as long
// as the room puts up with silence.
func (p *Path) Lost() {
	if p.gone() {
		return
	}
	owner := p.player
	owner.session.Remove(p.path)
	if owner.socket == p {
		owner.socket = nil
	} else {
		owner.peers[p.number%session.MaxPeers] = nil
	}
	p.player = nil
}
