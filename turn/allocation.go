package turn

import (
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
)

// allocation is a relay socket that talks to one host. The policy lives here
// because a TURN permission names no port (RFC 8656, section 9), so it would
// open every port of the host's machine.
type allocation struct {
	*net.UDPConn
	// host is the address that the player knows, and route is where that leads.
	host, route netip.AddrPort
	hostAddr    net.Addr
	// strays counts packets dropped for being to or from anyone else.
	strays  atomic.Uint64
	release func()
}

func newAllocation(socket *net.UDPConn, host, route netip.AddrPort, release func(*allocation)) *allocation {
	a := &allocation{UDPConn: socket, host: unmapped(host), route: unmapped(route), hostAddr: net.UDPAddrFromAddrPort(host)}
	a.release = sync.OnceFunc(func() { release(a) })
	return a
}

// WriteTo drops a packet for anyone else without an error, as a firewall does:
// browsers try every address that the host has.
func (a *allocation) WriteTo(packet []byte, to net.Addr) (int, error) {
	if peer, ok := to.(*net.UDPAddr); !ok || unmapped(peer.AddrPort()) != a.host {
		a.strays.Add(1)
		return len(packet), nil
	}
	return a.WriteToUDPAddrPort(packet, a.route)
}

// ReadFrom waits for a packet from the host.
func (a *allocation) ReadFrom(packet []byte) (int, net.Addr, error) {
	for {
		n, from, err := a.ReadFromUDPAddrPort(packet)
		if err != nil {
			return 0, nil, err
		}
		if unmapped(from) == a.route {
			return n, a.hostAddr, nil
		}
		a.strays.Add(1)
	}
}

// Close gives the port and the quota back.
func (a *allocation) Close() error {
	err := a.UDPConn.Close()
	a.release()
	return err
}

// unmapped gives an IPv4 address one spelling, whichever kind of socket saw it.
func unmapped(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
