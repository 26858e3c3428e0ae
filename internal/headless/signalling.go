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
func (d *driver) Dial() {
	dialling, cancel := context.WithCancel(d.ended)
	d.cancelDial = cancel
	d.workers.Go(func() {
		defer cancel()
		socket, err := signalling.DialPlayer(dialling, d.config.Server, d.config.Room)
		d.locked(func() {
			switch {
			case dialling.Err() != nil:
			case err != nil:
				d.cause = err
				d.session.DialFailed(d.now())
			default:
				d.useSocket(socket)
			}
		})
		if err == nil {
			d.listen(socket)
		}
	})
}

// CancelDial implements session.Driver.
func (d *driver) CancelDial() { d.cancelDial() }

// Tunnel implements session.Driver.
func (d *driver) Tunnel(id session.ID) {
	d.sendSignal(signalling.Message{Type: signalling.Tunnel, Session: id})
}

// Report implements session.Driver.
func (d *driver) Report(hearing bool) {
	if hearing {
		d.sendSignal(signalling.Message{Type: signalling.Hearing})
	} else {
		d.sendSignal(signalling.Message{Type: signalling.Silence})
	}
}

func (d *driver) sendSignal(m signalling.Message) {
	if d.socket != nil {
		d.socket.Send(m)
	}
}

// useSocket puts a socket that has just opened in the place of the last.
func (d *driver) useSocket(socket *signalling.Socket) {
	if d.socket != nil {
		d.socket.Finish()
	}
	d.socket = socket
	d.dials++
	d.sendSignal(signalling.Message{
		Type: signalling.Join, Protocol: wire.Version, Name: d.config.Name, Token: d.config.Token, Password: d.config.Password,
		Browser: d.config.Browser, OwnerKey: d.config.OwnerKey, Knock: d.config.Knock, Watch: d.config.Watch,
		Secret: d.secret, Dial: d.dials, Ticket: d.seated.Ticket, Epoch: d.seated.Epoch,
	})
	d.session.SocketOpened(d.now())
}

// listen reads a socket for as long as it is the player's, and then closes it.
func (d *driver) listen(socket *signalling.Socket) {
	defer socket.Close()
	current := func() bool { return d.socket == socket }
	reading := false
	d.locked(func() { reading = current() })
	for reading {
		frame, err := socket.Read()
		d.locked(func() {
			if current() {
				d.handleFrame(&frame, err)
			}
			reading = current()
		})
	}
}

func (d *driver) handleFrame(frame *signalling.Frame, err error) {
	if err == nil && !frame.IsText {
		d.session.Receive(session.SocketPath, frame.Packet.Channel, frame.Packet.Data, d.now())
		return
	}
	var m signalling.Message
	if err == nil {
		m, err = signalling.Decode(frame.Text)
	}
	if err != nil {
		d.socketClosed(fmt.Errorf("the signalling socket closed: %w", err))
		return
	}
	if d.config.Overhear != nil {
		d.config.Overhear(m)
	}
	switch m.Type {
	case signalling.Seated:
		d.handleSeated(&m)
	case signalling.Renewed:
		d.seated.Ticket, d.seated.Invite = m.Ticket, m.Invite
	case signalling.Answer, signalling.Candidate:
		if p := d.peers[m.Path]; p != nil {
			async.TrySend(p.signals, &m)
		}
	case signalling.Ask:
		d.session.Asked(d.now())
	case signalling.Noted:
		d.session.Noted()
	case signalling.Moved:
		d.session.Moved(d.now())
	case signalling.Error:
		d.socketClosed(m.Refusal())
	}
}

func (d *driver) socketClosed(cause error) {
	var code signalling.Code
	if refusal, ok := errors.AsType[*signalling.Refusal](cause); ok {
		code = refusal.Code
	}
	d.socket, d.cause = nil, cause
	d.session.SocketClosed(string(code), d.now())
}

func (d *driver) handleSeated(seated *signalling.Message) {
	d.seated = *seated
	var offered session.Routes
	if !seated.TunnelOnly {
		offered = session.Direct
	}
	if !seated.TunnelOnly && len(relaysOver(d.config.Transport, seated.ICEServers)) > 0 {
		offered |= session.Relay
	}
	d.session.Seated(seated.Session, offered, d.now())
	if wanted := d.config.Transport; wanted.needsPeer() && offered&wanted.routes() == 0 {
		d.end(fmt.Errorf("%w %q", ErrNotOffered, wanted))
	}
}
