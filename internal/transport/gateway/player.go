package gateway

import (
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
)

// peerTimeout closes a peer connection that never opens, or that the player has left
// without being able to say so.
const peerTimeout = 20 * time.Second

// player is one session. It is the room's link.
type player struct {
	gateway *Gateway
	id      session.ID
	seat    room.SeatID
	peer    *room.Peer
	// proof is the token and the secret, which a join must repeat to resume the session.
	proof   []byte
	release func()
	// token and visitor are those of the last join.
	token, visitor string

	session session.Host
	// socket is nil while the player has none. dial is the number of the newest.
	socket *Path
	dial   int
	peers  [session.MaxPeers]*Path

	dials, offers, idleFrames bucket.Bucket
}

// Send implements room.Link.
func (p *player) Send(channel wire.Channel, message []byte) {
	p.session.Send(channel, message, p.gateway.now)
}

// Streams implements room.StreamLink. While a peer connection is in use beside the socket,
// only the room can keep it from filling the link.
func (p *player) Streams() bool { return p.peerInUse() == nil }

// Close implements room.Link.
func (p *player) Close(reason wire.CloseReason) { p.end(Farewell(reason)) }

func (p *player) end(why *Refusal) {
	g := p.gateway
	g.players = slices.DeleteFunc(g.players, func(other *player) bool { return other == p })
	p.session.Finish()
	p.closePath(p.socket, why)
	for _, path := range p.peers {
		p.closePath(path, nil)
	}
	p.release()
}

// drop ends the session from the gateway's side. The room holds the seat.
func (p *player) drop(why *Refusal) {
	p.end(why)
	p.gateway.room.Disconnect(p.peer, p.gateway.now)
}

func (p *player) expire() {
	now := p.gateway.now
	if p.session.Behind(now) {
		p.drop(nil)
		return
	}
	for _, path := range p.peers {
		if path != nil && now-path.path.HeardAt() > peerTimeout {
			p.closePath(path, nil)
		}
	}
}

// route is the path that carries the game. While the socket does, any other is on trial.
func (p *player) route() *Path {
	if p.socket != nil && p.session.Uses(p.socket.path) {
		return p.socket
	}
	return p.peerInUse()
}

// peerInUse is the older of two, for the newer is on trial.
func (p *player) peerInUse() (route *Path) {
	for _, path := range p.peers {
		if path != nil && p.session.Uses(path.path) && (route == nil || path.number < route.number) {
			route = path
		}
	}
	return route
}

func (p *player) addPath(conn Conn, wanted bool) *Path {
	return &Path{player: p, conn: conn, path: p.session.Add(conn.Send, wanted, p.gateway.now)}
}

// closePath takes nil for a path that is not there.
func (p *player) closePath(path *Path, why *Refusal) {
	if path != nil {
		path.Lost()
		path.conn.Close(why)
	}
}
