package hostnode

import (
	"sync/atomic"

	"github.com/volley-game/volley/internal/transport/signalling"
)

// currentUplink is the way to the signalling server, whichever connection that is now.
// Nothing waits in it, because a new connection is brought up to date by the rooms.
type currentUplink struct {
	socket atomic.Pointer[signalling.Socket]
}

// send reports whether there is a connection to send by.
func (o *currentUplink) send(m signalling.Message) bool {
	socket := o.socket.Load()
	if socket != nil {
		socket.Send(m)
	}
	return socket != nil
}

// hasCapacity reports whether there is a connection that keeps up with what it is given.
func (o *currentUplink) hasCapacity() bool {
	socket := o.socket.Load()
	return socket != nil && socket.Backlog() < maxUplinkBacklog
}
