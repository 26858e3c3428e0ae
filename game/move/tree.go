package move

import (
	"cmp"
	"math"
	"slices"

	"github.com/volley-game/volley/game/geom"
)

// branch is one node of a bounding volume hierarchy. Nodes lie in depth-first
// order, so a search needs no stack: it goes on to the next node, or skips.
type branch struct {
	bounds geom.Box
	// skip is the first node that is not under this one.
	skip int
	// solids is empty unless the node is a leaf.
	solids []Solid
}

const leafSolids = 3

// grow appends the hierarchy over solids, which it reorders.
func grow(tree []branch, solids []Solid) []branch {
	if len(solids) == 0 {
		return tree
	}
	bounds, centres := solids[0].Box, geom.Span(solids[0].Centre(), solids[0].Centre())
	for i := range solids {
		centre := solids[i].Centre()
		bounds, centres = bounds.Union(solids[i].Box), centres.Union(geom.Span(centre, centre))
	}
	root := len(tree)
	tree = append(tree, branch{bounds: bounds})
	if len(solids) <= leafSolids {
		tree[root].solids = solids
	} else {
		cut := split(solids, bounds, longest(centres))
		tree = grow(grow(tree, solids[:cut]), solids[cut:])
	}
	tree[root].skip = len(tree)
	return tree
}

// split orders the solids and says where to part them. One that spans them all,
// such as a floor, goes alone, lest it swell every node down to its leaf.
func split(solids []Solid, bounds geom.Box, axis geom.Axis) int {
	for i := range solids {
		if solids[i].Size().On(axis) == bounds.Size().On(axis) {
			solids[0], solids[i] = solids[i], solids[0]
			return 1
		}
	}
	slices.SortStableFunc(solids, func(a, b Solid) int { return cmp.Compare(a.Centre().On(axis), b.Centre().On(axis)) })
	return len(solids) / 2
}

func longest(box geom.Box) geom.Axis {
	size, best := box.Size(), geom.X
	for axis := geom.Y; axis <= geom.Z; axis++ {
		if size.On(axis) > size.On(best) {
			best = axis
		}
	}
	return best
}

// probe is a ray that is quick to test against many boxes: it multiplies where an exact
// crossing divides.
type probe struct{ from, inverse geom.Vec }

func probeOf(ray geom.Ray) probe {
	inverse := func(v float64) float64 {
		const level = 1e-30 // which keeps infinity, and so NaN, out of the products
		return 1 / math.Copysign(max(math.Abs(v), level), v)
	}
	return probe{ray.From, geom.V(inverse(ray.Along.X), inverse(ray.Along.Y), inverse(ray.Along.Z))}
}

// nears is true of every box that the ray crosses within its reach, and of those that it
// misses by a hair.
func (p *probe) nears(b *geom.Box, reach float64) bool {
	enter, leave := slab(b.Min.X-p.from.X, b.Max.X-p.from.X, p.inverse.X, 0, reach)
	enter, leave = slab(b.Min.Z-p.from.Z, b.Max.Z-p.from.Z, p.inverse.Z, enter, leave)
	enter, leave = slab(b.Min.Y-p.from.Y, b.Max.Y-p.from.Y, p.inverse.Y, enter, leave)
	return enter <= leave
}

// slab narrows a stretch of a ray to where it is between two planes. It compares by hand,
// as min and max spend time on NaN.
func slab(low, high, inverse, enter, leave float64) (float64, float64) {
	const hair = 1e-9
	first, last := geom.Mul(low-hair, inverse), geom.Mul(high+hair, inverse)
	if inverse < 0 {
		first, last = last, first
	}
	if first > enter {
		enter = first
	}
	if last < leave {
		leave = last
	}
	return enter, leave
}
