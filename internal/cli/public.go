package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

const lookUpEvery, lookUpTimeout = 10 * time.Second, 3 * time.Second

// publicIP is an address that others can send to, or a name for one. The zero value is none.
type publicIP struct {
	address netip.Addr
	name    domain
}

// UnmarshalText takes an empty text for none, as a blank variable gives.
func (p *publicIP) UnmarshalText(text []byte) error {
	address, notIP := netip.ParseAddr(string(text))
	switch {
	case notIP == nil && !address.IsUnspecified() && !address.IsMulticast():
		p.address = address.Unmap()
	// No name ends in a digit, so such a text is a mistyped address.
	case notIP == nil, p.name.UnmarshalText(text) != nil, endsInDigit(string(p.name)):
		return fmt.Errorf("%q is not a machine's IP address or name, such as 203.0.113.7 or home.example.org", text)
	}
	return nil
}

func endsInDigit(text string) bool {
	return text != "" && '0' <= text[len(text)-1] && text[len(text)-1] <= '9'
}

func (p publicIP) given() bool { return p != publicIP{} }

// followedName keeps a name's address up to date, so that nothing waits for the DNS.
type followedName struct {
	name   string
	lookUp func(ctx context.Context, network, name string) ([]netip.Addr, error)
	log    *slog.Logger

	mu     sync.Mutex // guards latest
	latest netip.Addr
}

func newFollowedName(name string, log *slog.Logger) *followedName {
	return &followedName{name: name, lookUp: net.DefaultResolver.LookupNetIP, log: log}
}

// address is the last that the name has had. It is zero if there has been none, or no name.
func (n *followedName) address() netip.Addr {
	if n == nil {
		return netip.Addr{}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.latest
}

// refresh keeps the last address if the lookup fails, or if that is still one of several.
func (n *followedName) refresh(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTimeout)
	defer cancel()
	found, err := n.lookUp(ctx, "ip", n.name)
	if err != nil {
		n.log.Debug("cannot look the server's name up", "error", err)
	}
	var v4, v6 []netip.Addr
	for _, address := range found {
		switch address = address.Unmap(); {
		case !address.IsGlobalUnicast():
			// Debian's hosts file gives a machine's own name a loopback address.
		case address.Is4():
			v4 = append(v4, address)
		default:
			v6 = append(v6, address)
		}
	}
	// IPv4 is where NAT is.
	best := v4
	if len(best) == 0 {
		best = v6
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(best) > 0 && !slices.Contains(best, n.latest) {
		n.latest = best[0]
	}
}

func (n *followedName) Run(ctx context.Context) error {
	async.Every(ctx, lookUpEvery, func() { n.refresh(ctx) })
	return nil
}

func isPublicIPv4(address netip.Addr) bool {
	return address.Is4() && ipclass.NewPolicy(nil).Allows(address)
}

// standsFor reports whether the address of --domain is worth advertising for a machine. It may be a CDN's, so it
// never displaces a public address that the machine has itself.
func standsFor(named netip.Addr, own []netip.Addr) bool {
	behindNAT := slices.ContainsFunc(own, netip.Addr.Is4) && !slices.ContainsFunc(own, isPublicIPv4)
	return named.Is4() && !named.IsPrivate() && (behindNAT || slices.Contains(own, named))
}
