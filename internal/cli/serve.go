package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/netip"

	"github.com/pkg/browser"

	"github.com/volley-game/volley/hostnode"
	"github.com/volley-game/volley/internal/transport/ipclass"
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
	}
	return c.run(ctx, console, c.wire)
}

// wire connects the three servers just as they would be on three machines.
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
	if web.HostListener, err = s.tcp("--listen", loopbackAnyPort); err != nil {
		return nil, err
	}
	host.SignalURL = pageURL(ipclass.Endpoint(web.HostListener.Addr()))
	var relay []service
	if !c.SinglePort {
		s.announceHost(&host)
		if relay, err = c.wireRelay(s, id, &web, &host); err != nil {
			return nil, err
		}
		c.warnOfNAT(s, &host)
	}
	if c.Open {
		s.background = append(s.background, opener{cmp.Or(s.banner.local, web.URL), s.console})
	}
	node, hostErr := hostnode.New(host)
	server, webErr := signal.New(web)
	return append([]service{node, server}, relay...), cmp.Or(hostErr, webErr)
}

func (c *serveCommand) wireRelay(s *setup, id *identity, web *signal.Config, host *hostnode.Config) ([]service, error) {
	relay, urls, err := c.relayFlags.configure(s, id)
	if err != nil {
		return nil, err
	}
	relay.Secret, relay.AllowedHosts = rand.Text(), c.AllowPrivate
	web.TURNSecret, web.TURNURLs = relay.Secret, urls
	hostAt, relayAt := ipclass.Endpoint(host.Conn.LocalAddr()), ipclass.Endpoint(relay.Conn.LocalAddr())
	relay.Shortcuts = map[netip.AddrPort]netip.AddrPort{s.reach.best(hostAt): s.reach.fromRelay(hostAt, relayAt.Addr())}
	server, err := turn.New(relay)
	return []service{server}, err
}

// warnOfNAT is for a server that has a public name, and so expects players from outside.
func (c *serveCommand) warnOfNAT(s *setup, host *hostnode.Config) {
	if best := host.Addresses[0]; best.IsPrivate() && !c.PublicIP.address.IsValid() && (c.secure() || c.PublicURL.url != nil) {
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
