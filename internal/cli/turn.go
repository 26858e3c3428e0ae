package cli

import (
	"context"
	"fmt"
	"net/netip"
	"strings"

	"github.com/volley-game/volley/turn"
)

type turnCommand struct {
	relayFlags
	publicFlags
	TurnSecret secret `required:"" help:"The secret that the signalling server shares."`
}

func (c *turnCommand) Run(ctx context.Context, console console) error {
	var sockets sockets
	defer sockets.close()
	config, err := c.configure(&sockets, c.reach(), console)
	if err != nil {
		return err
	}
	config.Secret = string(c.TurnSecret)
	server, err := turn.New(config)
	if err != nil {
		return err
	}
	fmt.Fprintf(console.out, "The relay is running. Start the signalling server with the same --turn-secret, and\n  --turn-url '%s'\n",
		strings.Join(relayURLs(&config), ","))
	return server.Run(ctx)
}

func (f *relayFlags) configure(sockets *sockets, reach reach, console console) (config turn.Config, err error) {
	if config.Conn, err = sockets.udp("--turn-listen", f.TurnListen); err != nil {
		return config, err
	}
	if config.Listener, err = sockets.tcp("--turn-listen", f.TurnListen); err != nil {
		return config, err
	}
	config.Address = reach.best(boundTo(config.Conn.LocalAddr())).Addr()
	config.MinPort, config.MaxPort, config.Logger = f.RelayPorts.first, f.RelayPorts.last, console.log
	return config, nil
}

// listening returns the relay's ports, which differ only when the system chose them.
func listening(config *turn.Config) (udp, tcp uint16) {
	return boundTo(config.Conn.LocalAddr()).Port(), boundTo(config.Listener.Addr()).Port()
}

func relayURLs(config *turn.Config) []string {
	udp, tcp := listening(config)
	return []string{
		fmt.Sprintf("turn:%s?transport=udp", netip.AddrPortFrom(config.Address, udp)),
		fmt.Sprintf("turn:%s?transport=tcp", netip.AddrPortFrom(config.Address, tcp)),
	}
}

func relayPorts(config *turn.Config) string {
	udp, tcp := listening(config)
	return fmt.Sprintf("udp %d and tcp %d (relay)", udp, tcp)
}
