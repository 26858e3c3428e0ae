// Package gateway is the host's end of signalling, for one room. It seats each player who
// joins, gives them a session, and attaches their sockets and peer connections to that as
// paths. The room sees one link for as long as the session lasts.
//
// It does no I/O, starts no goroutine and reads no clock, so a host node and a tab that
// hosts run the same code. It knows no game by name.
package gateway

import (
	"crypto/subtle"
	"slices"
	"strconv"
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
)

// Conn carries a path's frames. Its methods must not block, or call the gateway.
type Conn interface {
	// Send must not keep the frame.
	Send(channel wire.Channel, frame []byte)
	// Close ends it, once what was sent reliably has gone out. A socket passes on the
	// refusal, unless that is nil and the player may simply join again.
	Close(*Refusal)
}

// Socket is a player's WebSocket, as it reaches the host through the signalling server.
type Socket interface {
	Conn
	// Seated answers the join. The session's frames follow it.
	Seated(session.ID)
}

// Join is a player's first message on a socket.
type Join struct {
	Protocol int
	Applicant
	// Secret is the player's own for one stay. A join that has the secret of its seat's
	// session becomes a path of that session, and any other starts a new one.
	Secret string
	// Dial counts the player's sockets, so that an old one cannot displace a newer.
	Dial int
	// Visitor stands for the player's address. It may be empty.
	Visitor string
	// Reserve, if set, is asked before a new session starts, and release is called when that ends.
	Reserve func() (release func(), _ *Refusal)
}

// Gateway holds a room's sessions. It is not safe for concurrent use, and shares the room's clock.
type Gateway struct {
	room    *room.Room
	players []*player
	lastID  session.ID
	now     time.Duration
	results results
	marks   marks
	hurries bucket.Bucket

	// kicked and names are the texts of the last Status, and scratch is where the next are made.
	kicked, names string
	scratch       []byte
}

// New numbers its sessions on from a random start, so that no other host's have the same.
func New(r *room.Room, random uint32) *Gateway { return &Gateway{room: r, lastID: session.ID(random)} }

// Join answers on the socket, and returns it as a path. That is nil if it has been closed.
func (g *Gateway) Join(socket Socket, join *Join, now time.Duration) *Path {
	g.now = max(g.now, now)
	p, refusal := g.findPlayer(join)
	if refusal != nil || join.Dial < p.dial {
		socket.Close(refusal)
		return nil
	}
	p.closePath(p.socket, nil)
	p.dial, p.token, p.visitor = join.Dial, join.Token, join.Visitor
	if p.peer != nil {
		p.seat = p.peer.Seat()
	}
	socket.Seated(p.id)
	path := p.addPath(socket, true)
	p.socket = path
	g.SetOwner(p.seat, join.Owner, now)
	if p.peer == nil {
		// Admit has just vouched for the seat.
		p.peer, _ = g.room.Connect(p.seat, p, g.now)
	}
	return path
}

func (g *Gateway) findPlayer(join *Join) (*player, *Refusal) {
	if join.Protocol != wire.Version {
		return nil, &Refusal{"version", "This page speaks protocol " + strconv.Itoa(join.Protocol) +
			" and the room's host " + strconv.Itoa(wire.Version) + ". Reload the page."}
	}
	if _, err := room.ParseToken(join.Token); err != nil {
		return nil, RefusalOf(err)
	}
	for _, p := range g.players {
		if join.Secret == "" || subtle.ConstantTimeCompare([]byte(join.Token+join.Secret), p.proof) != 1 {
			continue
		}
		if !p.dials.Take(dialRate, g.now) {
			return nil, &Refusal{"busy", "This player is reconnecting too often."}
		}
		return p, nil
	}
	return g.newPlayer(join)
}

func (g *Gateway) newPlayer(join *Join) (*player, *Refusal) {
	release := func() {}
	if join.Reserve != nil {
		var refusal *Refusal
		release, refusal = join.Reserve()
		if refusal != nil {
			return nil, refusal
		}
	}
	seat, refusal := g.Admit(&join.Applicant, g.now)
	if refusal != nil {
		release()
		return nil, refusal
	}
	g.lastID++
	p := &player{gateway: g, id: g.lastID, seat: seat, proof: []byte(join.Token + join.Secret), dial: join.Dial, release: release}
	g.players = append(g.players, p)
	return p, nil
}

// Advance runs the room's ticks that are due, and closes what has stopped answering.
func (g *Gateway) Advance(now time.Duration) {
	g.now = max(g.now, now)
	g.room.Advance(now)
	for _, p := range slices.Backward(g.players) {
		p.expire()
	}
}

// Close ends the sessions that are left, without calling the room, which may have failed.
func (g *Gateway) Close(reason wire.CloseReason) {
	for len(g.players) > 0 {
		g.players[0].Close(reason)
	}
}

// EachRoute visits the path that carries each session's game, unless it has none.
func (g *Gateway) EachRoute(visit func(Conn)) {
	for _, p := range g.players {
		if path := p.route(); path != nil {
			visit(path.conn)
		}
	}
}
