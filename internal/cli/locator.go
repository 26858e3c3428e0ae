package cli

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
)

const locateEvery = 2 * time.Second

// locator works out where the machine is reached, and tells the services when that changes.
type locator struct {
	// given is --public-ip. named follows its name, or else that of --domain. It and router may be nil.
	given  publicIP
	named  *followedName
	router *homeRouter
	lan    func() []netip.Addr
	log    *slog.Logger

	// told is what the followers last had.
	told      reach
	followers []func(reach) error
}

// locate takes the public address from --public-ip, or else from the router, or else from --domain.
func (l *locator) locate() reach {
	r := reach{public: l.given.address, name: string(l.given.name), lan: l.lan()}
	named, routed := l.named.address(), l.router.address()
	switch {
	case l.given.given():
		r.public = cmp.Or(r.public, named, routed)
	case routed.IsValid():
		r.public, r.inferred = routed, true
	case standsFor(named, r.lan):
		r.public, r.inferred = named, true
	}
	return r
}

// follow has a service told of each change. Call it before Run.
func (l *locator) follow(moved func(reach) error) { l.followers = append(l.followers, moved) }

func (l *locator) Run(ctx context.Context) error {
	async.Every(ctx, locateEvery, func() {
		now := l.locate()
		if now.public == l.told.public && slices.Equal(now.lan, l.told.lan) {
			return
		}
		l.told = now
		for _, moved := range l.followers {
			if err := moved(now); err != nil {
				l.log.Warn("cannot advertise the new address", "error", err)
			}
		}
		l.log.Info("the machine's addresses have changed", "addresses", now.all(netip.IPv6Unspecified()))
	})
	return nil
}

// followName looks a name up once, for the banner, and from then on in the background.
func (s *setup) followName(ctx context.Context, name domain) {
	s.locator.named = newFollowedName(string(name), s.log)
	s.locator.named.refresh(ctx)
	s.background = append(s.background, s.locator.named)
}

// locate settles what the services start with.
func (s *setup) locate(ctx context.Context, f *serverFlags) {
	s.locator.given = f.PublicIP
	if name := f.PublicIP.name; name != "" {
		s.followName(ctx, name)
		if !s.locator.named.address().IsValid() {
			s.banner.warn("--public-ip: " + string(name) + " has no address yet. It is advertised as soon as it has one.")
		}
	} else if f.impliedName != "" && !f.PublicIP.given() {
		s.followName(ctx, f.impliedName)
	}
	if f.PortForward {
		s.locator.router = findHomeRouter(ctx, s.log)
	}
	s.reach = s.locator.locate()
	s.locator.told = s.reach
	s.background = append(s.background, &s.locator)
}
