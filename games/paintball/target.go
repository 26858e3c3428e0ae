package paintball

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// driftPeriod is the ticks that a drifting target takes to swing out and back.
const driftPeriod = 512

// target is a floating ball. Its drift depends on the moment alone, so it is
// rewound with no history and drawn with no updates.
type target struct {
	Floating   bool
	Generation uint8
	// Since is the tick at which it appeared. A shot at an earlier moment was
	// aimed at something else.
	Since game.Tick
	Home  geom.Vec
	Drift drift
}

// drift is a swing to either side, in whole metres, and the 256ths of it that
// have passed at tick zero.
type drift struct {
	X, Z  int8
	Phase uint8
}

func (d drift) sway() geom.Vec { return geom.V(float64(d.X), 0, float64(d.Z)) }

func (d drift) offset(at game.Moment) geom.Vec {
	turned := int64(math.Floor(geom.Mul(float64(at), 1<<16/driftPeriod))) + int64(d.Phase)<<8
	sin, _ := geom.Angle(turned).SinCos()
	return d.sway().Scale(sin)
}

func (t *target) centre(at game.Moment) geom.Vec { return t.Home.Add(t.Drift.offset(at)) }

// addTargets floats some more, as far as there are slots. Two in five drift.
func (m *Match) addTargets(n int) {
	for i := 0; i < maxTargets && n > 0; i++ {
		if t := &m.Targets[i]; !t.Floating {
			home, swing := m.airSpot(i%5 == 1 || i%5 == 3)
			*t = target{Floating: true, Generation: t.Generation + 1, Since: m.Tick, Home: home, Drift: swing}
			n--
		}
	}
}

// airSpot is a place for a target, over open floor, with clear air all along its
// drift and down to the eyes of whoever stands beneath.
func (m *Match) airSpot(drifting bool) (geom.Vec, drift) {
	const tries, lowest, highest, margin = 64, 1.75, 4.5, targetRadius + 0.25
	for range tries {
		var d drift
		if drifting {
			way := geom.V(float64(m.Random.Within(2, 3)), 0, 0).Turned(uint8(m.Random.Below(4)))
			d = drift{X: int8(way.X), Z: int8(way.Z), Phase: uint8(m.Random.Next())}
		}
		spot := m.ground.anySpot(&m.Random)
		home := spot.Raised(geom.Snap(m.Random.Between(lowest, highest), positionStep))
		air := geom.Span(spot.Raised(lowest).Sub(d.sway()), home.Add(d.sway())).Grown(geom.V(margin, margin, margin))
		if m.arena.world.Obstructs(air) == 0 && !m.arena.world.InLane(air) && !m.arena.shelters(air) && !m.crowdsTarget(home) {
			return home, d
		}
	}
	return geom.V(0, highest, 0), drift{} // the plaza is always clear
}

func (m *Match) crowdsTarget(home geom.Vec) bool {
	const apart = 4
	return count(m.Targets[:], func(t *target) bool { return t.Floating && t.Home.Distance(home) < apart }) > 0
}
