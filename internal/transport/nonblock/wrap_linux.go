//go:build !race

package nonblock

import "net"

// Wrap returns a connection that behaves as the one given. Anything but TCP is left as it is.
func Wrap(c net.Conn) net.Conn { return wrapTCP(c) }
