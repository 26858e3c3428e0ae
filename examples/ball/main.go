// This program is the server, the page and the games, in one binary.
package main

import (
	"embed"

	"github.com/volley-game/volley/command"
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/glide"

	"example.com/ball/rules"
)

//go:embed all:dist
var page embed.FS

func main() { command.Main("ball", game.Catalog{rules.Game, glide.Game{}}, page) }
