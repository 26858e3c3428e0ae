package geom_test

import (
	"fmt"

	"github.com/volley-game/volley/game/geom"
)

// A step towards a goal, which gives the same bits on every processor.
func ExampleVec() {
	at, goal := geom.V(0, 0, 0), geom.V(3, 0, 4)
	at = at.Add(goal.Sub(at).Unit().Scale(2.5))
	fmt.Printf("%.1f %.1f, %.1f m to go\n", at.X, at.Z, at.Distance(goal))
	// Output: 1.5 2.0, 2.5 m to go
}
