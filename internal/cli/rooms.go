package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/volley-game/volley/internal/ops/admin"
)

// roomsCommand is /admin for a terminal. Its flags have the names of the server's, so that one --env-file serves both.
type roomsCommand struct {
	URL            publicURL `placeholder:"URL" help:"The server, such as https://play.example.org. The default is the one that --domain and --listen describe."`
	Domain         domain    `placeholder:"NAME" help:"The server's --domain."`
	Listen         string    `placeholder:"ADDRESS" help:"The server's --listen."`
	AdminToken     secret    `placeholder:"TOKEN" help:"The operator's token. The default is the one in --state-dir."`
	AllowPlainHTTP bool      `name:"allow-plain-http" help:"Send the token over http:// even to an address that is not loopback or private, where others can read it."`
	stateFlags

	List     listCommand     `cmd:"" default:"withargs" help:"Show rooms, players, hosts and bans. This is the default."`
	Token    tokenCommand    `cmd:"" help:"Print the token that /admin asks for."`
	Close    closeCommand    `cmd:"" help:"Send a room's players away, and end it. A kept room only sleeps."`
	Remove   removeCommand   `cmd:"" help:"Remove a player from a room."`
	Ban      banCommand      `cmd:"" help:"Keep an address out for a time."`
	Unban    unbanCommand    `cmd:"" help:"Lift a ban."`
	Drain    drainCommand    `cmd:"" help:"Move a host's rooms to the others, and give it no more."`
	Resume   resumeCommand   `cmd:"" help:"Give a drained host rooms again."`
	Announce announceCommand `cmd:"" help:"Tell every player of a restart."`
}

func (c *roomsCommand) client(program Program) (*admin.Client, error) {
	client := &admin.Client{Server: c.server(), Token: string(c.AdminToken), AllowPlainHTTP: c.AllowPlainHTTP}
	if client.Token != "" {
		return client, nil
	}
	folder, err := c.stateDir(program)
	if err == nil {
		client.Token, err = admin.ReadToken(folder)
	}
	if err != nil {
		return nil, fmt.Errorf("%w; give this command the server's --state-dir and run it as the server's user, or set VOLLEY_ADMIN_TOKEN", err)
	}
	return client, nil
}

func (c *roomsCommand) server() *url.URL {
	if c.URL.url != nil {
		return c.URL.url
	}
	web := webFlags{Listen: c.Listen}
	host, port, _ := net.SplitHostPort(web.address(c.Domain != ""))
	if c.Domain != "" {
		return &url.URL{Scheme: "https", Host: strings.TrimSuffix(net.JoinHostPort(string(c.Domain), port), ":443")}
	}
	if address, err := netip.ParseAddr(host); err == nil && address.IsUnspecified() {
		host = ""
	}
	return &url.URL{Scheme: "http", Host: net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)}
}

// say prints what has been done, if it has.
func (c console) say(err error, format string, values ...any) error {
	if err == nil {
		fmt.Fprintf(c.out, format+"\n", values...)
	}
	return err
}

type listCommand struct {
	Code string `arg:"" optional:"" help:"Show only this room."`
	JSON bool   `name:"json" env:"-" help:"Print what the API answers, for a program."`
}

func (c *listCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	overview, err := client.Overview(ctx, c.Code)
	switch {
	case err != nil:
		return err
	case c.Code != "" && len(overview.Rooms) == 0:
		return fmt.Errorf(`%q is neither a room that is awake nor a command: see "%s help rooms"`, c.Code, console.program.Name)
	case c.JSON:
		return json.NewEncoder(console.out).Encode(overview)
	}
	return printOverview(console.out, &overview)
}

type tokenCommand struct{}

func (*tokenCommand) Run(console console, client *admin.Client) error {
	return console.say(nil, "%s", client.Token)
}

type closeCommand struct {
	Code   string `arg:"" help:"The room's code."`
	Delete bool   `env:"-" help:"Delete the room and its results too, for good."`
}

func (c *closeCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	done := "Closed"
	if c.Delete {
		done = "Deleted"
	}
	return console.say(client.CloseRoom(ctx, c.Code, c.Delete), "%s room %s.", done, c.Code)
}

// pick finds the one item that has an ID or a name.
func pick[T any](items []T, kind, wanted string, labels func(T) (id, name string)) (picked T, _ error) {
	matches := 0
	for _, item := range items {
		switch id, name := labels(item); {
		case id == wanted:
			return item, nil
		case strings.EqualFold(name, wanted):
			picked = item
			matches++
		}
	}
	if matches == 0 {
		return picked, fmt.Errorf("no %s has the name or ID %q", kind, wanted)
	}
	if matches > 1 {
		return picked, fmt.Errorf("more than one %s is called %q: give the ID", kind, wanted)
	}
	return picked, nil
}

type removeCommand struct {
	Code   string `arg:"" help:"The room's code."`
	Player string `arg:"" help:"The player's name or ID."`
}

func (c *removeCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	overview, err := client.Overview(ctx, c.Code)
	if err != nil {
		return err
	}
	if len(overview.Rooms) != 1 {
		return fmt.Errorf("no room that is awake has the code %q", c.Code)
	}
	player, err := pick(overview.Rooms[0].Players, "player there", c.Player, func(p admin.Player) (string, string) { return p.ID, p.Name })
	if err != nil {
		return err
	}
	return console.say(client.RemovePlayer(ctx, c.Code, player.ID), "Removed %s from room %s.", player.Name, c.Code)
}

func wholeMinutes(d time.Duration) int { return int(math.Ceil(d.Minutes())) }

type banCommand struct {
	Address string        `arg:"" help:"The IP address. For IPv6, its whole /64 is banned."`
	For     time.Duration `default:"1h" env:"-" help:"How long the ban lasts, such as 30m or 168h."`
}

func (c *banCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	ban, err := client.Ban(ctx, admin.BanRequest{Address: c.Address, Minutes: wholeMinutes(c.For)})
	return console.say(err, "Banned %s until %s.", ban.Address, showTime(ban.Until))
}

type unbanCommand struct {
	Address string `arg:"" help:"The IP address."`
}

func (c *unbanCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	return console.say(client.Unban(ctx, c.Address), "Lifted the ban on %s.", c.Address)
}

type hostArgument struct {
	Host string `arg:"" help:"The host's name or ID."`
}

func (a *hostArgument) setDrained(ctx context.Context, client *admin.Client, drained bool) error {
	overview, err := client.Overview(ctx, "")
	if err != nil {
		return err
	}
	host, err := pick(overview.Hosts, "host", a.Host, func(h admin.Host) (string, string) { return h.ID, h.Name })
	if err != nil {
		return err
	}
	return client.SetDrained(ctx, host.ID, drained)
}

type drainCommand struct{ hostArgument }

func (c *drainCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	return console.say(c.setDrained(ctx, client, true), "%s is handing its rooms over, and takes no more.", c.Host)
}

type resumeCommand struct{ hostArgument }

func (c *resumeCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	return console.say(c.setDrained(ctx, client, false), "%s takes rooms again.", c.Host)
}

type announceCommand struct {
	Text   []string      `arg:"" optional:"" help:"A message to show beside the time."`
	In     time.Duration `default:"5m" env:"-" help:"How long until the restart."`
	Cancel bool          `env:"-" help:"Take the announcement down."`
}

func (c *announceCommand) Run(ctx context.Context, console console, client *admin.Client) error {
	if c.Cancel && len(c.Text) > 0 {
		return errors.New("--cancel takes no message")
	}
	if c.Cancel {
		return console.say(client.CancelRestart(ctx), "The announcement is down.")
	}
	request := admin.RestartRequest{Minutes: wholeMinutes(c.In), Text: strings.Join(c.Text, " ")}
	return console.say(client.AnnounceRestart(ctx, request), "Players are told of a restart in %d min. The restart itself is yours to do.", request.Minutes)
}
