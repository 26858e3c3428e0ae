//go:build linux

package tunlink

import (
	"encoding/binary"
	"net/netip"
)

// Protocol is an IP protocol number.
type Protocol uint8

// The protocols that a link carries.
const (
	TCP Protocol = 6
	UDP Protocol = 17
)

// Offsets in the IPv4 header (RFC 791).
const (
	fragmentOffset = 6
	protocolOffset = 9
	addressOffset  = 12
	leastIPHeader  = 20
)

// checksumOffset is where each protocol's header has its checksum (RFC 9293, RFC 768).
func (p Protocol) checksumOffset() int {
	if p == TCP {
		return 16
	}
	return 6
}

// end is one end of a packet's way. Headers give the source first.
type end int

const (
	source end = iota
	destination
)

// packet is an IPv4 packet that has a TCP or UDP header.
type packet []byte

// parsePacket refuses any other packet, and so all fragments but the first.
func parsePacket(data []byte) (_ packet, ok bool) {
	const offsetBits = 1<<13 - 1
	if len(data) < leastIPHeader || data[0]>>4 != 4 || binary.BigEndian.Uint16(data[fragmentOffset:])&offsetBits != 0 {
		return nil, false
	}
	p := packet(data)
	return p, (p.protocol() == TCP || p.protocol() == UDP) && len(p) >= p.headerSize()+p.protocol().checksumOffset()+2
}

func (p packet) protocol() Protocol { return Protocol(p[protocolOffset]) }

func (p packet) headerSize() int { return 4 * int(p[0]&0xf) }

func (p packet) address(e end) netip.Addr {
	return netip.AddrFrom4([4]byte(p[addressOffset+4*e:]))
}

func (p packet) port(e end) uint16 { return binary.BigEndian.Uint16(p[p.headerSize()+2*int(e):]) }

// setPort also corrects the checksum, by equation 3 of RFC 1624.
func (p packet) setPort(e end, port uint16) {
	checksum := p[p.headerSize()+p.protocol().checksumOffset():]
	sum := uint32(^binary.BigEndian.Uint16(checksum)) + uint32(^p.port(e)) + uint32(port)
	for sum > 0xffff {
		sum = sum&0xffff + sum>>16
	}
	binary.BigEndian.PutUint16(checksum, ^uint16(sum))
	binary.BigEndian.PutUint16(p[p.headerSize()+2*int(e):], port)
}
