// Package catalog lists the games. It is the one Go file that names them.
package catalog

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/flags"
	"github.com/volley-game/volley/internal/game/glide"
	"github.com/volley-game/volley/internal/game/paintball"
	"github.com/volley-game/volley/internal/game/skirmish"
	"github.com/volley-game/volley/internal/game/sums"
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
