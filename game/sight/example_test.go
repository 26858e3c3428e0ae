package sight_test

import (
	"fmt"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/sight"
)

// Someone behind the wall need not be sent to this player, and someone in the open must be.
func ExampleScreens_Exposes() {
	var plan layout.Plan
	site := plan.Site(geom.Vec{}, 0)
	site.Block("floor", layout.Span(-10, 10, -1, 0, -10, 10))
	site.Block("wall", layout.Span(2, 3, 0, 3, -4, 4))
	world := move.NewWorld(plan.Solids, nil)
	screens := sight.New(world, plan.Solids, 1)

	eye := geom.V(0, 1.5, 0)
	vantage := screens.Vantage(eye, geom.Span(eye, eye).Grown(geom.V(0.5, 0.25, 0.5)))
	for _, feet := range []geom.Vec{geom.V(6, 0, 0), geom.V(-6, 0, 0)} {
		fmt.Println(screens.Exposes(&vantage, geom.Standing(feet, 0.25, 1.75)))
	}
	// Output:
	// false
	// true
}
