package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// tally is one player's statistics.
type tally struct {
	Shots, Hits                 uint32
	Targets, Wanderers, Hunters uint32
	Streak, BestStreak          uint32
	BestRange                   float64
	Millimetres                 uint64
	Jumps, Reloads              uint32
	Ticks, SightedTicks         uint32
}

// count adds one input.
func (t *tally) count(a *avatar, did actions) {
	t.Ticks++
	t.Millimetres += uint64(geom.Mul(a.Body.Velocity.Flat().Len(), 1000*game.TickSeconds) + 0.5)
	if a.Hands == handsSights {
		t.SightedTicks++
	}
	if did.jumped {
		t.Jumps++
	}
	if did.reloaded {
		t.Reloads++
	}
}

func (t *tally) miss() {
	t.Shots++
	t.Streak = 0
}

func (t *tally) hit(distance float64) {
	t.Shots++
	t.Hits++
	t.Streak++
	t.BestStreak, t.BestRange = max(t.BestStreak, t.Streak), max(t.BestRange, distance)
}

func (s *playerState) tallyRow() tallyRow {
	t := &s.Tally
	return tallyRow{
		Shots: t.Shots, Hits: t.Hits, Targets: t.Targets, Wanderers: t.Wanderers, Hunters: t.Hunters,
		Kills: s.Kills, Deaths: s.Deaths, BestStreak: t.BestStreak, BestRange: t.BestRange,
		Walked: uint32(t.Millimetres / 1000), Jumps: t.Jumps, Reloads: t.Reloads,
		Seconds: t.Ticks / uint32(game.Second), SightedSeconds: t.SightedTicks / uint32(game.Second),
	}
}

// figuresRow is paintball's columns of a result.
type figuresRow struct{ Shots, Hits, Targets, Wanderers, Hunters, BestStreak uint32 }

var figuresTable = game.NewTable[figuresRow]()

// Figures is a player's columns of a result.
func (m *Match) Figures(p game.Player) game.Values {
	t := &m.Players[p].Tally
	return figuresTable.Values(figuresRow{
		Shots: t.Shots, Hits: t.Hits, Targets: t.Targets, Wanderers: t.Wanderers, Hunters: t.Hunters, BestStreak: t.BestStreak,
	})
}

// OnRestart clears the tallies.
func (m *Match) OnRestart() {
	for p := range m.Players {
		m.Players[p].Tally = tally{}
	}
}
