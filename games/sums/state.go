package sums

import "github.com/volley-game/volley/game/save"

// OnLoad forgets where everyone has been.
func (m *match) OnLoad() {
	m.index.sort(m.Players)
	clear(m.histories)
}

// Valid checks all that is used as an index or packed into a row.
func (m *match) Valid() bool {
	return save.All(m.Players, func(s *playerState) bool {
		return avatarTable.Fits(s.Person) && s.Joy <= maxJoy && s.Score <= maxScore && s.Bot.valid(len(m.Players)) &&
			save.All(s.Sheet.Problems[:], func(p *problem) bool { return max(p.Left, p.Right) <= maxOperand })
	})
}
