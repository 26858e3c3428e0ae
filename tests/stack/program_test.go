package stack

import (
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/cli"
	"github.com/volley-game/volley/web"
)

var volley = cli.Program{Name: "volley", Games: catalog.Games(), Page: web.Page()}
