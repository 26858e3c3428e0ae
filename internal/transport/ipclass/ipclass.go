// Package ipclass says which IP addresses a stranger may make a server send to, and which of them count as one
// client. Its functions are pure. It must not import any other package of this module.
package ipclass

import (
	"net"
	"net/netip"
	"slices"
)

// Policy is where packets may go: to the public internet, and to listed ranges.
type Policy struct{ listed, special []netip.Prefix }

// NewPolicy opens the listed ranges, private or not.
func NewPolicy(listed []netip.Prefix) Policy {
	return Policy{listed: slices.Clone(listed), special: specialRanges()}
}

// specialRanges are those that RFC 6890 and its updates keep off the public
// internet. IPv6 needs only the ones inside 2000::/3.
func specialRanges() (ranges []netip.Prefix) {
	for _, text := range []string{
		"0.0.0.0/8",       // this network
		"10.0.0.0/8",      // private
		"100.64.0.0/10",   // carrier-grade NAT
		"127.0.0.0/8",     // loopback
		"169.254.0.0/16",  // link-local, where clouds keep their metadata
		"172.16.0.0/12",   // private
		"192.0.0.0/24",    // protocol assignments
		"192.0.2.0/24",    // documentation
		"192.88.99.0/24",  // 6to4 relays
		"192.168.0.0/16",  // private
		"198.18.0.0/15",   // benchmarks
		"198.51.100.0/24", // documentation
		"203.0.113.0/24",  // documentation
		"240.0.0.0/4",     // reserved
		"2001::/23",       // protocol assignments, and Teredo, which embeds IPv4
		"2001:db8::/32",   // documentation
		"2002::/16",       // 6to4, which embeds IPv4
		"3fff::/20",       // documentation
	} {
		ranges = append(ranges, netip.MustParsePrefix(text))
	}
	return ranges
}

// Allows reports whether packets may go to an address. No list opens one that
// stands for many machines, or for none.
func (p Policy) Allows(address netip.Addr) bool {
	address = plain(address)
	if !address.IsValid() || address.IsUnspecified() || address.IsMulticast() || address == netip.AddrFrom4([4]byte{255, 255, 255, 255}) {
		return false
	}
	return Within(p.listed, address) || p.public(address)
}

func (p Policy) public(address netip.Addr) bool {
	if address.Is6() {
		b := address.As16()
		// Outside 2000::/3 lie loopback, local and link-local addresses, and the
		// NAT64, translated and compatible forms of IPv4.
		globalUnicast := b[0]&0xe0 == 0x20
		// ISATAP embeds IPv4 under any prefix (RFC 5214, section 6.1).
		isatap := b[8]&^0x03 == 0 && b[9] == 0 && b[10] == 0x5e && b[11] == 0xfe
		if !globalUnicast || isatap {
			return false
		}
	}
	return !Within(p.special, address)
}

// Within reports whether any of the ranges holds an address, however it is spelt.
func Within(ranges []netip.Prefix, address netip.Addr) bool {
	address = plain(address)
	return slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(address) })
}

// Client is whom a limit by address applies to.
type Client netip.Addr

// ClientAt counts an IPv6 /64 as one client, because one subscriber has all of it.
func ClientAt(address netip.Addr) Client {
	address = plain(address)
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return Client(address)
}

// Endpoint is a UDP or TCP address with one spelling for IPv4, whichever kind of
// socket saw it. Any other address gives the zero value.
func Endpoint(address net.Addr) netip.AddrPort {
	if ip, ok := address.(interface{ AddrPort() netip.AddrPort }); ok {
		return Unmapped(ip.AddrPort())
	}
	return netip.AddrPort{}
}

// Unmapped turns an IPv4-mapped address into IPv4.
func Unmapped(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}

func plain(address netip.Addr) netip.Addr { return address.Unmap().WithZone("") }
