package cli

import (
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/turn"
)

type relayFlags struct {
	TurnListen    string    `default:":3478" help:"The relay's address, on UDP and TCP."`
	TurnTLSListen string    `default:":5349" help:"With TLS, the relay's address for it, or off."`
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
	return c.run(ctx, console, func(s *setup) ([]service, error) {
		id, err := c.identify(s, netip.AddrPort{})
		if err != nil {
			return nil, err
		}
		config, urls, err := c.configure(s, id)
		if err != nil {
			return nil, err
		}
		config.Secret, config.AllowedHosts = string(c.TurnSecret), c.AllowPrivate
		s.banner.advice = fmt.Sprintf("Start the signalling server with the same --turn-secret, and\n    --turn-url '%s'", strings.Join(urls, ","))
		server, err := turn.New(config)
		return []service{server}, err
	})
}

// configure also returns the URLs that players are given. The identity may be nil.
func (f *relayFlags) configure(s *setup, id *identity) (config turn.Config, urls []string, err error) {
	config = turn.Config{MinPort: f.RelayPorts.first, MaxPort: f.RelayPorts.last, Metrics: s.metrics, Logger: s.log}
	if config.Conn, err = s.udp("--turn-listen", f.TurnListen); err != nil {
		return config, nil, err
	}
	if config.Listener, err = s.tcp("--turn-listen", f.TurnListen); err != nil {
		return config, nil, err
	}
	// The two ports differ only when the system chose them.
	udp, tcp := ipclass.Endpoint(config.Conn.LocalAddr()), ipclass.Endpoint(config.Listener.Addr())
	s.needsOpen("udp", udp, "relay")
	s.needsOpen("tcp", tcp, "relay")
	addresses := s.reach.all(udp.Addr())
	config.Address = addresses[0]
	for _, host := range relayHosts(addresses, id) {
		urls = append(urls, "turn:"+hostPort(host, udp.Port())+"?transport=udp", "turn:"+hostPort(host, tcp.Port())+"?transport=tcp")
	}
	if id != nil && f.TurnTLSListen != off {
		listener, err := s.tcp("--turn-tls-listen", f.TurnTLSListen)
		if err != nil {
			return config, nil, err
		}
		bound := ipclass.Endpoint(listener.Addr())
		s.needsOpen("tcp", bound, "relay over TLS")
		config.TLSListener, urls = id.tlsListener(listener), append(urls, "turns:"+hostPort(id.name, bound.Port())+"?transport=tcp")
	}
	s.banner.add("Relay", urls...)
	s.banner.add("", fmt.Sprintf("sending to hosts from udp %d-%d, which need not be open", config.MinPort, config.MaxPort))
	return config, urls, nil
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
