package cli

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"os"

	"github.com/volley-game/volley/hostnode"
)

type hostFlags struct {
	UDPListen string `default:":7777" help:"The UDP address for the game's packets."`
	Name      string `help:"The host's name, which players see. The default is the machine's."`
	MaxRooms  int    `default:"500" help:"The most rooms to run at once."`
}

func (f *hostFlags) check() error {
	if f.MaxRooms < 1 {
		return errors.New("--max-rooms must be at least 1")
	}
	return nil
}

type hostCommand struct {
	Signal    serverURL `required:"" placeholder:"URL" help:"The signalling server, such as http://192.168.1.20:8080."`
	HostToken secret    `required:"" help:"The signalling server's host token."`
	hostFlags
	serverFlags
	privateFlags
}

// Validate is called by kong.
func (c *hostCommand) Validate() error { return c.check() }

func (c *hostCommand) Run(ctx context.Context, console console) error {
	return c.run(ctx, console, func(s *setup) ([]part, error) {
		config, err := c.configure(s)
		if err != nil {
			return nil, err
		}
		config.SignalURL, config.Token, config.AllowedPlayers = c.Signal.url.String(), string(c.HostToken), c.AllowPrivate
		s.announceHost(&config)
		node, err := hostnode.New(config)
		return []part{node}, err
	})
}

func (f *hostFlags) configure(s *setup) (hostnode.Config, error) {
	conn, err := s.udp("--udp-listen", f.UDPListen)
	if err != nil {
		return hostnode.Config{}, err
	}
	// A machine that will not tell its name gets the last one.
	machine, _ := os.Hostname()
	return hostnode.Config{
		Name:      cmp.Or(f.Name, machine, "volley"),
		Conn:      conn,
		Addresses: s.reach.all(boundTo(conn.LocalAddr()).Addr()),
		MaxRooms:  f.MaxRooms,
		Metrics:   s.metrics,
		Logger:    s.log,
	}, nil
}

func (s *setup) announceHost(config *hostnode.Config) {
	bound := boundTo(config.Conn.LocalAddr())
	s.needsOpen("udp", bound, "game")
	var advertised []string
	for _, address := range config.Addresses {
		advertised = append(advertised, netip.AddrPortFrom(address, bound.Port()).String())
	}
	s.banner.tell("Game", advertised...)
}
