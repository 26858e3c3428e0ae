// Package nonblock makes a TCP connection cheaper for many small messages.
//
// Go's sockets never block in the kernel, yet it warns its scheduler of every read and write as if they might. In a
// process that sleeps between packets, each warning wakes the runtime's monitor thread, which then polls every 20 µs
// until the process sleeps again. These connections make the same system calls without the warning, and wait for
// the network as any other does. The package must not import any other of this module.
package nonblock

import "net"

// Listener accepts connections that have been through [Wrap].
type Listener struct{ net.Listener }

// Accept implements net.Listener.
func (l Listener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return Wrap(conn), nil
}
