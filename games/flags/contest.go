package flags

import "github.com/volley-game/volley/game"

const (
	minute = 60 * game.Second
	// resultTime is how long the result is up before the next match.
	resultTime = 10 * game.Second
)

// contest is the score and the clock.
type contest struct {
	Round uint8
	Over  bool
	// Left is the ticks left to play, or of the result.
	Left     uint32
	Captures [2]uint8
}

// leader is the team that is ahead, or 0.
func (c *contest) leader() uint8 {
	switch {
	case c.Captures[0] > c.Captures[1]:
		return red
	case c.Captures[1] > c.Captures[0]:
		return blue
	default:
		return 0
	}
}

// waiting reports whether a team has nobody in the world.
func (m *Match) waiting() bool {
	var present [2]bool
	for p := range m.Players {
		if s := &m.Players[p]; s.Present {
			present[s.Avatar.Base] = true
		}
	}
	return !present[0] || !present[1]
}

func (m *Match) runClock() {
	c := &m.Contest
	if !c.Over && m.waiting() {
		return
	}
	game.CountDown(&c.Left)
	switch {
	case c.Left == 0 && c.Over:
		m.rematch()
	case c.Left == 0:
		m.finish()
	case c.Over:
	// The start is called a moment in, when those who came with the match can hear it.
	case game.Tick(c.Left) == m.length-game.Second:
		m.call(callStart, game.Nobody)
	case game.Tick(c.Left) == minute:
		m.call(callLastMinute, game.Nobody)
	}
}

func (m *Match) call(line call, p game.Player) { m.Emit(kindCall, float64(p), float64(line)) }

func (m *Match) countCapture(team uint8) {
	m.Contest.Captures[team-red]++
	if m.Contest.Captures[team-red] >= m.goal {
		m.finish()
	}
}

func (m *Match) finish() {
	m.Contest.Over, m.Contest.Left = true, uint32(resultTime)
	m.sendHome(red)
	m.sendHome(blue)
	for p := range game.Player(maxPlayers) {
		m.breakLock(p)
		m.Players[p].Flights = [flightsEach]flight{}
	}
	m.call(callResult, game.Nobody)
}

// rematch starts again with the same players and teams.
func (m *Match) rematch() {
	m.Contest = contest{Round: m.Contest.Round + 1, Left: uint32(m.length)}
	clear(m.Restock[:])
	m.parkAll()
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		s.Score, s.Kills, s.Deaths, s.Captures, s.Returns, s.Held = 0, 0, 0, 0, 0, 0
		if s.Present {
			m.spawn(p)
		}
	}
}

// Resting is true as the result closes, while there is nobody to play, and on a timed run.
func (m *Match) Resting() bool {
	if m.Contest.Over {
		return m.Contest.Left <= 1
	}
	return m.place.Timed() || m.waiting()
}
