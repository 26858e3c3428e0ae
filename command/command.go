// Package command is the volley command, for a program that brings its own games. Such a program
// takes all of volley's commands and flags. `volley new` writes one.
package command

import (
	"context"
	"embed"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/cli"
	"github.com/volley-game/volley/internal/ops/desktop"
)

// pageFolder is set by the linker in `make dev`, whose server reads the page from disk.
var pageFolder string

// Main runs the command that the program's arguments ask for, and exits.
//
// The name is the program's, in its help and in that of its default state folder. The first of the
// games is the default. Built embeds the folder dist, into which `make build` writes the page.
func Main(name string, games game.Catalog, built embed.FS) {
	program := cli.Program{Name: name, Games: games, Page: os.DirFS(pageFolder)}
	if pageFolder == "" {
		program.Page, _ = fs.Sub(built, "dist") // Sub fails only for a malformed name.
	}
	ctx := untilStopped()
	if desktop.DoubleClicked() {
		os.Exit(program.RunInWindow(ctx, os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(program.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// untilStopped ends at Ctrl-C, SIGTERM, or the SIGHUP of a terminal that closes. A second of the first two ends
// the program at once.
func untilStopped() context.Context {
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup, the program is meant to outlast its terminal.
	if !signal.Ignored(syscall.SIGHUP) {
		stops = append(stops, syscall.SIGHUP)
		// A closing terminal may send SIGHUP twice, and ends whatever reads the logs. Neither may cut the drain short.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGPIPE)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stops...)
	context.AfterFunc(ctx, stop)
	return ctx
}
