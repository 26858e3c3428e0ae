package session

import (
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// Routes is a set of the ways that WebRTC can go. The empty set stands for the WebSocket.
type Routes uint8

// Routes.
const (
	Relay Routes = 1 << iota
	Direct
)

// SocketPath is the number of the WebSocket among the paths. Peer connections count from 1.
const SocketPath = 0

// MaxPeers is how many peer connections a session has at once. One takes the place of
// any whose number is the same modulo MaxPeers.
const MaxPeers = 2

// State is what there is to tell the player.
type State struct {
	// Route is the one that carries the game.
	Route Routes
	// Stuck says that the game is on the WebSocket, and not just for a moment.
	Stuck bool
	// Moving says that the room is between hosts.
	Moving bool
}

// Driver does a [Player]'s I/O. Its methods must not block, or call the player.
type Driver interface {
	// Dial starts a new socket, and CancelDial gives up one that has not opened. Once it
	// opens, the driver closes the socket before it and sends join.
	Dial()
	CancelDial()
	// Tunnel tells the host that all which follows on the socket belongs to a session.
	Tunnel(ID)
	// Report tells the signalling server whether the host is heard.
	Report(hearing bool)
	// OpenPeer starts a peer connection that is limited to some routes.
	OpenPeer(path int, routes Routes)
	ClosePeer(path int)
	// Send must not keep the frame.
	Send(path int, channel wire.Channel, frame []byte)

	// Begin says that a new session starts, whose host knows nothing of any before.
	Begin()
	// Deliver passes on a message of the room, and must not keep it.
	Deliver(channel wire.Channel, message []byte)
	Changed(State)
	// Fail is the last call. The code is the server's, or unreachable or lost.
	Fail(code string)
}

const (
	// keepAliveEvery is the longest that a path in use goes without a frame to echo.
	keepAliveEvery = 100 * time.Millisecond
	// firstRTT is assumed until a round trip has been measured.
	firstRTT = 300 * time.Millisecond
	// firstSeatTimeout covers a slow dial, and a room that is between hosts.
	firstSeatTimeout = 30 * time.Second
	// giveUpAfter is how long a room holds a seat.
	giveUpAfter = 10 * time.Minute
)

// Player is a player's end, for a whole stay in a room: one session after another, as the
// room moves. It is not safe for concurrent use. Every time that it is given comes from
// one monotonic clock, of any origin.
type Player struct {
	driver Driver
	// allowed are the routes that the player accepts.
	allowed Routes
	clock   clock
	state   State
	over    bool

	// everSeated stays set. current is nil until then, and between hosts.
	everSeated, moving bool
	current            *playerSession
	// heardAt is when a frame last came, by any path.
	heardAt time.Duration
	// rtt is that of the last path that worked.
	rtt time.Duration

	socket socket
	// lastPeer numbers the peer connections.
	lastPeer int
}

// playerSession is all that ends with a host.
type playerSession struct {
	end
	id ID
	// tunnel is the socket as a path, or nil while no socket leads to the host.
	tunnel *monitor
	peers  peers
	sentAt time.Duration
}

// NewPlayer dials at once.
func NewPlayer(driver Driver, allowed Routes, wall time.Duration) *Player {
	p := &Player{driver: driver, allowed: allowed, clock: clock{wall: wall}, rtt: firstRTT}
	p.dial()
	return p
}

// Tick lets time pass.
func (p *Player) Tick(wall time.Duration) {
	p.clock.advance(wall)
	p.review()
}

// Send takes a message for the room, and does not keep it. Between sessions it is dropped.
func (p *Player) Send(channel wire.Channel, message []byte, wall time.Duration) {
	s := p.current
	if s == nil {
		return
	}
	p.clock.advance(wall)
	if channel == wire.Unreliable {
		p.sendPacket(message)
		return
	}
	s.stream.push(message, p.clock.now)
	p.flush()
}

// Receive takes a frame from a path, and does not keep it.
func (p *Player) Receive(path int, channel wire.Channel, frame []byte, wall time.Duration) {
	m := p.monitorOf(path)
	if m == nil {
		return
	}
	p.clock.advance(wall)
	p.clock.deaf, p.heardAt = false, p.clock.now
	if path == SocketPath {
		p.socketAnswered()
	}
	// A frame that cannot be read holds nothing, and the other paths may yet do.
	var message []byte
	if s := p.current; channel == wire.Reliable {
		message, _ = s.stream.accept(frame)
	} else if h, packet, latest, _ := s.receivePacket(&m.path, frame, p.clock.now); latest {
		m.answered(h, s.sent, p.clock.now)
		message = packet
	}
	if len(message) > 0 {
		p.driver.Deliver(channel, message)
	}
	p.review()
}

// Seated takes the host's answer to a join: the session that the socket now leads to, and
// the routes that the server offers.
func (p *Player) Seated(id ID, offered Routes, wall time.Duration) {
	if p.over {
		return
	}
	p.clock.advance(wall)
	p.socketSeated()
	p.everSeated, p.moving = true, false
	if p.current == nil || p.current.id != id {
		p.endSession()
		p.current, p.heardAt = &playerSession{id: id, peers: newPeers(p.clock.now)}, p.clock.now
		p.driver.Begin()
	}
	p.driver.Tunnel(id)
	// The host sends on a new socket without being asked, and so must be told to stop.
	p.current.tunnel = p.newMonitor(SocketPath)
	p.current.tunnel.inUse = true
	p.current.peers.routes = p.allowed & offered
	p.restartHandshakes()
	p.review()
}

// Moved takes the server's word that the session's host no longer runs the room.
func (p *Player) Moved(wall time.Duration) {
	p.clock.advance(wall)
	p.socketAnswered()
	p.endSession()
	p.moving = true
	p.review()
}

// NetworkChanged cuts short the waits that earlier failures have earned.
func (p *Player) NetworkChanged(wall time.Duration) {
	p.clock.advance(wall)
	p.socket.failures, p.socket.dialAt = 0, p.clock.now
	if p.current != nil {
		p.restartHandshakes()
	}
	p.review()
}

// Close says goodbye, so that the body leaves the world at once. The room holds the seat.
// The driver then closes what it has open.
func (p *Player) Close() {
	p.eachPath(func(m *monitor) { m.send(wire.Reliable, make([]byte, numberSize)) })
	p.current, p.over = nil, true
}

// review does all that is due.
func (p *Player) review() {
	silence := p.silence()
	if silence > giveUpAfter || !p.everSeated && silence > firstSeatTimeout {
		p.fail("lost")
	} else if p.current != nil && p.current.stream.overflows() {
		p.fail("lost")
	}
	if p.over {
		return
	}
	state := State{Moving: p.moving}
	if s := p.current; s != nil {
		p.reviewPeers()
		p.choosePaths()
		p.flush()
		if p.clock.now-s.sentAt >= keepAliveEvery {
			p.sendPacket(nil)
		}
		state.Route, state.Stuck = s.peers.route(), s.peers.stuck(p.clock.now)
	}
	p.reviewSocket()
	if state != p.state {
		p.state = state
		p.driver.Changed(state)
	}
}

func (p *Player) silence() time.Duration { return p.clock.now - p.heardAt }

// works reports whether any path carries the game both ways.
func (p *Player) works() (works bool) {
	p.eachPath(func(m *monitor) {
		if m.health(p.clock.now) == working {
			works, p.rtt = true, m.rtt
		}
	})
	return works
}

// choosePaths has the socket carry the game too, unless a trusted peer connection does.
func (p *Player) choosePaths() {
	s := p.current
	needed := s.peers.needBackup(p.clock.now)
	if s.tunnel == nil || s.tunnel.inUse == needed {
		return
	}
	t := s.tunnel
	t.inUse, t.waiting, t.echoed, t.loss, t.lossy, t.lossyUp = needed, t.waiting[:0], false, 0, false, false
	p.sendPacket(nil)
	if !needed {
		s.sendPacket(&t.path, false, nil)
	}
}

func (p *Player) sendPacket(packet []byte) {
	s := p.current
	s.sent, s.sentAt = s.sent+1, p.clock.now
	p.eachPath(func(m *monitor) {
		if m.inUse {
			m.sending(s.sent, p.clock.now)
			s.sendPacket(&m.path, true, packet)
		}
	})
}

func (p *Player) flush() {
	stream := &p.current.stream
	stuck := stream.waited(p.clock.now) > stuckAfter
	p.eachPath(func(m *monitor) {
		if m.inUse || stuck {
			stream.flush(&m.path)
		}
	})
}

func (p *Player) newMonitor(path int) *monitor {
	send := func(channel wire.Channel, frame []byte) { p.driver.Send(path, channel, frame) }
	return &monitor{path: p.current.newPath(send), rtt: p.rtt}
}

// eachPath visits those that are open.
func (p *Player) eachPath(visit func(*monitor)) {
	if p.current == nil {
		return
	}
	if p.current.tunnel != nil {
		visit(p.current.tunnel)
	}
	for _, c := range p.current.peers.slots {
		if c != nil && c.monitor != nil {
			visit(c.monitor)
		}
	}
}

// monitorOf is nil for a path that is not open.
func (p *Player) monitorOf(path int) *monitor {
	if p.current != nil && path == SocketPath {
		return p.current.tunnel
	}
	if c := p.peerOf(path); c != nil {
		return c.monitor
	}
	return nil
}

func (p *Player) endSession() {
	if p.current == nil {
		return
	}
	for _, c := range p.current.peers.slots {
		if c != nil {
			p.driver.ClosePeer(c.number)
		}
	}
	p.current = nil
}

func (p *Player) fail(code string) {
	if !p.over {
		p.Close()
		p.driver.Fail(code)
	}
}
