// Package cli is the volley command: its flags, and the wiring of the parts that
// they describe. It holds no protocol and no rule, and only main imports it.
package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/alecthomas/kong"
)

// Exit codes.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

type commands struct {
	LogLevel string `default:"info" enum:"debug,info,warn,error" help:"The least that is logged: debug, info, warn or error."`

	Serve  serveCommand  `cmd:"" default:"withargs" help:"Run the page, a host node and the relay. This is the default."`
	Signal signalCommand `cmd:"" help:"Run the page and the signalling server."`
	Turn   turnCommand   `cmd:"" help:"Run the relay."`
	Host   hostCommand   `cmd:"" help:"Run rooms for a signalling server."`
	Load   loadCommand   `cmd:"" help:"Play in a room with headless players."`
}

// console is where a command's output goes.
type console struct {
	out io.Writer
	log *slog.Logger
}

func newParser(cli *commands, options ...kong.Option) *kong.Kong {
	return kong.Must(cli, append(options,
		kong.Name("volley"),
		kong.Description("A self-hosted multiplayer game for the browser."),
		kong.DefaultEnvars("VOLLEY"),
		kong.Vars{"listen": ":" + cmp.Or(os.Getenv("PORT"), "8080")},
	)...)
}

// Run runs a command until it is done or the context ends, and returns its exit code.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var cli commands
	helped := false
	command, err := newParser(&cli, kong.Writers(stdout, stderr), kong.Exit(func(int) { helped = true })).Parse(args)
	if helped {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "volley: %v\nRun \"volley --help\", or \"volley COMMAND --help\".\n", err)
		return exitUsage
	}
	levels := map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}
	log := slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: levels[cli.LogLevel]}))
	command.BindTo(ctx, (*context.Context)(nil))
	if err := command.Run(console{out: stdout, log: log}); err != nil {
		fmt.Fprintf(stderr, "volley: %v\n", err)
		return exitFailed
	}
	return exitOK
}

// part is a signalling server, a relay or a host node.
type part interface {
	Run(context.Context) error
}

// runTogether runs parts until the context ends or one of them fails. It stops
// them in order, so that each can say goodbye through those after it.
func runTogether(ctx context.Context, parts ...part) (first error) {
	ctx, end := context.WithCancel(ctx)
	defer end()
	stops := make([]func() error, len(parts))
	for i, p := range parts {
		running, stop := context.WithCancel(context.WithoutCancel(ctx))
		result := make(chan error, 1)
		go func() {
			result <- p.Run(running)
			end()
		}()
		stops[i] = func() error {
			stop()
			return <-result
		}
	}
	<-ctx.Done()
	for _, stop := range stops {
		first = cmp.Or(first, stop())
	}
	return first
}
