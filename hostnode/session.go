package hostnode

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/rtc"
	"github.com/volley-game/volley/internal/wire"
)

const (
	// connectTimeout is how long a seated player has to open a line.
	connectTimeout = 30 * time.Second
	// flushTimeout is how long the room's last message has to be acknowledged.
	flushTimeout = time.Second
	// maxSignals is above the burst that the signalling server lets through.
	maxSignals = 128
)

// errHangup ends a session without an error for the player, who may join again.
var errHangup = errors.New("connection lost")

// session is the goroutine that serves one socket of a player, and the peer
// connection that may outlive it. It keeps handshakes away from the room's clock.
type session struct {
	id     broker.Session
	socket *broker.Socket
	runner *runner
	port   *port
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
	// direct says that the data channels are open, and alone that the socket is gone.
	direct, alone bool
}

func newSession(id broker.Session, socket *broker.Socket, r *runner, p *port) *session {
	s := &session{
		id: id, socket: socket, runner: r, port: p, seat: &seat{runner: r},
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
}

func (s *session) serve(join *broker.Message) (err error) {
	if refusal := s.seat.claim(join); refusal != nil {
		return refusal
	}
	s.send(broker.Message{Type: broker.Seated})
	s.deadline = time.After(connectTimeout)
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
		s.opened, s.deadline, s.direct = nil, nil, true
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
	case <-s.deadline:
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
	s.deadline = time.After(connectTimeout)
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

func (s *session) signal(m *broker.Message) error {
	if m.Type == broker.Tunnel {
		s.deadline = nil
		s.dropPeer()
		return nil
	}
	if err := s.needPeer(); err != nil {
		s.runner.log.Error("cannot make a peer connection", "error", err)
		return broker.Busy.Because("The host cannot take another connection now.")
	}
	if m.Type != broker.Offer {
		if s.peer.AddCandidate(m.Candidate) != nil {
			return broker.Invalid.Because("The host cannot read that candidate.")
		}
		return nil
	}
	answer, err := s.port.answer(s.peer, m.SDP)
	if err != nil {
		return broker.Invalid.Because("The host cannot answer that offer: " + shorten(err.Error()) + ".")
	}
	s.send(broker.Message{Type: broker.Answer, SDP: answer})
	return nil
}

// shorten bounds an error that quotes what a player sent.
func shorten(text string) string { return text[:min(len(text), 120)] }

func (s *session) needPeer() (err error) {
	if s.peer != nil {
		return nil
	}
	if s.peer, err = rtc.NewPeer(s.port.api, webrtc.Configuration{}, snapshotRetransmits); err != nil {
		return err
	}
	s.opened, s.broken = s.peer.Opened(), s.peer.Broken()
	s.peer.Connection.OnICEConnectionStateChange(func(state webrtc.ICEConnectionState) {
		s.noPath.Store(state != webrtc.ICEConnectionStateConnected && state != webrtc.ICEConnectionStateCompleted)
		nudge(s.pathChanged, struct{}{})
	})
	return nil
}

func (s *session) dropPeer() {
	if s.peer != nil {
		s.peer.Close()
	}
	s.peer, s.opened, s.broken, s.direct = nil, nil, nil, false
}

func (s *session) send(m broker.Message) {
	m.Session = s.id
	s.socket.Send(m)
}
