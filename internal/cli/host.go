package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"strings"

	"github.com/volley-game/volley/hostnode"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
)

type hostFlags struct {
	UDPListen string `default:":7777" help:"The UDP address for the game's packets."`
	Name      string `help:"The host's name, which players see. Without it, only the signalling server learns the machine's."`
	MaxRooms  int    `default:"500" help:"The most rooms to run at once."`
}

func (f *hostFlags) check() error {
	if f.MaxRooms < 1 {
		return errors.New("--max-rooms must be at least 1")
	}
	return nil
}

// serverURLs are the addresses of signalling servers that share their rooms.
type serverURLs []string

// UnmarshalText reads a list with commas. A repeated flag adds to it.
func (s *serverURLs) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(string(text), ",") {
		server, err := signalling.ParseServer(strings.TrimSpace(item))
		if err != nil {
			return err
		}
		*s = append(*s, server.String())
	}
	return nil
}

type hostCommand struct {
	Signal         serverURLs `required:"" placeholder:"URL" help:"The signalling server, such as http://192.168.1.20:8080. Several, with commas, are tried in turn."`
	HostToken      secret     `required:"" help:"The signalling server's host token."`
	AllowPlainHTTP bool       `name:"allow-plain-http" help:"Send the token over http:// even to an address that is not loopback or private, where others can read it."`
	hostFlags
	serverFlags
	privateFlags
}

// Validate is called by kong.
func (c *hostCommand) Validate() error { return c.check() }

func (c *hostCommand) Run(ctx context.Context, console console) error {
	return c.run(ctx, console, func(s *setup) ([]service, error) {
		config, err := c.configure(s)
		if err != nil {
			return nil, err
		}
		config.SignalURL, config.OtherSignalURLs = c.Signal[0], c.Signal[1:]
		config.Token, config.AllowedPlayers, config.TraverseNAT = string(c.HostToken), c.AllowPrivate, true
		config.AllowPlainHTTP = c.AllowPlainHTTP
		s.announceHost(&config)
		node, err := s.newHost(config)
		return []service{node}, err
	})
}

func (f *hostFlags) configure(s *setup) (hostnode.Config, error) {
	conn, err := s.udp("--udp-listen", f.UDPListen)
	if err != nil {
		return hostnode.Config{}, err
	}
	// If the system gives no host name, the default is "volley".
	machine, _ := os.Hostname()
	return hostnode.Config{
		Name:        cmp.Or(f.Name, machine, "volley"),
		PrivateName: f.Name == "",
		Conn:        conn,
		Games:       s.program.Games,
		Addresses:   s.reach.all(ipclass.Endpoint(conn.LocalAddr()).Addr()),
		MaxRooms:    f.MaxRooms,
		Metrics:     s.metrics,
		Logger:      s.log,
	}, nil
}

// newHost makes a node that follows the machine's addresses.
func (s *setup) newHost(config hostnode.Config) (*hostnode.Node, error) {
	node, err := hostnode.New(config)
	bound := ipclass.Endpoint(config.Conn.LocalAddr()).Addr()
	s.locator.follow(func(r reach) error { return node.SetAddresses(r.all(bound)) })
	return node, err
}

func (s *setup) announceHost(config *hostnode.Config) {
	bound := ipclass.Endpoint(config.Conn.LocalAddr())
	if config.TraverseNAT {
		s.locator.router.wants("udp", bound)
		s.banner.advice = fmt.Sprintf("No port need be open. Opening udp %d spares some players the relay.", bound.Port())
	} else {
		s.needsOpen("udp", bound, "game")
	}
	var advertised []string
	for _, address := range config.Addresses {
		advertised = append(advertised, netip.AddrPortFrom(address, bound.Port()).String())
	}
	s.banner.add("Game", advertised...)
}
