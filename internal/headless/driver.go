package headless

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/session"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// driver does the I/O that a player's session asks for: it is the [session.Driver]. The player's lock guards its
// fields, and is held whenever the session is called.
type driver struct {
	*Player
	session *session.Player
	secret  string
	// state is the session's last, and seated the last such message.
	state  session.State
	seated signalling.Message
	// cause is why the last socket closed, or did not open.
	cause error

	// socket is nil while none is open. dials counts those that have been.
	socket     *signalling.Socket
	dials      int
	cancelDial context.CancelFunc
	peers      map[int]*peer
	workers    sync.WaitGroup
}

// Send implements session.Driver.
func (d *driver) Send(path int, channel wire.Channel, frame []byte) {
	if path != session.SocketPath {
		d.peers[path].connection.Send(channel, frame)
	} else if d.socket != nil {
		d.socket.SendUp(signalling.Packet{Channel: channel, Data: frame})
	}
}

// Begin implements session.Driver.
func (d *driver) Begin() { d.earlier, d.client = d.stats(), d.newClient() }

// Deliver implements session.Driver.
func (d *driver) Deliver(channel wire.Channel, message []byte) {
	if err := d.client.Receive(channel, message, d.now()); err != nil {
		d.end(err)
	}
}

// Changed implements session.Driver.
func (d *driver) Changed(state session.State) { d.state = state }

// Fail implements session.Driver.
func (d *driver) Fail(code string) {
	if code == "lost" {
		d.cause = nil
	}
	d.end(cmp.Or(d.cause, errors.New("the host is silent")))
}

// hangUp says goodbye and closes everything. The caller then waits for the workers.
func (d *driver) hangUp() {
	d.session.Close()
	if d.socket != nil {
		d.socket.Finish()
	}
	d.socket = nil
	for path := range d.peers {
		d.ClosePeer(path)
	}
}

// activePeer is the peer connection that carries the game, or nil.
func (d *driver) activePeer() *peer {
	for _, p := range d.peers {
		if d.state.Route != 0 && p.route == d.state.Route {
			return p
		}
	}
	return nil
}

func (d *driver) transport() Transport {
	switch wanted := d.config.Transport; {
	case d.state.Moving, d.state.Route == 0 && d.socket == nil, d.ended.Err() != nil:
		return ""
	case d.state.Route == 0:
		return WebSocket
	case d.state.Route == session.Direct:
		return Direct
	case wanted == Any || wanted == Direct:
		return RelayUDP
	default:
		// Only relays of this transport were offered to ICE.
		return wanted
	}
}
