package flags

import "github.com/volley-game/volley/game"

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
	if m.TeamScores[team-red] >= m.goal {
		m.Finish()
	}
}

// OnFinish counts the win, sends the flags home, and ends every fight.
func (m *Match) OnFinish() {
	m.sendHome(red)
	m.sendHome(blue)
	for p := range game.Player(maxPlayers) {
		m.breakLock(p)
		s := &m.Players[p]
		s.Flights = [flightsEach]flight{}
		if s.Played && s.Team == m.TeamScores.Leader() {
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
