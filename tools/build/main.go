// Command build makes the page and the binary of a program that is made with Volley, in the
// module of the current folder. Volley itself is built by it too.
//
//	build generate   write the TypeScript that describes the games
//	build cores      that, and the games as WebAssembly
//	build page       that, and the page, into dist
//	build check      check the types of the module's own views
//	build dev FLAGS  serve two players side by side, and rebuild on each change; FLAGS are those of serve
//
// The games are those in the game.Catalog of main.go. A game's view is in web/NAME of its module,
// and the files in public are served as they are. It imports no game and no other module, so that it
// is quick to compile and can report on a game that does not.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: build generate | cores | page | check | dev [FLAGS]")

func run(ctx context.Context, args []string) error {
	if len(args) == 0 || len(args) > 1 && args[0] != "dev" {
		return errUsage
	}
	p, err := locate(ctx)
	if err != nil {
		return err
	}
	switch args[0] {
	case "generate":
		return inTurn(ctx, p.stage, p.generate)
	case "cores":
		return inTurn(ctx, p.stage, p.generate, p.buildCores)
	case "page":
		return inTurn(ctx, p.stage, p.generate, p.buildCores, p.buildBundler, p.buildPage)
	case "check":
		return p.checkViews(ctx)
	case "dev":
		return develop(ctx, p, args[1:])
	default:
		return errUsage
	}
}
