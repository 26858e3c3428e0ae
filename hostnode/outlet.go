package hostnode

import (
	"sync/atomic"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// outlet is the way to the signalling server, whichever connection that is now.
// Nothing waits in it, because a new connection is brought up to date by the rooms.
type outlet struct {
	socket atomic.Pointer[signalling.Socket]
}

// tell reports whether there is a connection to send by.
func (o *outlet) tell(m signalling.Message) bool {
	socket := o.socket.Load()
	if socket != nil {
		socket.Send(m)
	}
	return socket != nil
}

// clear reports whether there is a connection that keeps up with what it is given.
func (o *outlet) clear() bool {
	socket := o.socket.Load()
	return socket != nil && socket.Backlog() < maxUplinkBacklog
}
