package sums

import "github.com/volley-game/volley/game"

const maxMinutes = 60

// Tied is false: pupils with equal scores share a place.
func (*match) Tied() bool { return false }

// OnRestart clears the marks and the streaks.
func (m *match) OnRestart() {
	for p := range m.Players {
		m.Players[p].Marks, m.Players[p].Streak = [operations]marks{}, 0
	}
}

// OnFinish puts everyone out.
func (m *match) OnFinish() {
	for p := range m.Players {
		if s := &m.Players[p]; s.Joined {
			s.putOut()
		}
	}
}

// Command lets the leader end a round, keep its results up, and start the next.
func (m *match) Command(_ game.Player, command int, _ int32) {
	switch command {
	case commandFinish:
		m.Finish()
	case commandHold:
		m.HoldResult()
	case commandNext:
		m.CloseResult()
	}
}

// Figures is a player's marks.
func (m *match) Figures(p game.Player) game.Values { return reportTable.Values(m.Players[p].report()) }
