//go:build linux || darwin

package signalling

import (
	"net"
	"time"

	"golang.org/x/sys/unix"
)

// limitBacklog returns a function that waits until the kernel holds no unsent
// byte of a connection. Go has already turned Nagle's algorithm off.
//
// TCP_NOTSENT_LOWAT alone is not enough: a small write never blocks while it can
// join the last unsent segment, which holds seconds of snapshots. Polling obeys it.
func limitBacklog(conn net.Conn) (awaitDrained func() error) {
	never := func() error { return nil }
	tcp, ok := layer[*net.TCPConn](conn)
	if !ok {
		return never
	}
	raw, err := tcp.SyscallConn()
	if err != nil {
		return never
	}
	var refused error
	err = raw.Control(func(fd uintptr) {
		refused = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_NOTSENT_LOWAT, 1)
	})
	if err != nil || refused != nil {
		return never
	}
	var drained bool
	look := func(fd uintptr) { drained = writable(fd) }
	return func() error {
		if err := raw.Control(look); err != nil || drained {
			return err
		}
		// A pong may have left its own short deadline behind.
		if err := tcp.SetWriteDeadline(time.Now().Add(silenceTimeout)); err != nil {
			return err
		}
		return raw.Write(writable)
	}
}
