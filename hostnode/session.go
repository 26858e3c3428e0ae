package hostnode

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/turnclient"
	"github.com/volley-game/volley/internal/wire"
)

// flushTimeout is how long the room's last message has to be acknowledged.
const flushTimeout = time.Second

// errHangup ends a session without an error for the player, who may join again.
var errHangup = errors.New("connection lost")

// session is the goroutine that serves one socket of a player, and the peer
// connection that may outlive it. It keeps handshakes away from the room's clock.
type session struct {
	id     broker.Session
	socket *broker.Socket
	runner *runner
	node   *Node
	seat   *seat
	tunnel *line

	signals chan *broker.Message
	hungUp  chan struct{}
	hangUp  func()
	// closed is shared by the session's lines.
	closed chan wire.CloseReason
	// pathChanged is signalled after noPath has been set.
	pathChanged chan struct{}
	noPath      atomic.Bool

	// These belong to the session's goroutine. A channel is nil while nothing is
	// expected of it.
	peer     *rtc.Peer
	opened   <-chan struct{}
	broken   <-chan error
	deadline <-chan time.Time
	screen   screen
	// doors lead to the relay, with the credential that came with the join.
	doors     []turnclient.Door
	traversal traversal
	// path is the one that the player is counted on.
	path path
	// direct says that the data channels are open, and alone that the socket is gone.
	direct, alone bool
}

func newSession(id broker.Session, socket *broker.Socket, r *runner, n *Node) *session {
	s := &session{
		id: id, socket: socket, runner: r, node: n, seat: &seat{runner: r},
		screen:      screen{reach: n.reach, metrics: n.metrics, left: n.limits.candidates},
		signals:     make(chan *broker.Message, maxSignals),
		hungUp:      make(chan struct{}),
		closed:      make(chan wire.CloseReason, 1),
		pathChanged: make(chan struct{}, 1),
	}
	s.hangUp = sync.OnceFunc(func() { close(s.hungUp) })
	s.tunnel = tunnelLine(socket, id, s.closed)
	return s
}

// hear runs on the uplink's goroutine.
func (s *session) hear(m broker.Message) {
	switch m.Type {
	case broker.Hangup:
		s.hangUp()
		return
	case broker.Tunnel:
		// The next frame may be a packet, which must find its line connected.
		s.seat.connect(s.tunnel, true)
	}
	if !nudge(s.signals, &m) {
		s.tunnel.Close(wire.CloseInvalid)
	}
}

func (s *session) run(join *broker.Message) {
	var err error = broker.Invalid.Because("The host could not serve this connection.")
	survive(s.runner.log, func() { err = s.serve(join) })
	s.seat.release()
	s.runner.log.Debug("session ended", "session", s.id, "reason", err)
	if refusal, ok := errors.AsType[*broker.Refusal](err); ok {
		refuse(s.socket, s.id, refusal)
	} else {
		s.send(broker.Message{Type: broker.Hangup})
	}
	s.dropPeer()
	s.moveTo(offline)
}

func (s *session) serve(join *broker.Message) (err error) {
	if err := s.seat.claim(join); err != nil {
		return err
	}
	s.doors = relayDoors(join.ICEServers)
	s.send(broker.Message{Type: broker.Seated})
	s.deadline = time.After(s.node.limits.connectTimeout)
	for err == nil {
		err = s.step()
	}
	return err
}

// step waits for one event. An error ends the session.
func (s *session) step() error {
	hungUp := s.hungUp
	if s.alone {
		hungUp = nil
	}
	select {
	case m := <-s.signals:
		return s.signal(m)
	case <-s.opened:
		s.endHandshake()
		s.deadline, s.direct = nil, true
		s.notePath()
		l := channelLine(s.peer, &s.noPath, s.closed)
		s.seat.connect(l, false)
		s.peer.Listen(func(channel wire.Channel, data []byte) { s.runner.inbox.deliver(l, channel, data) })
	case err := <-s.broken:
		if errors.Is(err, rtc.ErrTooLong) {
			return farewell(wire.CloseInvalid)
		}
		s.awaitTunnel()
	case <-hungUp:
		s.alone = true
	case <-s.pathChanged:
		s.notePath()
	case <-s.traversal.seenChanged:
		s.trickle()
	case <-s.traversal.detourChanged:
		s.trickle()
	case <-s.deadline:
		s.node.metrics.refused("connect_timeout")
		return errHangup
	case reason := <-s.closed:
		return s.part(farewell(reason))
	case <-s.runner.done:
		return s.part(s.runner.outcome)
	}
	// Without the socket there can be no handshake, tunnel or ICE restart.
	if s.alone && (!s.direct || s.noPath.Load()) {
		return errHangup
	}
	return nil
}

// awaitTunnel keeps the session for a player who closes the peer connection and
// asks for the tunnel, as the two can arrive in either order.
func (s *session) awaitTunnel() {
	s.seat.vacate()
	s.dropPeer()
	s.moveTo(offline)
	s.deadline = time.After(s.node.limits.connectTimeout)
}

// part lets the room's last message out.
func (s *session) part(why *broker.Refusal) error {
	if s.direct {
		s.peer.Flush(flushTimeout)
	}
	if why == nil {
		return errHangup
	}
	return why
}

func (s *session) send(m broker.Message) {
	m.Session = s.id
	s.socket.Send(m)
}
