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

// driver does the I/O that a player's session asks for: it is the [session.Driver]. The
// player's lock guards its fields, and is held whenever the session is called.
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
func (l *driver) Send(path int, channel wire.Channel, frame []byte) {
	if path != session.SocketPath {
		l.peers[path].connection.Send(channel, frame)
	} else if l.socket != nil {
		l.socket.SendUp(signalling.Packet{Channel: channel, Data: frame})
	}
}

// Begin implements session.Driver.
func (l *driver) Begin() { l.earlier, l.client = l.stats(), l.newClient() }

// Deliver implements session.Driver.
func (l *driver) Deliver(channel wire.Channel, message []byte) {
	if err := l.client.Receive(channel, message, l.now()); err != nil {
		l.end(err)
	}
}

// Changed implements session.Driver.
func (l *driver) Changed(state session.State) { l.state = state }

// Fail implements session.Driver.
func (l *driver) Fail(code string) {
	if code == "lost" {
		l.cause = nil
	}
	l.end(cmp.Or(l.cause, errors.New("the host is silent")))
}

// hangUp says goodbye and closes everything. The caller then waits for the workers.
func (l *driver) hangUp() {
	l.session.Close()
	if l.socket != nil {
		l.socket.Finish()
	}
	l.socket = nil
	for path := range l.peers {
		l.ClosePeer(path)
	}
}

// activePeer is the peer connection that carries the game, or nil.
func (l *driver) activePeer() *peer {
	for _, p := range l.peers {
		if l.state.Route != 0 && p.route == l.state.Route {
			return p
		}
	}
	return nil
}

func (l *driver) transport() Transport {
	switch wanted := l.config.Transport; {
	case l.state.Moving, l.state.Route == 0 && l.socket == nil, l.ended.Err() != nil:
		return ""
	case l.state.Route == 0:
		return WebSocket
	case l.state.Route == session.Direct:
		return Direct
	case wanted == Any || wanted == Direct:
		return RelayUDP
	default:
		// Only relays of this transport were offered to ICE.
		return wanted
	}
}
