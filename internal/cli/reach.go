package cli

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"

	"github.com/volley-game/volley/internal/transport/ipclass"
)

// reach works out which addresses to advertise for a listener.
type reach struct {
	public netip.Addr
	// name is what links call the public address, if that follows one.
	name string
	// inferred says that nobody gave the public address, so it only adds to the others.
	inferred bool
	// lan lists the machine's addresses, best first.
	lan []netip.Addr
}

func localhost() netip.Addr { return netip.AddrFrom4([4]byte{127, 0, 0, 1}) }

// all lists the addresses of a listener, best first. Loopback is a last resort.
func (r reach) all(bound netip.Addr) []netip.Addr {
	switch {
	case bound.IsUnspecified():
	case !r.inferred:
		return []netip.Addr{cmp.Or(r.public, bound)}
	case bound.Is4() && bound.IsPrivate():
		return []netip.Addr{r.public, bound}
	default:
		return []netip.Addr{bound}
	}
	// Players on the same network keep the short way, which needs no hairpin route.
	addresses := slices.DeleteFunc(slices.Clone(r.lan), func(a netip.Addr) bool { return a == r.public })
	if r.public.IsValid() {
		addresses = slices.Insert(addresses, 0, r.public)
	}
	if len(addresses) == 0 {
		return []netip.Addr{localhost()}
	}
	return addresses
}

// best is the one address to give out for a listener.
func (r reach) best(bound netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(r.all(bound.Addr())[0], bound.Port())
}

// fromHere is how this machine reaches its own listener.
func fromHere(bound netip.AddrPort) netip.AddrPort {
	if bound.Addr().IsUnspecified() {
		return netip.AddrPortFrom(localhost(), bound.Port())
	}
	return bound
}

// fromRelay is how the relay reaches the host node beside it, with no hairpin route. A host on every interface
// replies from the address that the relay's packets come from, so that is the one to send to.
func (r reach) fromRelay(host netip.AddrPort, relay netip.Addr) netip.AddrPort {
	switch {
	case !host.Addr().IsUnspecified():
		return host
	case !relay.IsUnspecified():
		return netip.AddrPortFrom(relay, host.Port())
	case slices.Contains(r.lan, r.public):
		return r.best(host)
	}
	// An allocation is of the family that is advertised first.
	own := reach{lan: r.lan}.all(host.Addr())
	i := slices.IndexFunc(own, func(a netip.Addr) bool { return a.Is4() == r.best(host).Addr().Is4() })
	return netip.AddrPortFrom(own[max(i, 0)], host.Port())
}

func pageURL(address netip.AddrPort) string { return "http://" + address.String() }

// page is the link to the page at one of a listener's addresses.
func (r reach) page(at netip.AddrPort) string {
	if r.name != "" && at.Addr() == r.public {
		return "http://" + hostPort(r.name, at.Port())
	}
	return pageURL(at)
}

// links lists the page's addresses: the one for this machine, then those to share, best first.
func (r reach) links(bound netip.AddrPort) (local string, shared []line) {
	local = pageURL(bound)
	if bound.Addr().IsUnspecified() {
		local = "http://localhost:" + strconv.Itoa(int(bound.Port()))
	}
	for _, address := range r.all(bound.Addr()) {
		url := r.page(netip.AddrPortFrom(address, bound.Port()))
		switch {
		case address.IsLoopback():
		case address == r.public, address.Is4() && ipclass.NewPolicy(nil).Allows(address):
			shared = append(shared, line{"Public", url})
		case address.Is6():
			shared = append(shared, line{"IPv6", url})
		default:
			shared = append(shared, line{"LAN", url})
		}
	}
	return local, shared
}
