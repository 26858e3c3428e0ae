package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/volley-game/volley/hostnode"
)

type hostCommand struct {
	Signal    serverURL `required:"" placeholder:"URL" help:"The signalling server, such as http://192.168.1.20:8080."`
	HostToken secret    `required:"" help:"The signalling server's host token."`
	hostFlags
	publicFlags
}

func (c *hostCommand) Run(ctx context.Context, console console) error {
	var sockets sockets
	defer sockets.close()
	config, err := c.configure(&sockets, c.reach(), console)
	if err != nil {
		return err
	}
	config.SignalURL, config.Token = c.Signal.url.String(), string(c.HostToken)
	node, err := hostnode.New(config)
	if err != nil {
		return err
	}
	return node.Run(ctx)
}

func (f *hostFlags) configure(sockets *sockets, reach reach, console console) (hostnode.Config, error) {
	conn, err := sockets.udp("--udp-listen", f.UDPListen)
	if err != nil {
		return hostnode.Config{}, err
	}
	// A machine that will not tell its name gets the last one.
	machine, _ := os.Hostname()
	return hostnode.Config{
		Name:      cmp.Or(f.Name, machine, "volley"),
		Conn:      conn,
		Addresses: reach.all(boundTo(conn.LocalAddr()).Addr()),
		MaxRooms:  f.MaxRooms,
		Logger:    console.log,
	}, nil
}
