package nav_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// A body finds its way round a wall.
func ExampleGraph_Follow() {
	var plan layout.Plan
	site := plan.Site(geom.Vec{}, 0)
	site.Block("floor", layout.Span(-10, 10, -1, 0, -10, 10))
	site.Block("wall", layout.Span(2, 3, 0, 3, -4, 4))
	world := move.NewWorld(plan.Solids, nil)
	gait := move.Gait{Is: move.Players, HalfWidth: 0.25, Height: 1.75, Step: 0.5, AirStep: 0.25, GroundGrip: 60, Gravity: 20}
	graph := nav.Build(world, gait, layout.Span(-9, 9, 0, 4, -9, 9), geom.Vec{})

	var route nav.Route
	body, goal := move.Body{Grounded: true}, geom.V(6, 0, 0)
	for tick := range 5 * game.Second {
		way := graph.Follow(&route, body.Feet, goal, gait.Is)
		world.Step(&body, &gait, move.Intent{Velocity: way.Scale(5)}, tick)
	}
	fmt.Println(body.Feet.Distance(goal) < 1.5)
	// Output: true
}
