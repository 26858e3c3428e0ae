package glide

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

// The ground is a square of so many cells, in metres. The sea is at a height of 0.
const (
	groundCells = 224
	groundStep  = 6
	seaBed      = -16
	// shelf is the width of the shallows round an island.
	shelf = 45
)

const (
	outerIslands = 7
	seaStacks    = 16
)

// island is one rise of the sea bed.
type island struct {
	centre         geom.Vec
	radius, height float64
	// terrace is the height of the steps that its slopes are cut into. A sea stack has none.
	terrace float64
}

// archipelago is the shape of the ground: a mountain in the middle, a ring of lower
// islands, and stacks of rock in the water between.
type archipelago struct {
	islands                [1 + outerIslands + seaStacks]island
	coastX, coastZ, relief terrain.Noise
}

func newArchipelago(random *geom.Random) *archipelago {
	a := &archipelago{coastX: terrain.Noise(random.Next()), coastZ: terrain.Noise(random.Next()), relief: terrain.Noise(random.Next())}
	a.islands[0] = island{radius: 205, height: 160, terrace: 30}
	first := random.Angle()
	for n := range outerIslands {
		bearing := first + share(n, outerIslands) + geom.FromRadians(random.Scatter(0.16))
		a.islands[1+n] = island{
			centre: geom.Heading(bearing).Scale(random.Between(415, 465)),
			radius: random.Between(105, 150), height: random.Between(40, 88), terrace: random.Between(16, 26),
		}
	}
	// Stacks stand in pairs, with room to fly between.
	for n := 0; n < seaStacks; n += 2 {
		gate := geom.Heading(first + share(n+1, seaStacks)).Scale(random.Between(250, 285))
		across := geom.Heading(random.Angle()).Scale(random.Between(24, 32))
		for i, centre := range [...]geom.Vec{gate.Add(across), gate.Sub(across)} {
			a.islands[1+outerIslands+n+i] = island{centre: centre, radius: random.Between(17, 24), height: random.Between(34, 72)}
		}
	}
	return a
}

// share is n parts of a turn that has so many.
func share(n, parts int) geom.Angle { return geom.Angle(n << 16 / parts) }

// height is the one height function. Both halves sample it into the same grid.
func (a *archipelago) height(x, z float64) float64 {
	at := geom.V(x, 0, z)
	// Bending the plan gives round islands their bays and headlands.
	bent := at.Add(geom.V(a.coastX.Rough(x, z, 125, 3), 0, a.coastZ.Rough(x, z, 125, 3)).Scale(92))
	height := float64(seaBed)
	for i := range a.islands {
		if isle := &a.islands[i]; isle.terrace > 0 && isle.near(bent) {
			height = max(height, a.slope(isle, bent))
		} else if isle.terrace == 0 && isle.near(at) {
			height = max(height, a.stack(isle, at))
		}
	}
	const edge = groundCells * groundStep / 2
	return geom.Lerp(height, seaBed, terrain.Ease(edge-55, edge, at.Len()))
}

// near is false where the island leaves the sea bed alone.
func (isle *island) near(at geom.Vec) bool {
	return math.Abs(at.X-isle.centre.X) < isle.radius+shelf && math.Abs(at.Z-isle.centre.Z) < isle.radius+shelf
}

// inland is 1 at an island's centre and 0 at its shore. It is negative at sea.
func (isle *island) inland(at geom.Vec) float64 { return 1 - at.Distance(isle.centre)/isle.radius }

func (a *archipelago) slope(isle *island, at geom.Vec) float64 {
	const beach = 3.0
	inland := isle.inland(at)
	if inland <= 0 {
		out := min(1, geom.Mul(-inland, isle.radius)/shelf)
		return geom.Mul(seaBed, geom.Mul(out, geom.Lerp(0.3, 1, out)))
	}
	ridge := 1 - geom.Mul(2, math.Abs(a.relief.Rough(at.X, at.Z, 105, 3)))
	rise := geom.Lerp(terrain.Ease(0.07, 1, inland), geom.Mul(inland, inland), 0.4)
	raw := geom.Mul(geom.Mul(rise, isle.height), geom.Lerp(0.55, 1, ridge))
	level := math.Floor(raw / isle.terrace)
	stepped := geom.Mul(level+terrain.Ease(0.5, 0.85, raw/isle.terrace-level), isle.terrace)
	return geom.Mul(beach, min(1, geom.Mul(inland, 9))) + geom.Lerp(raw, stepped, 0.72)
}

func (a *archipelago) stack(isle *island, at geom.Vec) float64 {
	inland := isle.inland(at)
	if inland <= 0 {
		return max(seaBed, geom.Mul(inland, 12))
	}
	worn := inland + geom.Mul(a.relief.At(at.X, at.Z, 9), geom.Mul(0.35, inland))
	return geom.Mul(isle.height, terrain.Ease(0, 0.62, worn))
}
