package command_test

import (
	"embed"

	"github.com/volley-game/volley/command"
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/glide"
)

// A server with two games. In a program, the line //go:embed all:dist goes above the page.
func ExampleMain() {
	var page embed.FS
	command.Main("arcade", game.Catalog{flags.Game{}, glide.Game{}}, page)
}
