// Volley is a self-hosted multiplayer game for the browser. Run "volley --help".
package main

import (
	"github.com/volley-game/volley/command"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/web"
)

func main() { command.Main("volley", catalog.Games(), web.Built) }
