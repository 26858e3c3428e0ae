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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	if desktop.DoubleClicked() {
		os.Exit(program.RunInWindow(ctx, os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(program.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
