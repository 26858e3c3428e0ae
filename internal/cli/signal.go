package cli

import (
	"context"
	"errors"
	"fmt"
	"net/netip"

	"github.com/pion/stun/v4"

	"github.com/volley-game/volley/signal"
	"github.com/volley-game/volley/web"
)

type signalCommand struct {
	webFlags
	publicFlags
	HostToken  secret   `required:"" help:"The token that host nodes register with."`
	TurnURL    []string `placeholder:"URL" help:"The relay, such as turn:203.0.113.7:3478?transport=udp. Give one for each transport."`
	TurnSecret string   `help:"The secret that the relay shares."`
}

// Validate is called by kong.
func (c *signalCommand) Validate() error {
	if len(c.TurnURL) > 0 != (c.TurnSecret != "") {
		return errors.New("--turn-url and --turn-secret go together")
	}
	for _, url := range c.TurnURL {
		if uri, err := stun.ParseURI(url); err != nil || uri.Scheme != stun.SchemeTypeTURN && uri.Scheme != stun.SchemeTypeTURNS {
			return fmt.Errorf("--turn-url: %q is not a relay's address, such as turn:203.0.113.7:3478?transport=udp", url)
		}
	}
	return nil
}

func (c *signalCommand) Run(ctx context.Context, console console) error {
	var sockets sockets
	defer sockets.close()
	reach := c.reach()
	config, err := c.configure(&sockets, reach, console)
	if err != nil {
		return err
	}
	config.HostToken, config.TURNURLs, config.TURNSecret = string(c.HostToken), c.TurnURL, c.TurnSecret
	server, err := signal.New(config)
	if err != nil {
		return err
	}
	reach.banner(boundTo(config.Listener.Addr())).print(console.out)
	return server.Run(ctx)
}

func (f *webFlags) configure(sockets *sockets, reach reach, console console) (signal.Config, error) {
	listener, err := sockets.tcp("--listen", f.Listen)
	if err != nil {
		return signal.Config{}, err
	}
	url := pageURL(reach.best(boundTo(listener.Addr())))
	return signal.Config{Listener: listener, Page: web.Page(), URL: url, Logger: console.log}, nil
}

func (r reach) banner(page netip.AddrPort, otherPorts ...string) banner {
	local, shared := r.links(page)
	return banner{local: local, shared: shared, ports: append([]string{fmt.Sprintf("tcp %d (page)", page.Port())}, otherPorts...)}
}
