//go:build linux

package tunlink

import (
	"maps"
	"net/netip"
	"slices"
	"sync"
)

// firstPort is the first that a router hands out.
const firstPort = 10_000

// router is the NAT of a link. It gives each of the players' sockets one port for all
// destinations, and lets in whatever comes to such a port. The address stays as it is,
// which no end can tell from a translated one.
type router struct {
	servers netip.Prefix

	mu sync.Mutex // guards the fields below
	// address is the players' present one.
	address netip.Addr
	// outside gives the port that a socket is seen at, and inside is its inverse.
	outside, inside map[socket]uint16
	nextPort        uint16
}

type socket struct {
	protocol Protocol
	port     uint16
}

func newRouter(address netip.Addr) *router {
	return &router{
		servers: netip.MustParsePrefix(ServerSubnet), address: address,
		outside: map[socket]uint16{}, inside: map[socket]uint16{}, nextPort: firstPort,
	}
}

// outbound translates a packet of the players, and reports whether it passes. The
// browser's own chatter does not, as it leads nowhere.
func (r *router) outbound(p packet) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.address(source) != r.address || !r.servers.Contains(p.address(destination)) {
		return false
	}
	from := socket{p.protocol(), p.port(source)}
	if _, mapped := r.outside[from]; !mapped {
		r.outside[from] = r.nextPort
		r.inside[socket{from.protocol, r.nextPort}] = from.port
		r.nextPort++
	}
	p.setPort(source, r.outside[from])
	return true
}

// inbound translates a packet for the players, and reports whether it passes.
func (r *router) inbound(p packet) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	port, mapped := r.inside[socket{p.protocol(), p.port(destination)}]
	if !mapped || p.address(destination) != r.address {
		return false
	}
	p.setPort(destination, port)
	return true
}

func (r *router) forget(protocols []Protocol) {
	r.mu.Lock()
	defer r.mu.Unlock()
	chosen := func(s socket, _ uint16) bool { return slices.Contains(protocols, s.protocol) }
	maps.DeleteFunc(r.outside, chosen)
	maps.DeleteFunc(r.inside, chosen)
}

// renumber moves on to the players' next address. Nothing passes from or to the old one.
func (r *router) renumber() (old, next netip.Addr) {
	r.mu.Lock()
	defer r.mu.Unlock()
	old, r.address = r.address, r.address.Next()
	return old, r.address
}
