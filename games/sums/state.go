package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/save"
)

// OnLoad forgets where everyone has been, and marks that the loaded state does not follow from. An answer
// that was waiting for its verdict may never have been stored, so its problem is asked again.
func (m *match) OnLoad() {
	m.index.sort(m.Players)
	clear(m.histories)
	m.untaken = m.untaken[:0]
	for p := range m.Players {
		if person := &m.Players[p].Person; person.Card.Face == checking {
			person.Card.Face, person.Spent = asking, 0
		}
	}
}

// Valid checks all that is used as an index or packed into a row.
func (m *match) Valid() bool {
	return save.All(m.Players, func(s *playerState) bool {
		return avatarTable.Fits(s.Person) && s.Joy <= maxJoy && s.Score <= maxScore && s.Bot.Target.Among(len(m.Players)) &&
			s.Person.Card.Face <= checking && s.Person.Card.Problem.Operation <= listed && s.Person.Card.Level.Step <= game.MaxLevel &&
			save.All(s.Shots[:], func(fired *shot) bool { return fired.Worth <= 100 })
	})
}
