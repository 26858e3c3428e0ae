package move

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Mover is a box that glides out and back for ever, and stops everything. Where
// it is depends on the tick alone, so every client knows without being told.
type Mover struct {
	// Box is where it is at the near end of its travel.
	Box    geom.Box
	Travel geom.Vec
	// Period is the time to go out and back, and Phase how much of it has passed
	// at tick zero.
	Period, Phase game.Tick
}

// Offset is how far the mover is from its Box at a tick.
func (m *Mover) Offset(tick game.Tick) geom.Vec {
	_, cos := geom.Angle((tick + m.Phase) % m.Period << 16 / m.Period).SinCos()
	return m.Travel.Scale(geom.Mul(1-cos, 0.5)).Snapped(Grid)
}

// OffsetAt is Offset between two ticks.
func (m *Mover) OffsetAt(now game.Moment) geom.Vec {
	whole := math.Floor(float64(now))
	offset := m.Offset(game.Tick(whole))
	if part := float64(now) - whole; part > 0 {
		return offset.Lerp(m.Offset(game.Tick(whole)+1), part)
	}
	return offset
}

// Lane is all the space that the mover ever takes.
func (m *Mover) Lane() geom.Box { return m.Box.Swept(m.Travel) }
