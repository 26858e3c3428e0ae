//go:build !linux || race

package nonblock

import "net"

// Wrap leaves a connection as it is. Only Linux takes system calls directly, and the race detector learns from
// package syscall that a write comes before its read.
func Wrap(c net.Conn) net.Conn { return c }
