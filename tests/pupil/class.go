package pupil

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/sums"
)

// Class is sums with another number of places, up to 512, to measure how it scales.
func Class(places int) game.Game {
	info := *sums.Game{}.Info()
	each, shared := info.Slots/info.MaxPlayers, info.Slots%info.MaxPlayers
	info.MaxPlayers, info.Slots = places, each*places+shared
	return class{info: &info}
}

type class struct {
	sums.Game
	info *game.Info
}

func (c class) Info() *game.Info { return c.info }
