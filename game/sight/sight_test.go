package sight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/sight"
)

// yard has a wall along z = 0, from x = -20 to 20, made of pieces round these openings.
func yard(openings ...layout.Opening) (*sight.Screens, *move.World) {
	var p layout.Plan
	s := p.Site(geom.Vec{}, 0)
	s.Block("floor", layout.Span(-50, 50, -1, 0, -50, 50))
	s.Wall("wall", layout.Span(-20, 20, 0, 4, 0, 0.25), openings...)
	world := move.NewWorld(p.Solids, nil)
	return sight.New(world, p.Solids, 0), world
}

// exposed is whether someone at one place on the ground can get to see someone at another.
func exposed(s *sight.Screens, x, z, reach, toX, toZ float64) bool {
	v := s.Vantage(geom.V(x, 1.5, z), layout.Span(x-reach, x+reach, 1, 2.5, z-reach, z+reach))
	return s.Exposes(&v, geom.Standing(geom.V(toX, 0, toZ), 0.4, 1.8))
}

func TestWallHidesHoweverFarAnEyeCouldMoveWithoutIt(t *testing.T) {
	s, _ := yard()
	assert.False(t, exposed(s, 0, 0.75, 3, 0, -0.5))
	assert.False(t, exposed(s, -10, 8, 3, 10, -8))
	assert.True(t, exposed(s, -10, 8, 0, 10, 8))
}

func TestEyeThatCanReachACornerSeesRoundIt(t *testing.T) {
	s, _ := yard()
	assert.False(t, exposed(s, 18.5, 1, 1, 10, -0.5))
	assert.True(t, exposed(s, 18.5, 1, 3, 10, -0.5))
}

func TestEyeThatCanReachADoorSeesAlongTheOtherSide(t *testing.T) {
	s, _ := yard(layout.Opening{Left: 0, Right: 2, Head: 2.5})
	assert.False(t, exposed(s, -4, 1, 2, -15, -0.5))
	assert.True(t, exposed(s, -1, 1, 3, -15, -0.5))
}

func TestSeamsOfAWallShowNothingAndItsWindowsDo(t *testing.T) {
	s, _ := yard(layout.Opening{Left: 0, Right: 2, Sill: 3, Head: 3.5}, layout.Opening{Left: 12, Right: 12.5, Sill: 1, Head: 2})
	assert.False(t, exposed(s, 1, 10, 3, 1, -10))
	assert.True(t, exposed(s, 10, 10, 3, 12, -10))
}

func TestWhateverASampleOfLinesSeesIsExposed(t *testing.T) {
	s, world := yard(layout.Opening{Left: -9, Right: -8, Sill: 1, Head: 2}, layout.Opening{Left: 3, Right: 5, Head: 2.5})
	random, seen, hidden := geom.Random{State: 1}, 0, 0
	for range 2000 {
		x, z, toX, toZ := random.Between(-25, 25), random.Between(2.5, 15), random.Between(-25, 25), random.Between(-15, -1)
		open := false
		for range 40 {
			eye := geom.V(x+random.Between(-2, 2), random.Between(1, 2.5), z+random.Between(-2, 2))
			open = open || world.Clear(eye, geom.V(toX, random.Between(0, 1.8), toZ), move.Shots, 0)
		}
		switch sent := exposed(s, x, z, 2, toX, toZ); {
		case open:
			require.True(t, sent, "from %v, %v to %v, %v", x, z, toX, toZ)
			seen++
		case !sent:
			hidden++
		}
	}
	assert.Greater(t, seen, 300)
	assert.Greater(t, hidden, 1000)
}
