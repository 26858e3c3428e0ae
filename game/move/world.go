package move

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// World is a map's solids and movers. They never change, but queries share one
// buffer, so a World serves one goroutine.
type World struct {
	tree   []branch
	movers []Mover
	// lanes has the Lane of each mover.
	lanes []geom.Box
	found []Solid
}

// NewWorld indexes a map.
func NewWorld(solids []Solid, movers []Mover) *World {
	w := &World{tree: grow(nil, slices.Clone(solids)), movers: movers, found: make([]Solid, 0, len(solids)+len(movers))}
	for i := range movers {
		w.lanes = append(w.lanes, movers[i].Lane())
	}
	return w
}

// Share is the same world for another goroutine.
func (w *World) Share() *World {
	shared := *w
	shared.found = make([]Solid, 0, cap(w.found))
	return &shared
}

// Movers is the world's movers. A carrier is one more than an index of them.
func (w *World) Movers() []Mover { return w.movers }

// Place is where a point that is relative to a carrier is at a moment. A carrier
// that the world lacks, as it does 0, stands still.
func (w *World) Place(point geom.Vec, carrier uint8, now game.Moment) geom.Vec {
	if carrier == 0 || int(carrier) > len(w.movers) {
		return point
	}
	return point.Add(w.movers[carrier-1].OffsetAt(now))
}

// Obstructs is what the fixed solids in a box stop, between them.
func (w *World) Obstructs(box geom.Box) Mask {
	var stops Mask
	near := w.fixedNear(box, Everything)
	for i := range near {
		if near[i].Blocks(box) {
			stops |= near[i].Stops
		}
	}
	return stops
}

// InLane reports whether any mover ever passes through a box.
func (w *World) InLane(box geom.Box) bool {
	return slices.ContainsFunc(w.lanes, box.Overlaps)
}

// fixedNear is the fixed solids whose bounds overlap a box, valid until the next query.
func (w *World) fixedNear(box geom.Box, mask Mask) surroundings {
	found := w.found[:0]
	for n := 0; n < len(w.tree); n++ {
		node := &w.tree[n]
		if !overlap(&node.bounds, &box) {
			n = node.skip - 1
			continue
		}
		for i := range node.solids {
			if s := &node.solids[i]; s.Stops&mask != 0 && overlap(&s.Box, &box) {
				found = append(found, *s)
			}
		}
	}
	return found
}

// overlap is [geom.Box.Overlaps] without the copies of both boxes, which take longer than the test.
func overlap(a, b *geom.Box) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Z < b.Max.Z && b.Min.Z < a.Max.Z && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// near is fixedNear with the movers, where they are at a tick.
func (w *World) near(box geom.Box, mask Mask, tick game.Tick) surroundings {
	found := w.fixedNear(box, mask)
	for i := range w.movers {
		if m := &w.movers[i]; overlap(&w.lanes[i], &box) {
			found = append(found, Solid{Box: m.Box.Shifted(m.Offset(tick)), Stops: Everything, mover: uint8(i + 1)})
		}
	}
	return found
}

// Hit is where a ray ends.
type Hit struct {
	// Solid is false if the ray ran its whole reach, which is then the Distance.
	Solid    bool
	Distance float64
	Normal   geom.Vec
	// Mover counts from 1, and is 0 for a fixed solid.
	Mover uint8
}

// Cast finds the first solid along a ray that stops anything in the mask.
func (w *World) Cast(ray geom.Ray, reach float64, mask Mask, now game.Moment) Hit {
	hit, probe := Hit{Distance: reach}, probeOf(ray)
	for n := 0; n < len(w.tree); n++ {
		node := &w.tree[n]
		if !probe.nears(&node.bounds, hit.Distance) {
			n = node.skip - 1
			continue
		}
		for i := range node.solids {
			if s := &node.solids[i]; s.Stops&mask != 0 && probe.nears(&s.Box, hit.Distance) {
				hit.shorten(s.Cross(ray, hit.Distance), 0)
			}
		}
	}
	for i := range w.movers {
		if m := &w.movers[i]; probe.nears(&w.lanes[i], hit.Distance) {
			hit.shorten(ray.Box(m.Box.Shifted(m.OffsetAt(now)), hit.Distance), uint8(i+1))
		}
	}
	return hit
}

func (h *Hit) shorten(c geom.Crossing, mover uint8) {
	if c.Hits() {
		*h = Hit{Solid: true, Distance: c.Enter, Normal: c.Normal, Mover: mover}
	}
}

// Clear reports whether nothing that stops the mask lies between two points.
func (w *World) Clear(from, to geom.Vec, mask Mask, now game.Moment) bool {
	line := to.Sub(from)
	return !w.Cast(geom.Ray{From: from, Along: line.Unit()}, line.Len(), mask, now).Solid
}

// OpenView is the yaw, roughly the wanted one, in which an eye sees furthest, up to a reach.
// It turns a right angle or more only from a wall that is close ahead.
func (w *World) OpenView(eye geom.Vec, wanted geom.Angle, reach float64, now game.Moment) geom.Angle {
	const fan = geom.QuarterTurn / 4
	best, furthest := wanted, 0.0
	for turn := geom.Angle(0); turn <= 3 || turn < 8 && furthest < reach/4; turn++ {
		for _, yaw := range [...]geom.Angle{wanted + turn*fan, wanted - turn*fan} {
			if view := w.Cast(geom.Ray{From: eye, Along: geom.Heading(yaw)}, reach, Shots, now).Distance; view > furthest {
				best, furthest = yaw, view
			}
		}
	}
	return best
}
