package sums

import "github.com/volley-game/volley/game"

const (
	maxMinutes  = 60
	resultsTime = uint32(30 * game.Second)
)

// round is the clock of a match.
type round struct {
	Number uint8
	Over   bool
	// Left is the time to play or, once Over, to the next round. It is 0 while the clock stands.
	Left uint32
}

func (m *match) runClock() {
	switch {
	case !game.CountDown(&m.Round.Left):
	case m.Round.Over:
		m.beginRound()
	default:
		m.endRound()
	}
}

func (m *match) beginRound() {
	m.Round = round{Number: m.Round.Number + 1, Left: uint32(m.minutes) * uint32(60*game.Second)}
	for p := range m.players {
		s := &m.players[p]
		s.Tally, s.Presence.Held = tally{}, 0
	}
	for p := range m.players {
		if m.players[p].Presence.Present {
			m.spawn(game.Player(p))
		}
	}
}

func (m *match) endRound() {
	m.Round.Over, m.Round.Left = true, resultsTime
	for p := range m.players {
		if s := &m.players[p]; s.Presence.Joined {
			s.putOut()
		}
	}
}

// Command lets the leader end a round, keep its results up, and start the next.
func (m *match) Command(_ game.Player, command int, _ int32) {
	switch over := m.Round.Over; {
	case command == commandFinish && !over:
		m.endRound()
	case command == commandHold && over:
		m.Round.Left = 0
	case command == commandNext && over:
		m.Round.Left = 2 // which passes through a tick of rest
	}
}

// Resting is true as the results go, so that a change of game does not cut them short, and
// always in a round without end.
func (m *match) Resting() bool {
	if m.Round.Over {
		return m.Round.Left == 1
	}
	return m.minutes == 0
}
