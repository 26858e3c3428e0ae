package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/ops/certs"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/sharedtls"
	"github.com/volley-game/volley/signal"
)

type webFlags struct {
	Listen         string    `placeholder:"ADDRESS" help:"The TCP address of the page and signalling. The default is :8080, or :443 with TLS. PORT sets the default's port."`
	PublicURL      publicURL `placeholder:"URL" help:"The address that players open, when it is a proxy's. It may have a sub-path."`
	TrustedProxies ranges    `placeholder:"RANGES" help:"The proxies whose forwarded headers count, such as 127.0.0.1,10.0.0.0/8."`
	ProxyHops      int       `default:"1" help:"How many addresses the trusted proxy appends to X-Forwarded-For: 2 where it adds its own, as Fly.io does."`
	EmbedOrigins   []string  `placeholder:"ORIGINS" help:"The other sites that may embed or frame the game, such as https://example.org."`
	NATS           secret    `name:"nats" placeholder:"URL" help:"Shares rooms and hosts with the other servers on this NATS, such as nats://10.0.0.5:4222."`
	CreatePassword secret    `placeholder:"PASSWORD" help:"Needed to make a room. Invite links work without it."`
	AdminToken     secret    `placeholder:"TOKEN" help:"Opens /admin. The default is made at the first start, and kept in --state-dir."`
}

type signalCommand struct {
	webFlags
	serverFlags
	tlsFlags
	HostToken  secret   `required:"" help:"The token that host nodes register with."`
	TurnURL    []string `placeholder:"URL" help:"The relay, such as turn:203.0.113.7:3478?transport=udp. Give one for each transport."`
	TurnSecret secret   `help:"The secret that the relay shares, which may be coturn's static-auth-secret."`
}

// Validate is called by kong.
func (c *signalCommand) Validate() error {
	if len(c.TurnURL) > 0 != (c.TurnSecret != "") {
		return errors.New("--turn-url and --turn-secret go together")
	}
	for _, url := range c.TurnURL {
		if headless.TransportOf(url) == "" {
			return fmt.Errorf("--turn-url: %q is not a relay's address, such as turn:203.0.113.7:3478?transport=udp", url)
		}
	}
	return c.check()
}

func (c *signalCommand) Run(ctx context.Context, console console) error {
	return c.run(ctx, console, func(s *setup) ([]service, error) {
		config, _, err := c.configure(s, &c.tlsFlags)
		if err != nil {
			return nil, err
		}
		config.HostToken, config.TURNURLs, config.TURNSecret = string(c.HostToken), c.TurnURL, string(c.TurnSecret)
		s.banner.add("Relay", c.TurnURL...)
		server, err := s.newSignal(config)
		return []service{server}, err
	})
}

func (f *webFlags) address(secure bool) string {
	port := "8080"
	if secure {
		port = "443"
	}
	return listenAddress(cmp.Or(f.Listen, os.Getenv("PORT"), port))
}

// configure also returns the server's identity, which is nil without TLS.
func (f *webFlags) configure(s *setup, tls *tlsFlags) (config signal.Config, id *identity, err error) {
	config = signal.Config{
		Page: s.program.Page, CreatePassword: string(f.CreatePassword), TrustedProxies: f.TrustedProxies, ProxyHops: f.ProxyHops,
		NATS: string(f.NATS), EmbedOrigins: f.EmbedOrigins, Metrics: s.metrics, Logger: s.log,
	}
	for _, g := range s.program.Games {
		config.Entrances = append(config.Entrances, g.Info().Name)
	}
	if config.Listener, err = s.tcp("--listen", f.address(tls.secure())); err != nil {
		return config, nil, err
	}
	tls.setStateFiles(s, &config, f.address(tls.secure()))
	bound := ipclass.Endpoint(config.Listener.Addr())
	s.needsOpen("tcp", bound, "page")
	if id, err = tls.identify(s, bound); err != nil {
		return config, nil, err
	}
	public := f.PublicURL.url
	if id != nil {
		public = cmp.Or(public, secureURL(id.name, bound.Port()))
		// WebSockets need HTTP/1.1, and the page's few files gain little from more.
		config.Listener = id.tlsListener(config.Listener, "http/1.1", certs.ChallengeProtocol, sharedtls.TURNProtocol)
		id.plain.Handle("/", redirectTo(public))
	}
	config.URL = s.announcePage(bound, public, id != nil)
	s.banner.add("Rooms", f.whoMakesRooms())
	tls.setAdminToken(s, &config, f.AdminToken)
	if _, err := fs.Stat(config.Page, "index.html"); err != nil {
		s.banner.warn(`This build has no page. Run "make build" in the source tree, which needs Go and Node, and start bin/` + s.program.Name + ".")
	}
	return config, id, nil
}

// newSignal makes a server whose invites follow the machine's address, unless the operator has named its URL.
func (s *setup) newSignal(config signal.Config) (*signal.Server, error) {
	server, err := signal.New(config)
	if bound := ipclass.Endpoint(config.Listener.Addr()); config.URL == s.reach.page(s.reach.best(bound)) {
		s.locator.follow(func(r reach) error { return server.SetURL(r.page(r.best(bound))) })
	}
	return server, err
}

// proxied reports whether something stands between players and the page's port.
func (f *webFlags) proxied() bool { return f.PublicURL.url != nil || len(f.TrustedProxies) > 0 }

func (f *webFlags) whoMakesRooms() string {
	if f.CreatePassword != "" {
		return "only those with the create password may make one"
	}
	return "anybody who reaches the page may make one; --create-password limits that"
}

// announcePage puts the page's links on the banner, and returns the best.
func (s *setup) announcePage(bound netip.AddrPort, public *url.URL, secure bool) string {
	local, shared := s.reach.links(bound)
	if public == nil {
		s.banner.local, s.banner.shared = local, shared
		return s.reach.page(s.reach.best(bound))
	}
	// A certificate is for the public name alone.
	if !secure {
		s.banner.local = local + public.Path
	}
	s.banner.shared = []line{{"Public", public.String()}}
	return public.String()
}

func secureURL(name string, port uint16) *url.URL {
	return &url.URL{Scheme: "https", Host: strings.TrimSuffix(hostPort(name, port), ":443")}
}

func hostPort(host string, port uint16) string {
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}
