//go:build !linux

package datagram

import "net"

// newBatched is always nil here, where no system call takes several packets.
func newBatched(*net.UDPConn) Shared { return nil }
