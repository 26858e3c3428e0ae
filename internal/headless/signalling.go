package headless

import (
	"context"
	"errors"
	"fmt"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Dial implements session.Driver.
func (l *driver) Dial() {
	dialling, cancel := context.WithCancel(l.ended)
	l.cancelDial = cancel
	l.workers.Go(func() {
		defer cancel()
		socket, err := signalling.DialPlayer(dialling, l.config.Server, l.config.Room)
		l.locked(func() {
			switch {
			case dialling.Err() != nil:
			case err != nil:
				l.cause = err
				l.session.DialFailed(l.now())
			default:
				l.useSocket(socket)
			}
		})
		if err == nil {
			l.listen(socket)
		}
	})
}

// CancelDial implements session.Driver.
func (l *driver) CancelDial() { l.cancelDial() }

// Tunnel implements session.Driver.
func (l *driver) Tunnel(id session.ID) {
	l.sendSignal(signalling.Message{Type: signalling.Tunnel, Session: id})
}

// Report implements session.Driver.
func (l *driver) Report(hearing bool) {
	if hearing {
		l.sendSignal(signalling.Message{Type: signalling.Hearing})
	} else {
		l.sendSignal(signalling.Message{Type: signalling.Silence})
	}
}

func (l *driver) sendSignal(m signalling.Message) {
	if l.socket != nil {
		l.socket.Send(m)
	}
}

// useSocket puts a socket that has just opened in the place of the last.
func (l *driver) useSocket(socket *signalling.Socket) {
	if l.socket != nil {
		l.socket.Finish()
	}
	l.socket = socket
	l.dials++
	l.sendSignal(signalling.Message{
		Type: signalling.Join, Protocol: wire.Version, Name: l.config.Name, Token: l.config.Token, Password: l.config.Password,
		Secret: l.secret, Dial: l.dials, Ticket: l.seated.Ticket, Epoch: l.seated.Epoch,
	})
	l.session.SocketOpened(l.now())
}

// listen reads a socket for as long as it is the player's, and then closes it.
func (l *driver) listen(socket *signalling.Socket) {
	defer socket.Close()
	current := func() bool { return l.socket == socket }
	reading := false
	l.locked(func() { reading = current() })
	for reading {
		frame, err := socket.Read()
		l.locked(func() {
			if current() {
				l.handleFrame(&frame, err)
			}
			reading = current()
		})
	}
}

func (l *driver) handleFrame(frame *signalling.Frame, err error) {
	if err == nil && !frame.IsText {
		l.session.Receive(session.SocketPath, frame.Packet.Channel, frame.Packet.Data, l.now())
		return
	}
	var m signalling.Message
	if err == nil {
		m, err = signalling.Decode(frame.Text)
	}
	if err != nil {
		l.socketClosed(fmt.Errorf("the signalling socket closed: %w", err))
		return
	}
	if l.config.Overhear != nil {
		l.config.Overhear(m)
	}
	switch m.Type {
	case signalling.Seated:
		l.handleSeated(&m)
	case signalling.Answer, signalling.Candidate:
		if p := l.peers[m.Path]; p != nil {
			async.TrySend(p.signals, &m)
		}
	case signalling.Ask:
		l.session.Asked(l.now())
	case signalling.Noted:
		l.session.Noted()
	case signalling.Moved:
		l.session.Moved(l.now())
	case signalling.Error:
		l.socketClosed(m.Refusal())
	}
}

func (l *driver) socketClosed(cause error) {
	var code signalling.Code
	if refusal, ok := errors.AsType[*signalling.Refusal](cause); ok {
		code = refusal.Code
	}
	l.socket, l.cause = nil, cause
	l.session.SocketClosed(string(code), l.now())
}

func (l *driver) handleSeated(seated *signalling.Message) {
	l.seated = *seated
	var offered session.Routes
	if !seated.TunnelOnly {
		offered = session.Direct
	}
	if !seated.TunnelOnly && len(relaysOver(l.config.Transport, seated.ICEServers)) > 0 {
		offered |= session.Relay
	}
	l.session.Seated(seated.Session, offered, l.now())
	if wanted := l.config.Transport; wanted.needsPeer() && offered&wanted.routes() == 0 {
		l.end(fmt.Errorf("%w %q", ErrNotOffered, wanted))
	}
}
