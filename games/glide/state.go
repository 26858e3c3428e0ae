package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

// state is all of a match that is saved: plain data of a fixed size.
type state struct {
	Tick    game.Tick
	Random  geom.Random
	Players [maxPlayers]playerState
	// RegrowIn is 0 for a core of a string that can be taken.
	RegrowIn [grownCores]uint16
	Loose    [maxLoose]looseCore
}

// Save appends the whole state.
func (m *match) Save(dst []byte) []byte { return save.Append(dst, &m.state) }

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *match) Load(data []byte) error {
	loaded, err := save.Read[state](data)
	if err != nil {
		return err
	}
	if !loaded.valid() {
		return save.ErrRules
	}
	m.state, m.histories, m.sights = *loaded, [maxPlayers]trailHistory{}, [maxPlayers]sight{}
	m.TakeEvents()
	return nil
}

func (s *state) valid() bool {
	return s.Tick >= 0 && s.Tick < game.LastTick &&
		save.All(s.Players[:], func(p *playerState) bool { return p.valid(s.Tick) }) &&
		save.All(s.Loose[:], func(c *looseCore) bool { return c.Worth >= 0 && c.Worth <= maxEnergy })
}

func (s *playerState) valid(now game.Tick) bool {
	snapped := s.Craft
	craftTable.Snap(&snapped)
	return snapped == s.Craft && (s.Presence.Joined || !s.Presence.Present) && s.Moved >= 0 && s.Moved <= now &&
		s.Energy >= 0 && s.Energy <= maxEnergy && s.Reach <= maxReach && s.Bot.valid() &&
		save.All(s.Trail[:], func(p *piece) bool { return p.Number >= 0 && p.Number <= int64(now)/(pieceKnots*knotEvery) })
}
