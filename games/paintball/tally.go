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

func (s *playerState) tallyEntity() game.Entity {
	t := &s.Tally
	return kinds.Entity(kindTally, 0,
		float64(t.Shots), float64(t.Hits), float64(t.Targets), float64(t.Wanderers), float64(t.Hunters),
		float64(s.Kills), float64(s.Deaths), float64(t.BestStreak), t.BestRange, float64(t.Millimetres/1000),
		float64(t.Jumps), float64(t.Reloads),
		float64(game.Tick(t.Ticks)/game.Second), float64(game.Tick(t.SightedTicks)/game.Second),
	)
}
