package nav_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

func block(x0, x1, y0, y1, z0, z1 float64) move.Solid {
	return move.Solid{Box: geom.Span(geom.V(x0, y0, z0), geom.V(x1, y1, z1)), Stops: move.Everything}
}

// course is a floor 40 m square.
type course struct {
	world *move.World
	graph *nav.Graph
	gait  move.Gait
}

func newCourse(movers []move.Mover, solids ...move.Solid) *course {
	c := &course{
		world: move.NewWorld(append(solids, block(-20, 20, -1, 0, -20, 20)), movers),
		gait: move.Gait{
			Is: move.Players, HalfWidth: 0.3125, Height: 1.75, Step: 0.375, AirStep: 0.25,
			GroundGrip: 60, AirGrip: 20, Gravity: 20,
		},
	}
	c.graph = nav.Build(c.world, c.gait, block(-20, 20, 0, 9, -20, 20).Box, geom.Vec{})
	return c
}

// walk follows the graph at 5 m/s until it says to stop, and returns every place on the way.
func (c *course) walk(route nav.Route, from, goal geom.Vec) []geom.Vec {
	body, trail := move.Body{Feet: from, Grounded: true}, []geom.Vec{from}
	for tick := range 60 * game.Second {
		way := c.graph.Follow(&route, body.Feet, goal, c.gait.Is)
		if way == (geom.Vec{}) {
			break
		}
		c.world.Step(&body, &c.gait, move.Intent{Velocity: way.Scale(5)}, tick)
		trail = append(trail, body.Feet)
	}
	return trail
}

func end(trail []geom.Vec) geom.Vec { return trail[len(trail)-1] }

func TestWayOverOpenGroundIsNearlyStraight(t *testing.T) {
	from, goal := geom.V(-15, 0, -4), geom.V(15.5, 0, 8.5)
	trail := newCourse(nil).walk(nav.Route{}, from, goal)
	assert.Less(t, end(trail).Distance(goal), 0.3)
	assert.Less(t, float64(len(trail))*5/60, 1.06*from.Distance(goal))
}

func TestWayLeadsThroughAMazeOfThinWalls(t *testing.T) {
	var walls []move.Solid
	for i, x := range []float64{2, 5, 8, 11, 14} {
		gap := float64(i%2) * 4
		walls = append(walls, block(x-0.0625, x+0.0625, 0, 3, -22+gap, 18+gap))
	}
	goal := geom.V(17.5, 0, 0.5)
	assert.Less(t, end(newCourse(nil, walls...).walk(nav.Route{}, geom.Vec{}, goal)).Distance(goal), 0.3)
}

func TestWayTellsADeckFromTheGroundUnderIt(t *testing.T) {
	ramp := block(-2, 2, 0, 3, -10, -4)
	ramp.Wedge = true
	c := newCourse(nil, ramp, block(-8, 8, 2.75, 3, -14, -10))
	under, over := geom.V(6.5, 0, -12.5), geom.V(6.5, 3, -12.5)
	assert.Less(t, end(c.walk(nav.Route{}, under, over)).Distance(over), 0.3)
	assert.Less(t, end(c.walk(nav.Route{}, over, under)).Distance(under), 0.3)
}

func TestWayEndsAtADoorThatIsClosedToTheBody(t *testing.T) {
	door := block(5, 5.125, 0, 3, -20, 20)
	door.Stops = move.NPCs
	c, goal := newCourse(nil, door), geom.V(12.5, 0, 3.5)
	assert.Less(t, end(c.walk(nav.Route{}, geom.Vec{}, goal)).Distance(goal), 0.3)
	c.gait.Is = move.NPCs
	assert.Less(t, end(c.walk(nav.Route{}, geom.Vec{}, goal)).Distance(geom.V(4.5, 0, 3.5)), 0.3)
}

func TestWayGoesRoundTheLaneOfAMover(t *testing.T) {
	mover := move.Mover{Box: block(4, 6, 0, 1, 2, 4).Box, Travel: geom.V(0, 0, -6), Period: 6000}
	trail := newCourse([]move.Mover{mover}).walk(nav.Route{}, geom.Vec{}, geom.V(10.5, 0, 0.5))
	assert.Greater(t, end(trail).X, 10.0)
	for _, feet := range trail {
		assert.False(t, mover.Lane().Contains(feet))
	}
}

func TestNearestNeverReachesThroughAWall(t *testing.T) {
	c := newCourse(nil, block(3.0625, 3.125, 0, 3, -5, 5))
	assert.Equal(t, geom.V(4.5, 0, 0.5), c.graph.Nearest(geom.V(3.45, 0, 0.5), move.Players))
}

func TestDamagedRouteIsSafeToFollow(t *testing.T) {
	goal := geom.V(8.5, 0, 0.5)
	for _, route := range []nav.Route{{Left: 255, Fresh: 255}, {Left: 6, Fresh: 9, Partial: true}} {
		assert.Less(t, end(newCourse(nil).walk(route, geom.Vec{}, goal)).Distance(goal), 0.3)
	}
}

func TestSearchIsNotMisledByOneOfTheSameNumberLongBefore(t *testing.T) {
	c := newCourse(nil, block(2, 3, 0, 3, -4, 4))
	plan := func(from, goal geom.Vec) (route nav.Route) {
		c.graph.Follow(&route, from, goal, c.gait.Is)
		return route
	}
	first, corner := plan(geom.Vec{}, geom.V(6, 0, 0)), geom.V(-15, 0, -15)
	for range 1<<16 - 2 {
		plan(corner, corner)
	}
	assert.Equal(t, first, plan(geom.Vec{}, geom.V(6, 0, 0)))
}
