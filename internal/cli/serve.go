package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/netip"

	"github.com/volley-game/volley/hostnode"
	"github.com/volley-game/volley/signal"
	"github.com/volley-game/volley/turn"
)

type serveCommand struct {
	webFlags
	hostFlags
	relayFlags
	publicFlags
	HostToken string `help:"Lets other host nodes register with this token. Without it, none can."`
}

// Run wires the three parts together just as they would be on three machines.
func (c *serveCommand) Run(ctx context.Context, console console) error {
	var sockets sockets
	defer sockets.close()
	reach := c.reach()
	web, err := c.webFlags.configure(&sockets, reach, console)
	if err != nil {
		return err
	}
	host, err := c.hostFlags.configure(&sockets, reach, console)
	if err != nil {
		return err
	}
	relay, err := c.relayFlags.configure(&sockets, reach, console)
	if err != nil {
		return err
	}
	webAt, hostAt, relayAt := boundTo(web.Listener.Addr()), boundTo(host.Conn.LocalAddr()), boundTo(relay.Conn.LocalAddr())

	host.Token, relay.Secret = cmp.Or(c.HostToken, rand.Text()), rand.Text()
	web.HostToken, web.TURNSecret, web.TURNURLs = host.Token, relay.Secret, relayURLs(&relay)
	host.SignalURL = pageURL(fromHere(webAt))
	relay.Shortcuts = map[netip.AddrPort]netip.AddrPort{reach.best(hostAt): reach.fromRelay(hostAt, relayAt.Addr())}

	node, hostErr := hostnode.New(host)
	server, webErr := signal.New(web)
	relayServer, relayErr := turn.New(relay)
	if err := cmp.Or(hostErr, webErr, relayErr); err != nil {
		return err
	}
	reach.banner(webAt, fmt.Sprintf("udp %d (game)", hostAt.Port()), relayPorts(&relay)).print(console.out)
	return runTogether(ctx, node, server, relayServer)
}
