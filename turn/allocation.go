package turn

import (
	"net"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/datagram"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// packetCost is charged for each packet besides its bytes, so that a cap on bandwidth also bounds their number.
const packetCost = 64

// allocation is a relay socket that talks to its room's host and to its room's
// other allocations. The policy lives here because a TURN permission names no port
// (RFC 8656, section 9), so it would open every port of the host's machine.
type allocation struct {
	*net.UDPConn
	allocator *allocator
	id        playerID
	quota     *playerQuota
	// host is the address that the player knows, and route is where that leads.
	// Both are zero when the relay reaches no host for this allocation.
	host, route netip.AddrPort
	hostAddr    net.Addr
	// internal is where other allocations send to this one, and relayed is where their
	// clients believe that they do.
	internal netip.AddrPort
	relayed  net.Addr
	channels atomic.Int32
	release  func()
}

// WriteTo drops a packet for anyone else without an error, as a firewall does.
func (a *allocation) WriteTo(packet []byte, to net.Addr) (int, error) {
	target := ipclass.Endpoint(to)
	if a.host.IsValid() && target == a.host {
		if !a.charge(len(packet), a.quota.up, a.allocator.metrics.bytesUp) {
			return len(packet), nil
		}
		return a.WriteToUDPAddrPort(packet, a.route)
	}
	sibling := a.sibling(target, a.relayIP())
	if sibling == nil || !a.chargeSibling(sibling, len(packet)) {
		return len(packet), nil
	}
	return a.WriteToUDPAddrPort(packet, sibling.internal)
}

// ReadFrom waits for a packet from the host, or from another allocation, where it has already been charged.
func (a *allocation) ReadFrom(packet []byte) (int, net.Addr, error) {
	var failures datagram.Failures
	for {
		n, from, err := a.ReadFromUDPAddrPort(packet)
		if failures.Retry(err) {
			continue
		}
		if err != nil {
			return 0, nil, err
		}
		from = ipclass.Unmapped(from)
		if from == a.route {
			if a.charge(n, a.quota.down, a.allocator.metrics.bytesDown) {
				return n, a.hostAddr, nil
			}
		} else if sibling := a.sibling(from, a.internal.Addr()); sibling != nil {
			return n, sibling.relayed, nil
		}
	}
}

// relayIP is the address that the relay had when it made the allocation.
func (a *allocation) relayIP() netip.Addr { return ipclass.Endpoint(a.relayed).Addr() }

// sibling finds the allocation of the same room at an address, given the IP address
// that the relay goes by. Finding none counts as a stray packet.
func (a *allocation) sibling(at netip.AddrPort, relay netip.Addr) *allocation {
	if at.Addr() == relay {
		if other := a.allocator.at(at.Port()); other != nil && other != a && other.id.room == a.id.room {
			return other
		}
	}
	a.allocator.metrics.strays.Inc()
	return nil
}

// chargeSibling charges the player at either end and never the host, whose one
// allocation may serve a hundred of them.
func (a *allocation) chargeSibling(sibling *allocation, size int) bool {
	if a.id.player == credential.HostPlayer {
		return a.charge(size, sibling.quota.down, a.allocator.metrics.bytesDown)
	}
	return a.charge(size, a.quota.up, a.allocator.metrics.bytesUp)
}

// charge takes a packet's cost from the player's limiter and then the relay's, so that a player over its cap costs
// the others nothing.
func (a *allocation) charge(size int, limiter *rate.Limiter, relayed prometheus.Counter) bool {
	now := time.Now()
	if !limiter.AllowN(now, size+packetCost) || !a.allocator.bandwidth.AllowN(now, size+packetCost) {
		a.allocator.metrics.overBandwidth.Inc()
		return false
	}
	relayed.Add(float64(size))
	return true
}

// Close gives the quotas back, and then the port, which a stranger may get next.
func (a *allocation) Close() error {
	a.release()
	return a.UDPConn.Close()
}
