// Package sight tells a match what a player can see, or could within a moment, so that
// it need send nothing else. It imports only game, geom and move.
//
// The question is whether any line joins two regions: everywhere that an eye can get to,
// and everywhere that its target may be. If one box of the map cuts all those lines, none
// does. If the line between their middles is clear, one does. Otherwise the larger region
// is halved and each half is asked about in turn.
package sight

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

const (
	// grain is the size below which a region is judged by its middle, in metres.
	grain = 0.55
	// effort is the most halves that one question looks at. What is then undecided is seen.
	effort = 1200
	// leastScreen is the area of the smallest face that is worth hiding behind.
	leastScreen = 1.5
)

// Screens is the boxes of a map that hide what is behind them. Queries share its buffers,
// so it serves one goroutine.
type Screens struct {
	world *move.World
	boxes []box
	// stack holds, for each region being asked about, the boxes that may be in its way.
	stack []*box
	left  int
}

// New indexes the solids of a world that stop shots.
func New(world *move.World, solids []move.Solid) *Screens {
	var all []box
	for i := range solids {
		if s := &solids[i]; s.Stops&move.Shots != 0 && !s.Wedge {
			all = append(all, boxOf(s.Box))
		}
	}
	s := &Screens{world: world, boxes: weld(all)}
	s.stack = make([]*box, len(s.boxes), 8*len(s.boxes))
	for i := range s.boxes {
		s.stack[i] = &s.boxes[i]
	}
	return s
}

// weld stretches each box through those that continue it, so that a wall of many pieces
// has no seams, and drops the boxes that are then small or within another.
func weld(boxes []box) []box {
	for i := range boxes {
		for grew := true; grew; {
			grew = false
			for j := range boxes {
				grew = boxes[i].extend(&boxes[j]) || grew
			}
		}
	}
	slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(b.face(), a.face()) })
	var kept []box
	for _, b := range boxes {
		if b.face() >= leastScreen && !slices.ContainsFunc(kept, func(k box) bool { return k.holds(&b, -1) }) {
			kept = append(kept, b)
		}
	}
	return kept
}

// Vantage is everywhere that an eye can get to: upright panes along the axes and round
// the rim. Whatever is seen from within the rim is seen from the rim too.
type Vantage struct {
	eye, bounds box
	panes       [6]box
}

// Vantage is that of an eye which can move to anywhere in a box round it, but not through
// what stops a player at the height of head.
func (s *Screens) Vantage(eye geom.Vec, head float64, reach geom.Box) Vantage {
	v := Vantage{eye: boxOf(geom.Span(eye, eye))}
	start := geom.V(eye.X, head, eye.Z)
	low, high := reach.Min.Y, s.stretch(start, geom.Y, reach).Max.Y
	bounds, panes := geom.Span(eye, eye), v.panes[:0]
	add := func(line geom.Box) {
		line.Min.Y, line.Max.Y = low, high
		bounds, panes = bounds.Union(line), append(panes, boxOf(line))
	}
	for _, axis := range [...]geom.Axis{geom.X, geom.Z} {
		arm := s.stretch(start, axis, reach)
		add(s.stretch(arm.Min, geom.X+geom.Z-axis, reach))
		add(s.stretch(arm.Max, geom.X+geom.Z-axis, reach))
		add(arm)
	}
	v.bounds = boxOf(bounds)
	return v
}

// Room is the part of a box that something at a point can get to without passing through
// a wall.
func (s *Screens) Room(at geom.Vec, reach geom.Box) geom.Box {
	room := s.stretch(at, geom.X, reach).Union(s.stretch(at, geom.Z, reach))
	room.Min.Y, room.Max.Y = reach.Min.Y, reach.Max.Y
	return room
}

// stretch is the line through a point along an axis, out to the first wall or to the edge
// of a box each way.
func (s *Screens) stretch(at geom.Vec, axis geom.Axis, within geom.Box) geom.Box {
	const clearance = 0.125
	end := func(sign, limit float64) geom.Vec {
		ray := geom.Ray{From: at, Along: axis.Vec(sign)}
		return ray.At(max(0, s.world.Cast(ray, max(0, limit)+clearance, move.Players, 0).Distance-clearance))
	}
	return geom.Box{Min: end(-1, at.On(axis)-within.Min.On(axis)), Max: end(1, within.Max.On(axis)-at.On(axis))}
}

// Exposes reports whether any of a box can be seen from anywhere in a vantage.
func (s *Screens) Exposes(v *Vantage, target geom.Box) bool {
	to := boxOf(target)
	s.stack, s.left = s.stack[:len(s.boxes)], effort
	near, covered := s.between(&v.bounds, &to, s.stack)
	if covered {
		return false
	}
	for i := range v.panes {
		if s.joins(&v.panes[i], &to, near) {
			return true
		}
	}
	return s.joins(&v.eye, &to, near)
}

// between pushes those of some boxes that cut any line between two regions, unless one
// cuts them all.
func (s *Screens) between(from, to *box, boxes []*box) (near []*box, covered bool) {
	start, lines := len(s.stack), shaftOf(from, to)
	for _, b := range boxes {
		if !lines.touches(b) {
			continue
		}
		if b.covers(from, to) {
			return nil, true
		}
		s.stack = append(s.stack, b)
	}
	return s.stack[start:], false
}

// joins reports whether any line between two regions passes all of some boxes.
func (s *Screens) joins(from, to *box, boxes []*box) bool {
	defer func(top int) { s.stack = s.stack[:top] }(len(s.stack))
	near, covered := s.between(from, to, boxes)
	if covered {
		return false
	}
	a, b := from.middle(), to.middle()
	line := shaftOf(&a, &b)
	if s.left--; s.left < 0 || !slices.ContainsFunc(near, line.touches) {
		return true
	}
	fromAxis, fromSize := from.longest()
	toAxis, toSize := to.longest()
	switch {
	case max(fromSize, toSize) < grain:
		return false
	case fromSize > toSize:
		a, b = from.halves(fromAxis)
		return s.joins(&b, to, near) || s.joins(&a, to, near)
	default:
		a, b = to.halves(toAxis)
		return s.joins(from, &b, near) || s.joins(from, &a, near)
	}
}
