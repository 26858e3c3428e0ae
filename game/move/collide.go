package move

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// surroundings is the few solids that a body could meet in one move.
type surroundings []Solid

// highest is the highest top among the solids that block a box. It is the box's
// own bottom if none does.
func (near surroundings) highest(box geom.Box) float64 {
	top := box.Min.Y
	for i := range near {
		if s := &near[i]; overlap(&s.Box, &box) {
			top = max(top, s.Top(box))
		}
	}
	return top
}

func (near surroundings) free(box geom.Box) bool { return near.highest(box) == box.Min.Y }

// slide moves a box along one level axis as far as it can go, over whatever is
// no higher than step. The whole of its path is tested, so nothing is too thin
// to stop it.
func (near surroundings) slide(box geom.Box, axis geom.Axis, distance, step float64) (moved geom.Box, stopped bool) {
	if distance == 0 {
		return box, false
	}
	allowed := near.room(box, axis, distance, step)
	path := box.Swept(axis.Vec(allowed))
	if rise := near.highest(path) - box.Min.Y; rise > 0 {
		if up := geom.Y.Vec(rise); rise <= step && near.free(path.Shifted(up)) {
			box = box.Shifted(up)
		} else {
			allowed = near.room(box, axis, distance, 0)
		}
	}
	return box.Shifted(axis.Vec(allowed)), allowed != distance
}

// room is how much of a level move comes before the first solid that rises more
// than step above the box's bottom.
func (near surroundings) room(box geom.Box, axis geom.Axis, distance, step float64) float64 {
	path, room := box.Swept(axis.Vec(distance)), math.Abs(distance)
	for i := range near {
		s := &near[i]
		if !overlap(&s.Box, &path) || s.Top(path) <= box.Min.Y+step {
			continue
		}
		gap := s.Min.On(axis) - box.Max.On(axis)
		if distance < 0 {
			gap = box.Min.On(axis) - s.Max.On(axis)
		}
		room = geom.Clamp(gap, 0, room)
	}
	return math.Copysign(room, distance)
}

// drop lowers a box by at most depth. It returns what the box lands on, or nil.
func (near surroundings) drop(box geom.Box, depth float64) (geom.Box, *Solid) {
	var ground *Solid
	for i := range near {
		if s := &near[i]; s.OverlapsInPlan(box) {
			if gap := box.Min.Y - s.Top(box); gap >= 0 && gap <= depth {
				depth, ground = gap, s
			}
		}
	}
	return box.Shifted(geom.Y.Vec(-depth)), ground
}

// lift raises a box by at most height.
func (near surroundings) lift(box geom.Box, height float64) (moved geom.Box, stopped bool) {
	for i := range near {
		s := &near[i]
		if gap := s.Min.Y - box.Max.Y; gap >= 0 && gap < height && s.OverlapsInPlan(box) {
			height, stopped = gap, true
		}
	}
	return box.Shifted(geom.Y.Vec(height)), stopped
}

// intruder is a solid that blocks the box, or nil.
func (near surroundings) intruder(box geom.Box) *Solid {
	for i := range near {
		if near[i].Blocks(box) {
			return &near[i]
		}
	}
	return nil
}

// escape moves a box out of an intruder by the shortest way that passes through
// nothing else. With no such way the box stays.
func (near surroundings) escape(box geom.Box, from *Solid) geom.Box {
	ways := [...]geom.Vec{
		{X: from.Max.X - box.Min.X}, {X: from.Min.X - box.Max.X},
		{Z: from.Max.Z - box.Min.Z}, {Z: from.Min.Z - box.Max.Z},
		{Y: from.Top(box) - box.Min.Y},
	}
	out, shortest := box, math.Inf(1)
	for _, way := range ways {
		if length := way.Len(); length < shortest && near.passable(box, way) {
			out, shortest = box.Shifted(way), length
		}
	}
	return out
}

// passable reports whether a move ends in the clear and meets nothing new on the way.
func (near surroundings) passable(box geom.Box, way geom.Vec) bool {
	for i := range near {
		if s := &near[i]; s.Blocks(box.Swept(way)) && !s.Blocks(box) {
			return false
		}
	}
	return near.free(box.Shifted(way))
}
