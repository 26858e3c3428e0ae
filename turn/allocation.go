package turn

import (
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/ipclass"
)

// packetCost is charged for each packet besides its bytes, so that a cap on
// bandwidth also bounds their number.
const packetCost = 64

// allocation is a relay socket that talks to one host. The policy lives here
// because a TURN permission names no port (RFC 8656, section 9), so it would
// open every port of the host's machine.
type allocation struct {
	*net.UDPConn
	allocator *allocator
	seat      *seat
	// host is the address that the player knows, and route is where that leads.
	host, route netip.AddrPort
	hostAddr    net.Addr
	channels    atomic.Int32
	release     func()
}

// WriteTo drops a packet for anyone else without an error, as a firewall does.
func (a *allocation) WriteTo(packet []byte, to net.Addr) (int, error) {
	if !a.passes(len(packet), ipclass.Endpoint(to) == a.host, a.seat.up) {
		return len(packet), nil
	}
	a.allocator.metrics.bytesUp.Add(float64(len(packet)))
	return a.WriteToUDPAddrPort(packet, a.route)
}

// ReadFrom waits for a packet from the host.
func (a *allocation) ReadFrom(packet []byte) (int, net.Addr, error) {
	for {
		n, from, err := a.ReadFromUDPAddrPort(packet)
		if err != nil {
			return 0, nil, err
		}
		if a.passes(n, ipclass.Unmapped(from) == a.route, a.seat.down) {
			a.allocator.metrics.bytesDown.Add(float64(n))
			return n, a.hostAddr, nil
		}
	}
}

// passes charges the seat first, so that one over its cap costs the others nothing.
func (a *allocation) passes(size int, withHost bool, seat *rate.Limiter) bool {
	switch now := time.Now(); {
	case !withHost:
		a.allocator.metrics.strays.Inc()
	case !seat.AllowN(now, size+packetCost) || !a.allocator.bandwidth.AllowN(now, size+packetCost):
		a.allocator.metrics.overBandwidth.Inc()
	default:
		return true
	}
	return false
}

// Close gives the port and the quotas back.
func (a *allocation) Close() error {
	err := a.UDPConn.Close()
	a.release()
	return err
}
