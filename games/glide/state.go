package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/save"
)

// state is what the game saves of a match: plain data of a fixed size.
type state struct {
	Players [maxPlayers]playerState
	// RegrowIn is 0 for a core of a string that can be taken.
	RegrowIn [grownCores]uint16
	Loose    [maxLoose]looseCore
}

// OnLoad forgets where every craft has been, and who has been sent it.
func (m *match) OnLoad() { m.histories, m.sights = [maxPlayers]trailHistory{}, [maxPlayers]sight{} }

// Valid checks all that is used as an index.
func (m *match) Valid() bool {
	return save.All(m.Players[:], func(p *playerState) bool { return p.valid(m.Tick) }) &&
		save.All(m.Loose[:], func(c *looseCore) bool { return c.Worth >= 0 && c.Worth <= maxEnergy })
}

func (s *playerState) valid(now game.Tick) bool {
	return avatarTable.Fits(s.Craft) && s.Energy >= 0 && s.Energy <= maxEnergy && s.Reach <= maxReach && s.Bot.valid() &&
		save.All(s.Trail[:], func(p *piece) bool { return p.Number >= 0 && p.Number <= int64(now)/(pieceKnots*knotEvery) })
}
