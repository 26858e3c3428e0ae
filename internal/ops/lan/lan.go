// Package lan finds the addresses at which other machines reach this one. It must
// not import any other package of this module.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Interface is one network interface.
type Interface struct {
	Name      string
	Up        bool
	Addresses []netip.Addr
}

// Addresses is [Choose] for this machine as it is now.
func Addresses() []netip.Addr {
	return Choose(interfaces(), sourceTowards("203.0.113.1:9"), sourceTowards("[2001:db8::1]:9"))
}

// Choose lists the addresses that others may reach: those of the default routes first, IPv4 before IPv6, and those
// of bridges for containers and virtual machines last. It takes one IPv6 address only, because a socket on every
// interface replies from the one that the system prefers, whichever of its many was written to.
func Choose(interfaces []Interface, defaultRoutes ...netip.Addr) []netip.Addr {
	var chosen []netip.Addr
	rank := map[netip.Addr]int{}
	for _, in := range interfaces {
		for _, address := range in.Addresses {
			address = address.Unmap()
			if !in.Up || !address.IsGlobalUnicast() || slices.Contains(chosen, address) {
				continue
			}
			chosen = append(chosen, address)
			if isBridge(in.Name) {
				rank[address] = 1
			}
		}
	}
	for _, address := range defaultRoutes {
		rank[address] = -1
	}
	slices.SortStableFunc(chosen, func(a, b netip.Addr) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), cmp.Compare(a.BitLen(), b.BitLen()))
	})
	if i := slices.IndexFunc(chosen, netip.Addr.Is6); i >= 0 {
		chosen = append(chosen[:i+1], slices.DeleteFunc(chosen[i+1:], netip.Addr.Is6)...)
	}
	return chosen
}

func isBridge(name string) bool {
	prefixes := []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "cni", "podman", "lxc", "lxd"}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) })
}

// interfaces leaves out what the system will not tell, as a sandbox may not.
func interfaces() (found []Interface) {
	all, _ := net.Interfaces()
	for _, in := range all {
		addresses, _ := in.Addrs()
		entry := Interface{Name: in.Name, Up: in.Flags&net.FlagUp != 0 && in.Flags&net.FlagRunning != 0}
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				entry.Addresses = append(entry.Addresses, prefix.Addr())
			}
		}
		found = append(found, entry)
	}
	return found
}

// sourceTowards asks the system which address it would send from. Connecting a UDP
// socket sends nothing, and the far addresses are reserved for documentation.
func sourceTowards(far string) netip.Addr {
	conn, err := net.Dial("udp", far)
	if err != nil {
		return netip.Addr{}
	}
	defer conn.Close()
	return conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}
