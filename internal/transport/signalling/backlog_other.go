//go:build !linux && !darwin

package signalling

import "net"

// limitBacklog never waits on a system without TCP_NOTSENT_LOWAT.
func limitBacklog(net.Conn) (awaitDrained func() error) {
	return func() error { return nil }
}
