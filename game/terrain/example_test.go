package terrain_test

import (
	"fmt"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

// Ground is sampled from a function, and is flat between the samples.
func ExampleNew() {
	slope := terrain.New(8, 8, 2, func(x, _ float64) float64 { return x / 4 })
	fmt.Printf("%.1f\n", slope.Height(geom.V(6, 0, 1)))
	// Output: 1.5
}
