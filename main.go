// Volley is a self-hosted multiplayer game for the browser. Run "volley --help".
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/volley-game/volley/internal/cli"
	"github.com/volley-game/volley/internal/ops/desktop"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once.
	context.AfterFunc(ctx, stop)
	if desktop.DoubleClicked() {
		os.Exit(cli.RunInWindow(ctx, os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
