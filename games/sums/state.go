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
	for p := range m.seats {
		dst = save.Append(dst, &m.seats[p])
	}
	return dst
}

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *match) Load(data []byte) error {
	loaded, seats, err := save.ReadWith[state, seat](data, len(m.seats))
	if err != nil {
		return err
	}
	if loaded.Tick < 0 || loaded.Tick >= game.LastTick || !save.All(seats, func(s *seat) bool { return s.valid(loaded.Tick, len(seats)) }) {
		return save.ErrRules
	}
	m.state, m.seats = *loaded, seats
	m.index.sort(m.seats)
	clear(m.pasts)
	m.TakeEvents()
	return nil
}

func (s *seat) valid(now game.Tick, places int) bool {
	snapped := s.Person
	personTable.Snap(&snapped)
	return snapped == s.Person && (s.Presence.Joined || !s.Presence.Present) && s.Moved >= 0 && s.Moved <= now &&
		s.Joy <= maxJoy && s.Tally.Score >= 0 && s.Tally.Score <= maxScore && s.Mind.valid(places) &&
		save.All(s.Sheet.Problems[:], func(p *problem) bool { return max(p.Left, p.Right) <= maxOperand })
}
