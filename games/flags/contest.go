package flags

import (
	"cmp"

	"github.com/volley-game/volley/game"
)

var teamColors = [...]uint32{0xff4536, 0x2f8cff}

// Contested reports whether both teams have somebody in the world. A timed run needs no opponent.
func (m *Match) Contested() bool {
	var present [2]bool
	for p := range m.Players {
		if s := &m.Players[p]; s.Present {
			present[s.Avatar.Base] = true
		}
	}
	return present[0] && present[1] || m.place.Timed()
}

// Tied sends any level match between two teams to sudden death, even one without a score.
func (m *Match) Tied() bool {
	if m.place.Timed() {
		return m.BaseMatch.Tied()
	}
	return m.TeamScores.Leader() == 0 && (m.Phase == game.Overtime || m.Contested())
}

// beginSuddenDeath ends a stand-off, which would otherwise go to whichever carrier's input runs first.
func (m *Match) beginSuddenDeath() {
	m.SuddenDeath = true
	if m.flagOf(red).State != atHome && m.flagOf(blue).State != atHome {
		m.sendHome(red)
		m.sendHome(blue)
	}
	m.call(callSuddenDeath, game.Nobody)
}

// followSuddenDeath begins it, and keeps how far each flag gets in it. More time on the clock calls it off.
func (m *Match) followSuddenDeath() {
	if m.Phase != game.Overtime {
		m.SuddenDeath, m.Furthest = false, [2]float64{}
		return
	}
	if !m.SuddenDeath {
		m.beginSuddenDeath()
	}
	for team := red; team <= blue; team++ {
		if them, home := other(team), m.homeOf(team); m.flagOf(them).State == carried {
			gained := m.homeOf(them).Distance(home) - m.flagAt(them).Distance(home)
			m.Furthest[team-red] = max(m.Furthest[team-red], gained)
		}
	}
}

// breakTie gives the deciding point of a sudden death that has run out to the team that brought the flag
// further in it, or else to the one whose players have scored more.
func (m *Match) breakTie() {
	var points [2]int64
	for p := range m.Players {
		points[m.Players[p].Avatar.Base] += int64(m.Players[p].Score)
	}
	switch cmp.Or(cmp.Compare(m.Furthest[0], m.Furthest[1]), cmp.Compare(points[0], points[1])) {
	case 1:
		m.TeamScores[0]++
	case -1:
		m.TeamScores[1]++
	}
}

// callTime has the announcer follow the clock.
func (m *Match) callTime() {
	if m.Phase != game.Playing || m.Waiting() {
		return
	}
	switch game.Tick(m.TimeLeft) {
	case m.length - game.Second: // a moment in, when those who came with the match can hear it
		m.call(callStart, game.Nobody)
	case game.Minute:
		if m.length > game.Minute {
			m.call(callLastMinute, game.Nobody)
		}
	}
}

// call has the announcer speak to a player, or to everyone if that is Nobody.
func (m *Match) call(line call, p game.Player) {
	e := callTable.Event(callRow{Player: p, Call: line})
	if p != game.Nobody {
		e = e.To(p)
	}
	m.Emit(e)
}

func (m *Match) countCapture(team uint8) {
	m.TeamScores[team-red]++
	if m.TeamScores[team-red] >= m.goal || m.SuddenDeath {
		m.Finish()
	}
}

// won reports whether a player has won a match that is over: with their team, or with the best run.
func (m *Match) won(s *playerState) bool {
	if !m.place.Timed() {
		return s.Played && s.Team == m.TeamScores.Leader()
	}
	for p := range m.Players {
		if m.Players[p].Score > s.Score {
			return false
		}
	}
	return s.Best > 0
}

// OnFinish settles a tie, counts the win, sends the flags home, and ends every fight.
func (m *Match) OnFinish() {
	if m.SuddenDeath && m.TeamScores.Leader() == 0 {
		m.breakTie()
	}
	m.sendHome(red)
	m.sendHome(blue)
	for p := range game.Player(maxPlayers) {
		m.breakLock(p)
		s := &m.Players[p]
		s.Flights = [flightsEach]flight{}
		if m.won(s) {
			s.Tally.Add(countWins, 1)
		}
	}
	m.call(callResult, game.Nobody)
}

// OnRestart puts everything back for a rematch.
func (m *Match) OnRestart() {
	clear(m.Restock[:])
	m.parkAll()
	for p := range game.Player(maxPlayers) {
		m.withdraw(p)
		m.Players[p].Best = 0
	}
	for team := red; team <= blue; team++ {
		if m.flagOf(team).State != atHome { // as it may be after a warm-up
			m.sendHome(team)
		}
	}
}
