package terrain

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// Hit is where a ray meets the ground.
type Hit struct {
	Distance float64
	Normal   geom.Vec
}

// Cast finds where a ray first meets the ground within its reach. One that starts under
// the ground meets it at once. There is no ground beyond the grid's plan.
func (l *Grid) Cast(ray geom.Ray, reach float64) (Hit, bool) {
	solid := l.Bounds
	solid.Min.Y = min(solid.Min.Y, ray.From.Y) - 1
	within := ray.Box(solid, reach)
	if !within.Hits() {
		return Hit{}, false
	}
	// Three families of parallel lines make the triangles. Between two crossings of any
	// of them, the ray is over one plane.
	from, along := ray.From.Sub(l.Bounds.Min), ray.Along
	edges := [...]lines{
		l.linesAfter(from.X, along.X, within.Enter),
		l.linesAfter(from.Z, along.Z, within.Enter),
		l.linesAfter(from.X-from.Z, along.X-along.Z, within.Enter),
	}
	for near := within.Enter; ; {
		far := min(edges[0].next, edges[1].next, edges[2].next, within.Leave)
		if hit, ok := l.facetAt(ray.At(geom.Lerp(near, far, 0.5))).meet(ray, near, far); ok {
			return hit, true
		}
		// Written so that a ray which is not a number ends too.
		if !(far < within.Leave) {
			return Hit{}, false
		}
		for i := range edges {
			if edges[i].next == far {
				edges[i].next += edges[i].every
			}
		}
		near = far
	}
}

// lines is the distances along a ray at which it crosses one family of edges.
type lines struct{ next, every float64 }

// linesAfter is for a ray that starts at an offset across the family and moves across
// it at a rate.
func (l *Grid) linesAfter(offset, rate, distance float64) lines {
	if rate == 0 {
		return lines{next: math.Inf(1)}
	}
	cells := (offset + geom.Mul(rate, distance)) / l.Step
	ahead := math.Ceil(cells) - cells
	if rate < 0 {
		ahead = cells - math.Floor(cells)
	}
	every := l.Step / math.Abs(rate)
	return lines{distance + geom.Mul(ahead, every), every}
}

// meet is where a stretch of a ray first lies on or under the plane.
func (f facet) meet(ray geom.Ray, near, far float64) (Hit, bool) {
	start, end := ray.At(near), ray.At(far)
	before, after := start.Y-f.height(start), end.Y-f.height(end)
	switch {
	case before <= 0:
		return Hit{near, f.normal()}, true
	case after <= 0:
		return Hit{geom.Lerp(near, far, before/(before-after)), f.normal()}, true
	default:
		return Hit{}, false
	}
}
