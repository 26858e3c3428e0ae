package headless

import (
	"context"
	"errors"
	"fmt"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/session"
	"github.com/volley-game/volley/internal/wire"
)

// Dial implements session.Driver.
func (l *link) Dial() {
	dialling, cancel := context.WithCancel(l.ended)
	l.cancelDial = cancel
	l.workers.Go(func() {
		defer cancel()
		socket, err := broker.DialPlayer(dialling, l.config.Server, l.config.Room)
		l.locked(func() {
			switch {
			case dialling.Err() != nil:
			case err != nil:
				l.cause = err
				l.session.DialFailed(l.now())
			default:
				l.adopt(socket)
			}
		})
		if err == nil {
			l.listen(socket)
		}
	})
}

// CancelDial implements session.Driver.
func (l *link) CancelDial() { l.cancelDial() }

// Tunnel implements session.Driver.
func (l *link) Tunnel(id session.ID) { l.say(broker.Message{Type: broker.Tunnel, Session: id}) }

// Report implements session.Driver.
func (l *link) Report(hearing bool) {
	if hearing {
		l.say(broker.Message{Type: broker.Hearing})
	} else {
		l.say(broker.Message{Type: broker.Silence})
	}
}

func (l *link) say(m broker.Message) {
	if l.socket != nil {
		l.socket.Send(m)
	}
}

// adopt puts a socket that has just opened in the place of the last.
func (l *link) adopt(socket *broker.Socket) {
	if l.socket != nil {
		l.socket.Finish()
	}
	l.socket = socket
	l.dials++
	l.say(broker.Message{
		Type: broker.Join, Protocol: wire.Version, Name: l.config.Name, Token: l.config.Token, Password: l.config.Password,
		Secret: l.secret, Dial: l.dials, Ticket: l.seated.Ticket, Epoch: l.seated.Epoch,
	})
	l.session.SocketOpened(l.now())
}

// listen reads a socket for as long as it is the player's, and then closes it.
func (l *link) listen(socket *broker.Socket) {
	defer socket.Close()
	current := func() bool { return l.socket == socket }
	reading := false
	l.locked(func() { reading = current() })
	for reading {
		frame, err := socket.Read()
		l.locked(func() {
			if current() {
				l.hear(&frame, err)
			}
			reading = current()
		})
	}
}

func (l *link) hear(frame *broker.Frame, err error) {
	if err == nil && !frame.IsText {
		l.session.Receive(session.SocketPath, frame.Packet.Channel, frame.Packet.Data, l.now())
		return
	}
	var m broker.Message
	if err == nil {
		m, err = broker.Decode(frame.Text)
	}
	if err != nil {
		l.loseSocket(fmt.Errorf("the signalling socket closed: %w", err))
		return
	}
	if l.config.Overhear != nil {
		l.config.Overhear(m)
	}
	switch m.Type {
	case broker.Seated:
		l.sit(&m)
	case broker.Answer, broker.Candidate:
		if p := l.peers[m.Path]; p != nil {
			p.hear(&m)
		}
	case broker.Ask:
		l.session.Asked(l.now())
	case broker.Noted:
		l.session.Noted()
	case broker.Moved:
		l.session.Moved(l.now())
	case broker.Error:
		l.loseSocket(m.Refusal())
	}
}

func (l *link) loseSocket(cause error) {
	var code broker.Code
	if refusal, ok := errors.AsType[*broker.Refusal](cause); ok {
		code = refusal.Code
	}
	l.socket, l.cause = nil, cause
	l.session.SocketClosed(string(code), l.now())
}

func (l *link) sit(seated *broker.Message) {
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
