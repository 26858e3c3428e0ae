package move_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// A body walks until a wall stops it.
func ExampleWorld_Step() {
	var plan layout.Plan
	site := plan.Site(geom.Vec{}, 0)
	site.Block("floor", layout.Span(-10, 10, -1, 0, -10, 10))
	site.Block("wall", layout.Span(2, 3, 0, 3, -4, 4))
	world := move.NewWorld(plan.Solids, nil)
	gait := move.Gait{Is: move.Players, HalfWidth: 0.25, Height: 1.75, Step: 0.5, AirStep: 0.25, GroundGrip: 60, Gravity: 20}

	body := move.Body{Grounded: true}
	for tick := range game.Second {
		world.Step(&body, &gait, move.Intent{Velocity: geom.V(5, 0, 0)}, tick)
	}
	fmt.Println(body.Feet.X)
	// Output: 1.75
}
