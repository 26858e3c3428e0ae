package move_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// clutter is boxes and wedges of all sizes, which overlap and float.
func clutter(random *geom.Random) []move.Solid {
	solids := make([]move.Solid, 60)
	for i := range solids {
		corner := geom.V(random.Between(-11, 9), max(0, random.Between(-3, 3)), random.Between(-11, 9))
		size := geom.V(random.Between(0.1, 3), random.Between(0.1, 1.5), random.Between(0.1, 3))
		solids[i] = move.Solid{
			Box:   geom.Span(corner.Snapped(1.0/16), corner.Add(size).Snapped(1.0/16)),
			Stops: move.Everything, Wedge: random.OneIn(3), Turns: uint8(random.Below(4)),
		}
	}
	return solids
}

func TestIndexFindsWhatAskingEverySolidFinds(t *testing.T) {
	random := geom.Random{State: 5}
	solids := clutter(&random)
	world := move.NewWorld(solids, nil)
	for range 2000 {
		from := geom.V(random.Between(-12, 12), random.Between(0, 4), random.Between(-12, 12))
		ray, box := geom.Ray{From: from, Along: geom.Look(random.Angle(), random.Angle()/8)}, geom.Standing(from, 0.5, 1)
		nearest, blocked := 30.0, false
		for _, s := range solids {
			if c := s.Cross(ray, nearest); c.Hits() {
				nearest = c.Enter
			}
			blocked = blocked || s.Blocks(box)
		}
		require.InDelta(t, nearest, world.Cast(ray, 30, move.Shots, 0).Distance, exact)
		require.Equal(t, blocked, world.Obstructs(box) != 0)
	}
}

func TestRayMeetsTheSlopeOfAWedgeAndNotItsBounds(t *testing.T) {
	for turns := range uint8(4) {
		ray := geom.Ray{From: geom.V(0, 1, 0), Along: geom.V(0, 0, -1).Turned(turns)}
		hit := move.NewWorld([]move.Solid{ramp(turns)}, nil).Cast(ray, 30, move.Shots, 0)
		assert.InDelta(t, 3, hit.Distance, 1e-9)
		assert.InDelta(t, 0, hit.Normal.Distance(geom.V(0, 2, 1).Unit().Turned(turns)), 1e-9)
	}
}

func TestRayMeetsAMoverWhereItIsAtThatMoment(t *testing.T) {
	world, ray := move.NewWorld(nil, slider()), geom.Ray{From: geom.V(8, 0.5, 5), Along: geom.V(0, 0, -1)}
	assert.False(t, world.Cast(ray, 30, move.Shots, 0).Solid)
	assert.Equal(t, move.Hit{Solid: true, Distance: 4, Normal: geom.V(0, 0, 1), Mover: 1}, world.Cast(ray, 30, move.Shots, 239.5))
}

func TestMoverIsWhereItWasAWholeNumberOfPeriodsAgo(t *testing.T) {
	m := slider()[0]
	assert.Equal(t, m.Offset(77), m.Offset(77+m.Period<<32))
	assert.Equal(t, m.Offset(77).Lerp(m.Offset(78), 0.25), m.OffsetAt(77.25))
}
