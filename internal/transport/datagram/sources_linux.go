package datagram

import (
	"net"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// maxPeers is above what a full host or relay serves. A peer that is forgotten is learnt again from its next packet.
const maxPeers = 1 << 15

// sources remembers which of the machine's addresses each peer last wrote to. A nil one remembers nothing.
type sources struct {
	peers *lru.Cache[netip.AddrPort, source]
}

// source is an address, and the control message that sends from it.
type source struct {
	address netip.Addr
	control []byte
}

// newSources is nil for a socket that has only one address, or whose system will not name destinations.
func newSources(conn *net.UDPConn) *sources {
	bound := ipclass.Endpoint(conn.LocalAddr()).Addr()
	if !bound.IsUnspecified() {
		return nil
	}
	var err error
	if bound.Is4() {
		err = ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst, true)
	} else {
		// A socket of both versions names an IPv4 destination in its mapped form.
		err = ipv6.NewPacketConn(conn).SetControlMessage(ipv6.FlagDst, true)
	}
	if err != nil {
		return nil
	}
	peers, _ := lru.New[netip.AddrPort, source](maxPeers) // New fails only for a size below 1.
	return &sources{peers}
}

// note takes the control message that came with a peer's packet.
func (s *sources) note(peer netip.AddrPort, control []byte) {
	if s == nil {
		return
	}
	peer, address := ipclass.Unmapped(peer), destinationIn(control)
	if known, _ := s.peers.Get(peer); address.IsValid() && known.address != address {
		s.peers.Add(peer, source{address, sendingFrom(address)})
	}
}

// towards is the control message for a packet to a peer, or nil for one who has not written.
func (s *sources) towards(peer netip.AddrPort) []byte {
	if s == nil {
		return nil
	}
	known, _ := s.peers.Peek(ipclass.Unmapped(peer))
	return known.control
}

// destinationIn reads an in_pktinfo or an in6_pktinfo: see ip(7) and ipv6(7). Package ipv6 would allocate for each packet.
func destinationIn(control []byte) netip.Addr {
	if len(control) < unix.SizeofCmsghdr {
		return netip.Addr{}
	}
	header, info, _, err := unix.ParseOneSocketControlMessage(control)
	switch {
	case err != nil:
	case header.Level == unix.SOL_IP && header.Type == unix.IP_PKTINFO && len(info) >= unix.SizeofInet4Pktinfo:
		return netip.AddrFrom4([4]byte(info[4:]))
	case header.Level == unix.SOL_IPV6 && header.Type == unix.IPV6_PKTINFO && len(info) >= unix.SizeofInet6Pktinfo:
		return netip.AddrFrom16([16]byte(info))
	}
	return netip.Addr{}
}

// sendingFrom names no interface, so the routing table still chooses that.
func sendingFrom(address netip.Addr) []byte {
	if address.Is4() {
		return unix.PktInfo4(&unix.Inet4Pktinfo{Spec_dst: address.As4()})
	}
	return unix.PktInfo6(&unix.Inet6Pktinfo{Addr: address.As16()})
}
