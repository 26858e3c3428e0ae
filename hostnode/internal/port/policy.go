package port

import (
	"encoding/binary"
	"net"
	"net/netip"
	"slices"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// SendPolicy is where a host may send the first packet: public addresses, its own subnets and listed ranges.
type SendPolicy struct {
	policy     ipclass.Policy
	broadcasts []netip.Addr
}

// NewSendPolicy takes the subnets of the machine's interfaces, each with the machine's
// address in it, and keeps those that the socket serves players on.
func NewSendPolicy(interfaces []netip.Prefix, bound netip.Addr, advertised []netip.AddrPort, listed []netip.Prefix) SendPolicy {
	var p SendPolicy
	allowed := slices.Clone(listed)
	for _, subnet := range interfaces {
		own := subnet.Addr()
		if own.Is4() && subnet.Bits() < 31 {
			p.broadcasts = append(p.broadcasts, broadcastOf(subnet))
		}
		// Every machine has these two, and keeps services there that trust their callers.
		inward := own.IsLoopback() || own.IsLinkLocalUnicast()
		named := own == bound || slices.ContainsFunc(advertised, func(a netip.AddrPort) bool { return a.Addr() == own })
		if named || bound.IsUnspecified() && !inward {
			allowed = append(allowed, subnet)
		}
	}
	p.policy = ipclass.NewPolicy(allowed)
	return p
}

func (p SendPolicy) allows(ip netip.Addr) bool {
	return p.policy.Allows(ip) && !slices.Contains(p.broadcasts, ip.Unmap())
}

func broadcastOf(subnet netip.Prefix) netip.Addr {
	b := subnet.Addr().As4()
	binary.BigEndian.PutUint32(b[:], binary.BigEndian.Uint32(b[:])|^uint32(0)>>subnet.Bits())
	return netip.AddrFrom4(b)
}

// InterfaceSubnets is empty on a machine that will not tell. Its neighbours then
// get replies only, which is enough to connect.
func InterfaceSubnets() (subnets []netip.Prefix) {
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		if subnet, err := netip.ParsePrefix(address.String()); err == nil {
			subnets = append(subnets, subnet)
		}
	}
	return subnets
}
