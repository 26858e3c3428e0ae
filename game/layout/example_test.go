package layout_test

import (
	"fmt"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

// A wall with a door is three pieces to draw, and the same three to collide with.
func ExampleSite_Wall() {
	var plan layout.Plan
	plan.Site(geom.V(10, 0, 0), 0).Wall("brick", layout.Span(-4, 4, 0, 3, 0, 0.5), layout.Opening{Left: -1, Right: 1, Head: 2})
	fmt.Println(len(plan.Pieces), len(plan.Solids), plan.Pieces[0].Min.X)
	// Output: 3 3 6
}
