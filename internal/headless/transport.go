package headless

import (
	"errors"

	"github.com/volley-game/volley/internal/session"
)

// Transport is how a player's packets travel. Whichever is chosen, the WebSocket carries
// them until it opens, and whenever it fails.
type Transport string

// Transports.
const (
	Direct    Transport = "direct"
	RelayUDP  Transport = "relay"
	RelayTCP  Transport = "relay-tcp"
	RelayTLS  Transport = "relay-tls"
	WebSocket Transport = "websocket"
	// Any takes the best path that works, as a browser does. Its path is RelayUDP for any relay.
	Any Transport = "any"
)

// ErrNotOffered is why a player cannot join by a transport that the server does without.
var ErrNotOffered = errors.New("the server does not offer the transport")

func (t Transport) routes() session.Routes {
	switch t {
	case WebSocket:
		return 0
	case Direct:
		return session.Direct
	case Any:
		return session.Direct | session.Relay
	default:
		return session.Relay
	}
}

// needsPeer reports whether a player has not got what it asked for while on the WebSocket.
func (t Transport) needsPeer() bool { return t != WebSocket && t != Any }
