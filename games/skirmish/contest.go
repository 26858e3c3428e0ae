package skirmish

import (
	"cmp"

	"github.com/volley-game/volley/game"
)

// lead is who is ahead. At a draw, that is Nobody and team 0.
type lead struct {
	Player game.Player
	Team   uint8
	// First and Second are the kills of teams 1 and 2, or else of the best two players.
	First, Second int32
}

func (m *Match) lead() lead {
	if m.Over() {
		return m.Winner
	}
	return m.ahead()
}

func (m *Match) ahead() lead {
	l := lead{Player: game.Nobody}
	if m.mode == teamDeathmatch {
		l.Team, l.First, l.Second = m.TeamScores.Leader(), m.TeamScores[0], m.TeamScores[1]
		return l
	}
	for p := range game.Player(maxPlayers) {
		if kills := m.Players[p].Kills; kills > l.First {
			l.Player, l.First, l.Second = p, kills, l.First
		} else {
			l.Second = max(l.Second, kills)
		}
	}
	if l.First == l.Second {
		l.Player = game.Nobody
	}
	return l
}

// Contested reports whether there is anyone to fight.
func (m *Match) Contested() bool {
	first := game.Nobody
	for p := range game.Player(maxPlayers) {
		switch {
		case !m.Players[p].Present:
		case first == game.Nobody:
			first = p
		case m.side(first).opposes(m.side(p)):
			return true
		}
	}
	return false
}

// fittingGoal is the kills that would win a match which began with these players.
func (m *Match) fittingGoal() int32 {
	joined := 0
	for p := range m.Players {
		if m.Players[p].Joined {
			joined++
		}
	}
	return cmp.Or(m.chosenGoal, modes[m.mode].goals[joined])
}

// fitGoal follows the number of players until the leader is on the last stretch. So nobody wins
// because others leave, or is robbed of a win because others come.
func (m *Match) fitGoal() {
	const lastStretch = 5 // kills
	l := m.ahead()
	if nearest := max(l.First, l.Second) + lastStretch; m.Phase == game.WarmUp {
		m.Goal = m.fittingGoal()
	} else if nearest < m.Goal && !m.Over() {
		m.Goal = max(m.fittingGoal(), nearest)
	}
}

// countKill adds to a player's kills and their team's, which may win the match.
func (m *Match) countKill(p game.Player) {
	s := &m.Players[p]
	s.Kills++
	kills := s.Kills
	if s.Team > 0 {
		m.TeamScores[s.Team-1]++
		kills = m.TeamScores[s.Team-1]
	}
	if kills >= m.Goal {
		m.Finish()
	}
}

// OnFinish fixes the winner, and takes all that is dangerous out of the world.
func (m *Match) OnFinish() {
	m.Winner = m.ahead()
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		if p == m.Winner.Player || s.Team > 0 && s.Team == m.Winner.Team {
			s.Tally.Add(countWins, 1)
		}
		// After a drawn duel, the second player gives up their place.
		s.Beaten = m.mode == duel && p != max(m.Winner.Player, 0)
		s.recall()
	}
}

// OnRestart clears the map for a rematch.
func (m *Match) OnRestart() {
	m.Goal, m.Winner, m.Clouds = m.fittingGoal(), lead{}, [maxClouds]cloud{}
	for p := range m.Players {
		s := &m.Players[p]
		s.recall()
		s.Rewards, s.Beaten = 0, false
		s.Avatar.Down = true // so that nobody is placed by where the others were
	}
}

// Yields reports whether a player has lost a duel whose result is about to close. One that
// is held up has no time left, and is not.
func (m *Match) Yields(p game.Player) bool {
	return m.Players[p].Beaten && m.TimeLeft > 0 && game.Tick(m.TimeLeft) <= game.Second
}
