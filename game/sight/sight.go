// Package sight tells a match what a player can see, or could within a moment, so that
// it need send nothing else. It imports only game, geom and move.
//
// The question is whether any line joins two regions: everywhere that an eye can get to,
// and everywhere that its target may be. If one box of the map cuts all those lines, none
// does. If the line between their tops is clear, one does. Otherwise one region is halved,
// and each half is asked about in turn.
package sight

import (
	"cmp"
	"slices"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// grain is the width below which a shaft is judged by one line, in metres.
	grain = 0.1
	// effort is the most halves that one question looks at. What is then undecided is seen.
	effort = 400
	// leastScreen is the area of the smallest face that is worth hiding behind.
	leastScreen = 1.5
	// usualVeils is how many a question may bring and allocate nothing.
	usualVeils = 32
)

// Screens is the boxes of a map that hide what is behind them. Queries share its buffers,
// so it serves one goroutine.
type Screens struct {
	world *move.World
	boxes []box
	// stack holds, for each region being asked about, the boxes that may be in its way.
	stack []*box
	veils []box
	left  int
}

// New indexes the solids of a world that stop shots. Those that end below a height are
// left out, as an eye can always get above them.
func New(world *move.World, solids []move.Solid, lowest float64) *Screens {
	var all []box
	for i := range solids {
		if s := &solids[i]; s.Stops&move.Shots != 0 && !s.Wedge {
			all = append(all, boxOf(s.Box))
		}
	}
	return screensOf(world, slices.DeleteFunc(weld(all), func(b box) bool { return b.max[1] <= lowest }))
}

// Share is the same screens for another goroutine, which has its own copy of the world.
func (s *Screens) Share(world *move.World) *Screens { return screensOf(world, s.boxes) }

func screensOf(world *move.World, boxes []box) *Screens {
	s := &Screens{world: world, boxes: boxes, stack: make([]*box, len(boxes), 8*(len(boxes)+usualVeils)), veils: make([]box, 0, usualVeils)}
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

// Exposes reports whether any of a box can be seen from anywhere in a vantage. Veils
// hide as the map's boxes do, but come and go, as smoke does.
func (s *Screens) Exposes(v *Vantage, target geom.Box, veils ...geom.Box) bool {
	to := boxOf(target)
	s.stack, s.left, s.veils = s.stack[:len(s.boxes)], effort, s.veils[:0]
	for _, veil := range veils {
		s.veils = append(s.veils, boxOf(veil))
	}
	for i := range s.veils {
		s.stack = append(s.stack, &s.veils[i])
	}
	line := topLine(&v.bounds, &to)
	near, _, covered := s.between(&v.bounds, &to, &line, s.stack)
	if covered {
		return false
	}
	for i := range v.corners[:v.rounded] {
		if s.joins(&v.corners[i], &to, near) {
			return true
		}
	}
	if v.open.meets(&to) {
		return s.joins(&v.open, &to, near)
	}
	// A line from within the open part leaves it by a face that the target is beyond.
	for k := range 3 {
		low, high := v.open, v.open
		low.max[k], high.min[k] = low.min[k], high.max[k]
		below := to.min[k] < low.min[k]
		if k == 1 {
			below = to.max[k] < low.min[k] // on one floor, the sides see all that the bottom does
		}
		if below && s.joins(&low, &to, near) || to.max[k] > high.max[k] && s.joins(&high, &to, near) {
			return true
		}
	}
	return false
}

// between pushes those of some boxes that cut any line between two regions, unless one
// cuts them all. The screen is one that cuts a given line, if there is any: for choice, one
// that stands on the ground.
func (s *Screens) between(from, to *box, line *shaft, boxes []*box) (near []*box, screen *box, covered bool) {
	start, lines := len(s.stack), shaftOf(from, to)
	for _, b := range boxes {
		if !lines.touches(b) {
			continue
		}
		s.stack = append(s.stack, b)
		if !line.touches(b) {
			continue
		}
		if b.covers(from, to) {
			return nil, b, true
		}
		if screen == nil || b.footed(from, to) && !screen.footed(from, to) {
			screen = b
		}
	}
	return s.stack[start:], screen, false
}

// topLine joins the tops of two regions. Over a screen that stands on the ground, it is
// the first line to clear.
func topLine(from, to *box) shaft {
	a, b := from.top(), to.top()
	return shaftOf(&a, &b)
}

// joins reports whether any line between two regions passes all of some boxes.
func (s *Screens) joins(from, to *box, boxes []*box) bool {
	defer func(top int) { s.stack = s.stack[:top] }(len(s.stack))
	line := topLine(from, to)
	near, screen, covered := s.between(from, to, &line, boxes)
	if covered {
		return false
	}
	s.left--
	if screen == nil || s.left < 0 {
		return true
	}
	switch region, axis := widest(from, to, screen, &line); region {
	case from:
		a, b := from.halves(axis)
		return s.joins(&b, to, near) || s.joins(&a, to, near)
	case to:
		a, b := to.halves(axis)
		return s.joins(from, &b, near) || s.joins(from, &a, near)
	default:
		return false
	}
}

// widest is the region and the axis that most widen a shaft where its top line meets a
// screen. It is nil once the shaft is as good as a line there.
func widest(from, to, screen *box, line *shaft) (region *box, axis int) {
	enter, leave := line.within(screen)
	share := geom.Mul(enter+leave, 0.5)
	// A region's depth along the line does not widen it.
	run := geom.V(line.bounds.size(2), 0, line.bounds.size(0)).Unit()
	across := [3]float64{run.X, 1, run.Z}
	if screen.footed(from, to) {
		across[1] = 0
	}
	most := grain
	for k := range 3 {
		if width := geom.Mul(geom.Mul(from.size(k), across[k]), 1-share); width > most {
			region, axis, most = from, k, width
		}
		if width := geom.Mul(geom.Mul(to.size(k), across[k]), share); width > most {
			region, axis, most = to, k, width
		}
	}
	return region, axis
}
