package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"net"
	"net/netip"

	"github.com/pkg/browser"

	"github.com/volley-game/volley/hostnode"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/sharedtls"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal"
	"github.com/volley-game/volley/turn"
)

// loopbackAnyPort is an address that no other machine reaches.
const loopbackAnyPort = "127.0.0.1:0"

type serveCommand struct {
	webFlags
	hostFlags
	relayFlags
	serverFlags
	privateFlags
	tlsFlags
	HostToken  secret `help:"Lets other host nodes register with this token. Without it, none can."`
	SinglePort bool   `help:"Use no port but the page's. Players' packets travel in the WebSocket."`
	Open       bool   `help:"Open the page in this machine's browser."`
}

// Validate is called by kong.
func (c *serveCommand) Validate() error { return cmp.Or(c.hostFlags.check(), c.tlsFlags.check()) }

func (c *serveCommand) Run(ctx context.Context, console console) error {
	if c.SinglePort {
		c.UDPListen, c.HTTPListen = loopbackAnyPort, off
	} else if len(c.TrustedProxies) == 0 {
		c.impliedName = c.Domain
	}
	return c.run(ctx, console, c.wire)
}

// wire connects the three servers by the protocols that they speak across machines.
func (c *serveCommand) wire(s *setup) ([]service, error) {
	web, id, err := c.webFlags.configure(s, &c.tlsFlags)
	if err != nil {
		return nil, err
	}
	host, err := c.hostFlags.configure(s)
	if err != nil {
		return nil, err
	}
	host.Token, host.AllowedPlayers = cmp.Or(string(c.HostToken), rand.Text()), c.AllowPrivate
	web.HostToken, web.TunnelOnly = host.Token, c.SinglePort
	// With a listener of its own, the host needs no certificate and shares no limit with strangers.
	pipe := signalling.NewPipeListener()
	web.HostListener, host.Dial, host.SignalURL = pipe, pipe.Dial, "http://built-in"
	var relay relaySetup
	if !c.SinglePort {
		s.announceHost(&host)
		if relay, err = c.configureRelay(s, id, &web); err != nil {
			return nil, err
		}
		c.warnOfNAT(s, &host)
	}
	if c.Open {
		s.background = append(s.background, opener{cmp.Or(s.banner.local, web.URL), s.console})
	}
	node, hostErr := s.newHost(host)
	server, webErr := s.newSignal(web)
	if err := cmp.Or(hostErr, webErr); err != nil || c.SinglePort {
		return []service{node, server}, err
	}
	relayServer, err := s.newRelayBeside(relay, ipclass.Endpoint(host.Conn.LocalAddr()), server)
	return []service{node, server, relayServer}, err
}

// configureRelay shares the page's TLS port, which is the one that every school lets out. A proxy would not pass
// the relay's connections on.
func (c *serveCommand) configureRelay(s *setup, id *identity, web *signal.Config) (relaySetup, error) {
	var shared net.Listener
	if id != nil && c.TurnTLSListen == "" && !c.proxied() {
		web.Listener, shared = sharedtls.Split(web.Listener)
	}
	relay, err := c.relayFlags.configure(s, id, shared)
	if err != nil {
		return relay, err
	}
	relay.Secret, relay.AllowedHosts = rand.Text(), c.AllowPrivate
	web.TURNSecret, web.TURNURLs = relay.Secret, relay.urls(s.reach)
	return relay, nil
}

// newRelayBeside makes a relay that has a short way to the host beside it, wherever the machine moves.
func (s *setup) newRelayBeside(relay relaySetup, host netip.AddrPort, web *signal.Server) (*turn.Server, error) {
	shortcut := func(r reach) map[netip.AddrPort]netip.AddrPort {
		return map[netip.AddrPort]netip.AddrPort{r.best(host): r.fromRelay(host, ipclass.Endpoint(relay.Conn.LocalAddr()).Addr())}
	}
	relay.Shortcuts = shortcut(s.reach)
	server, err := turn.New(relay.Config)
	s.locator.follow(func(r reach) error {
		return cmp.Or(server.SetAddress(relay.address(r), shortcut(r)), web.SetTURNURLs(relay.urls(r)))
	})
	return server, err
}

// warnOfNAT is for a server that has a public name, and so expects players from outside.
func (c *serveCommand) warnOfNAT(s *setup, host *hostnode.Config) {
	if best := host.Addresses[0]; best.IsPrivate() && !c.PublicIP.given() && (c.secure() || c.PublicURL.url != nil) {
		s.banner.warn("The game's address, " + best.String() + ", is private. For players outside its network, set --public-ip.")
	}
}

// opener shows the page in this machine's browser.
type opener struct {
	url string
	console
}

func (o opener) Run(ctx context.Context) error {
	// Some systems' openers last as long as the browser, so it is not waited for.
	go func() {
		if err := browser.OpenURL(o.url); err != nil {
			o.log.Warn("cannot open a browser: open the link yourself", "error", err)
		}
	}()
	<-ctx.Done()
	return nil
}
