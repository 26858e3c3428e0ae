package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

// state is what is saved of a match, ahead of each of its seats.
type state struct {
	Tick   game.Tick
	Random geom.Random
	Round  round
	Crowd  crowd
}

// Save appends the whole state.
func (m *match) Save(dst []byte) []byte {
	dst = save.Append(dst, &m.state)
	for p := range m.players {
		dst = save.Append(dst, &m.players[p])
	}
	return dst
}

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *match) Load(data []byte) error {
	loaded, players, err := save.ReadWith[state, playerState](data, len(m.players))
	if err != nil {
		return err
	}
	if loaded.Tick < 0 || loaded.Tick >= game.LastTick || !save.All(players, func(s *playerState) bool { return s.valid(loaded.Tick, len(players)) }) {
		return save.ErrRules
	}
	m.state, m.players = *loaded, players
	m.index.sort(m.players)
	clear(m.histories)
	m.TakeEvents()
	return nil
}

func (s *playerState) valid(now game.Tick, places int) bool {
	snapped := s.Person
	personTable.Snap(&snapped)
	return snapped == s.Person && (s.Presence.Joined || !s.Presence.Present) && s.Moved >= 0 && s.Moved <= now &&
		s.Joy <= maxJoy && s.Tally.Score >= 0 && s.Tally.Score <= maxScore && s.Bot.valid(places) &&
		save.All(s.Sheet.Problems[:], func(p *problem) bool { return max(p.Left, p.Right) <= maxOperand })
}
