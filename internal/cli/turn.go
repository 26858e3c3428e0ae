package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/turn"
)

type relayFlags struct {
	TurnListen    string    `default:":3478" help:"The relay's address, on UDP and TCP."`
	TurnTLSListen string    `placeholder:"ADDRESS" help:"With TLS, the relay's address for it, or off. By default it shares the page's port, or has :5349 when alone or behind a proxy."`
	RelayPorts    portRange `default:"50000-51999" help:"The UDP ports from which the relay sends to hosts."`
}

type turnCommand struct {
	relayFlags
	serverFlags
	privateFlags
	tlsFlags
	TurnSecret secret `required:"" help:"The secret that the signalling server shares."`
}

// Validate is called by kong.
func (c *turnCommand) Validate() error { return c.check() }

func (c *turnCommand) Run(ctx context.Context, console console) error {
	c.impliedName = c.Domain
	return c.run(ctx, console, func(s *setup) ([]service, error) {
		id, err := c.identify(s, netip.AddrPort{})
		if err != nil {
			return nil, err
		}
		relay, err := c.configure(s, id, nil)
		if err != nil {
			return nil, err
		}
		relay.Secret, relay.AllowedHosts = string(c.TurnSecret), c.AllowPrivate
		s.banner.advice = fmt.Sprintf("Start the signalling server with the same --turn-secret, and\n    --turn-url '%s'", strings.Join(relay.urls(s.reach), ","))
		server, err := turn.New(relay.Config)
		s.locator.follow(func(r reach) error { return server.SetAddress(relay.address(r), nil) })
		return []service{server}, err
	})
}

// relaySetup is a relay that has its listeners.
type relaySetup struct {
	turn.Config
	// id may be nil.
	id *identity
}

// urls are those that players are given.
func (c *relaySetup) urls(r reach) (urls []string) {
	// The two ports differ only when the system chose them.
	udp, tcp := ipclass.Endpoint(c.Conn.LocalAddr()), ipclass.Endpoint(c.Listener.Addr())
	for _, host := range relayHosts(r.all(udp.Addr()), c.id) {
		urls = append(urls, "turn:"+hostPort(host, udp.Port())+"?transport=udp", "turn:"+hostPort(host, tcp.Port())+"?transport=tcp")
	}
	if c.TLSListener != nil {
		urls = append(urls, "turns:"+hostPort(c.id.name, ipclass.Endpoint(c.TLSListener.Addr()).Port())+"?transport=tcp")
	}
	return urls
}

// address is where hosts reach allocations.
func (c *relaySetup) address(r reach) netip.Addr {
	return r.best(ipclass.Endpoint(c.Conn.LocalAddr())).Addr()
}

// configure takes the page's TLS port if the relay is to share that, and else nil.
func (f *relayFlags) configure(s *setup, id *identity, shared net.Listener) (c relaySetup, err error) {
	c = relaySetup{turn.Config{TLSListener: shared, MinPort: f.RelayPorts.first, MaxPort: f.RelayPorts.last, Metrics: s.metrics, Logger: s.log}, id}
	if c.Conn, err = s.udp("--turn-listen", f.TurnListen); err != nil {
		return c, err
	}
	if c.Listener, err = s.tcp("--turn-listen", f.TurnListen); err != nil {
		return c, err
	}
	s.needsOpen("udp", ipclass.Endpoint(c.Conn.LocalAddr()), "relay")
	s.needsOpen("tcp", ipclass.Endpoint(c.Listener.Addr()), "relay")
	if id != nil && shared == nil && f.TurnTLSListen != off {
		listener, err := s.tcp("--turn-tls-listen", cmp.Or(f.TurnTLSListen, ":5349"))
		if err != nil {
			return c, err
		}
		s.needsOpen("tcp", ipclass.Endpoint(listener.Addr()), "relay over TLS")
		c.TLSListener = id.tlsListener(listener)
	}
	c.Address = c.address(s.reach)
	s.banner.add("Relay", c.urls(s.reach)...)
	s.banner.add("", fmt.Sprintf("sending to hosts from udp %d-%d, which need not be open", c.MinPort, c.MaxPort))
	return c, nil
}

// relayHosts is the server's name, which players are known to reach, or else its best address of each family.
func relayHosts(addresses []netip.Addr, id *identity) []string {
	if id != nil {
		return []string{id.name}
	}
	hosts := []string{addresses[0].String()}
	if i := slices.IndexFunc(addresses, func(a netip.Addr) bool { return a.Is4() != addresses[0].Is4() }); i >= 0 {
		hosts = append(hosts, addresses[i].String())
	}
	return hosts
}
