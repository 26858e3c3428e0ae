package turn

import (
	"net/netip"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// routes is the relay's address policy. A signature shows only that a host gave
// an address as its own, so it is not enough to open a private network.
type routes struct {
	// own is the address at which hosts reach allocations.
	own       netip.Addr
	shortcuts map[netip.AddrPort]netip.AddrPort
	policy    ipclass.Policy
}

func newRoutes(config *Config) *routes {
	r := &routes{own: config.Address, shortcuts: map[netip.AddrPort]netip.AddrPort{}, policy: ipclass.NewPolicy(config.AllowedHosts)}
	for advertised, local := range config.Shortcuts {
		r.shortcuts[ipclass.Unmapped(advertised)] = ipclass.Unmapped(local)
	}
	return r
}

// to says where a host's packets go, and whether they may.
func (r *routes) to(host netip.AddrPort) (route netip.AddrPort, allowed bool) {
	host = ipclass.Unmapped(host)
	if local, builtIn := r.shortcuts[host]; builtIn {
		return local, true
	}
	return host, r.policy.Allows(host.Addr())
}
