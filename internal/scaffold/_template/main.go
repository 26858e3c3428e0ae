// This program is the server, the page and the games, in one binary.
package main

import (
	"embed"

	"github.com/volley-game/volley/command"
	"github.com/volley-game/volley/game"

	"example.com/tag/rules"
)

//go:embed all:dist
var page embed.FS

func main() { command.Main("tag", game.Catalog{rules.Game}, page) }
