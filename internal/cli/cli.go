// Package cli is the volley command: its flags, and the wiring of the parts that
// they describe. It holds no protocol and no rule, and only package command imports it.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/ops/certs"
)

// Exit codes.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

// Program is what one binary has that another does not.
type Program struct {
	Name  string
	Games game.Catalog
	Page  fs.FS
}

type commands struct {
	LogLevel  string           `default:"info" enum:"debug,info,warn,error" help:"The least that is logged: debug, info, warn or error."`
	LogFormat string           `default:"text" enum:"text,json" help:"How logs are written: text or json."`
	EnvFile   string           `placeholder:"FILE" help:"Reads variables from a file of NAME=value lines. The environment overrides it."`
	Version   kong.VersionFlag `env:"-" help:"Print the version."`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Run the page, a host node and the relay. This is the default."`
	Signal  signalCommand  `cmd:"" help:"Run the page and the signalling server."`
	Turn    turnCommand    `cmd:"" help:"Run the relay."`
	Host    hostCommand    `cmd:"" help:"Run rooms for a signalling server."`
	Load    loadCommand    `cmd:"" help:"Play in a room with headless players."`
	Doctor  doctorCommand  `cmd:"" help:"Connect to a server by each path, and say what to fix."`
	Rooms   roomsCommand   `cmd:"" help:"See who is playing on a server, and close rooms, remove players, ban, drain or warn of a restart."`
	Backup  backupCommand  `cmd:"" help:"Copy the stored rooms and their results to a file. The server may be running."`
	Restore restoreCommand `cmd:"" help:"Put a backup's rooms back. The server must be stopped."`
	New     newCommand     `cmd:"" help:"Start a game of your own, in a new folder."`

	unknownVariables []string
}

// BeforeReset is called by kong before it reads any variable.
func (c *commands) BeforeReset(ctx *kong.Context) error {
	typed, _ := ctx.FlagValue(flagNamed(ctx, "env-file")).(string)
	if path := cmp.Or(typed, os.Getenv("VOLLEY_ENV_FILE")); path != "" {
		if err := loadEnvFile(path); err != nil {
			return fmt.Errorf("--env-file: %w", err)
		}
	}
	return dropLinkName()
}

// BeforeResolve is called by kong once it has read the variables, and before it looks for missing flags.
func (c *commands) BeforeResolve(ctx *kong.Context) (err error) {
	if c.unknownVariables, err = checkVariables(os.Environ(), variablesOf(ctx.Model.Node)); err != nil {
		return err
	}
	return readSecretFiles(ctx)
}

// AfterApply is called by kong last.
func (c *commands) AfterApply(ctx *kong.Context) error { return checkRequiredSecrets(ctx) }

// console is where a command's output goes, and the program that it is part of.
type console struct {
	program Program
	out     io.Writer
	log     *slog.Logger
	// json says that a program reads the output.
	json bool
}

func (c *commands) console(stdout, stderr io.Writer) console {
	levels := map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}
	options := &slog.HandlerOptions{Level: levels[c.LogLevel]}
	if c.LogFormat == "json" {
		return console{out: stdout, log: slog.New(slog.NewJSONHandler(stderr, options)), json: true}
	}
	return console{out: stdout, log: slog.New(slog.NewTextHandler(stderr, options))}
}

func newParser(cli *commands, options ...kong.Option) *kong.Kong {
	return kong.Must(cli, append(options,
		kong.Description("A self-hosted multiplayer game for the browser."),
		kong.PostBuild(func(k *kong.Kong) error {
			addFileFlags(k.Model.Node)
			return nil
		}),
		kong.DefaultEnvars("VOLLEY"),
		kong.Vars{"version": describeVersion(), "acme": certs.LetsEncrypt},
	)...)
}

// Run runs a command until it is done or the context ends, and returns its exit code.
func (p Program) Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var cli commands
	helped := false
	command, err := newParser(&cli, kong.Name(p.Name), kong.Writers(stdout, stderr), kong.Exit(func(int) { helped = true })).Parse(wordsAsFlags(args))
	if helped {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "%[1]s: %[2]v\nRun \"%[1]s --help\", or \"%[1]s COMMAND --help\".\n", p.Name, err)
		return exitUsage
	}
	console := cli.console(stdout, stderr)
	console.program = p
	for _, name := range cli.unknownVariables {
		console.log.Warn("a variable is not a setting, and is ignored", "variable", name)
	}
	command.BindTo(ctx, (*context.Context)(nil))
	// Only a command that takes a client reads the token.
	err = command.BindToProvider(func() (*admin.Client, error) { return cli.Rooms.client(p) })
	if err == nil {
		err = command.Run(console)
	}
	switch {
	case err == nil:
		return exitOK
	case console.json:
		console.log.Error("stopped", "error", err)
	default:
		fmt.Fprintf(stderr, "%s: %v\n", p.Name, err)
	}
	return exitFailed
}

// wordsAsFlags reads "help COMMAND" and "version" as the flags of those names.
func wordsAsFlags(args []string) []string {
	if len(args) > 0 && (args[0] == "help" || args[0] == "version") {
		return slices.Concat(args[1:], []string{"--" + args[0]})
	}
	return args
}

// RunInWindow is [Program.Run] for a double click. It opens the browser, and after a failure
// waits for a key, as the window would close with the error unread.
func (p Program) RunInWindow(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) int {
	code := p.Run(ctx, []string{"serve", "--open"}, stdout, stderr)
	if code != exitOK {
		fmt.Fprint(stderr, "\nPress Enter to close.")
		bufio.NewScanner(stdin).Scan()
	}
	return code
}

// service is a signalling server, a relay, a host node, or something that runs beside them.
type service interface {
	Run(context.Context) error
}

// runTogether runs services until the context ends or one of them fails. It stops them in order, so that each can
// send its last messages through those after it.
func runTogether(ctx context.Context, services ...service) (first error) {
	ctx, end := context.WithCancel(ctx)
	defer end()
	stops := make([]func() error, len(services))
	for i, p := range services {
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
