// Package catalog lists the games. It is the one Go file that names them.
package catalog

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/glide"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/games/skirmish"
	"github.com/volley-game/volley/games/sums"
)

// Games is every game of this build. The first is the default.
func Games() game.Catalog {
	return game.Catalog{
		paintball.Game{},
		skirmish.Game{},
		flags.Game{},
		glide.Game{},
		sums.Game{},
	}
}
