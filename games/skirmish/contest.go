package skirmish

import "github.com/volley-game/volley/game"

// overTime is how long the end screen is up before the rematch.
const overTime = 12 * game.Second

// contest is the score and the clock.
type contest struct {
	Round uint8
	Over  bool
	// Left is the time left to play, or of the end screen.
	Left      uint32
	TeamKills [2]int32
	// Result is fixed as the match ends, whoever leaves afterwards.
	Result lead
}

// lead is who is ahead. At a draw, that is Nobody and team 0.
type lead struct {
	Player game.Player
	Team   uint8
	// First and Second are the kills of teams 1 and 2, or else of the best two players.
	First, Second int32
}

func (m *Match) lead() lead {
	if m.Contest.Over {
		return m.Contest.Result
	}
	l := lead{Player: game.Nobody}
	if m.mode == teamDeathmatch {
		l.First, l.Second = m.Contest.TeamKills[0], m.Contest.TeamKills[1]
		switch {
		case l.First > l.Second:
			l.Team = 1
		case l.Second > l.First:
			l.Team = 2
		}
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

// waiting reports whether there is nobody to fight.
func (m *Match) waiting() bool {
	first := game.Nobody
	for p := range game.Player(maxPlayers) {
		switch {
		case !m.Players[p].Present:
		case first == game.Nobody:
			first = p
		case m.side(first).opposes(m.side(p)):
			return false
		}
	}
	return true
}

func (m *Match) runClock() {
	if c := &m.Contest; c.Over || !m.waiting() {
		game.CountDown(&c.Left)
		switch {
		case c.Left > 0:
		case c.Over:
			m.rematch()
		default:
			m.finish()
		}
	}
}

// countKill adds to a player's kills and their team's, which may win the match.
func (m *Match) countKill(p game.Player) {
	s := &m.Players[p]
	s.Kills++
	kills := s.Kills
	if s.Team > 0 {
		m.Contest.TeamKills[s.Team-1]++
		kills = m.Contest.TeamKills[s.Team-1]
	}
	if kills >= m.goal {
		m.finish()
	}
}

func (m *Match) finish() {
	c := &m.Contest
	c.Result = m.lead()
	c.Over, c.Left = true, uint32(overTime)
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		if p == c.Result.Player || s.Team > 0 && s.Team == c.Result.Team {
			s.Tally.Wins++
		}
		// After a draw, the second place goes.
		s.Beaten = m.mode == duel && p != max(c.Result.Player, 0)
		s.recall()
	}
}

// rematch starts again with the same players and teams.
func (m *Match) rematch() {
	m.Contest, m.Clouds = contest{Round: m.Contest.Round + 1, Left: uint32(m.length)}, [maxClouds]cloud{}
	for p := range m.Players {
		s := &m.Players[p]
		s.recall()
		s.Score, s.Kills, s.Deaths, s.Rewards, s.Held, s.Beaten = 0, 0, 0, 0, 0, false
		s.Avatar.Down = true // so that nobody is placed by where the others were
	}
	for p := range game.Player(maxPlayers) {
		if m.Players[p].Present {
			m.spawn(p)
		}
	}
}

// Resting is true as the end screen closes, and while there is nobody to fight.
func (m *Match) Resting() bool {
	if m.Contest.Over {
		return m.Contest.Left <= 1
	}
	return m.waiting()
}

// yields reports whether a player has lost a duel whose end screen is about to close.
func (m *Match) yields(p game.Player) bool {
	return m.Players[p].Beaten && game.Tick(m.Contest.Left) <= game.Second
}
