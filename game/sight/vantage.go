package sight

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Vantage is everywhere that an eye can get to.
type Vantage struct {
	// open reaches along each axis as far as the first wall. corners holds so many boxes
	// beyond it, where the eye can get round the end of such a wall or through a door in it.
	open    box
	corners [8]box
	rounded int
	bounds  box
}

// Vantage is that of an eye which can move to anywhere in a box round its head, but not
// through what stops a player at that height.
func (s *Screens) Vantage(head geom.Vec, reach geom.Box) Vantage {
	reach.Max.Y = head.Y + s.free(head, geom.Y.Vec(1), reach.Max.Y-head.Y)
	open := s.Room(head, reach)
	v, bounds := Vantage{open: boxOf(open)}, open
	for turns := range uint8(4) {
		out := geom.X.Vec(1).Turned(turns)
		wall, limit := extent(open, head, out), extent(reach, head, out)
		if limit-wall < stride/2 {
			continue
		}
		for _, aside := range [...]geom.Vec{out.Turned(1), out.Turned(3)} {
			if corner, ok := s.round(head, out, aside, wall, limit, extent(open, head, aside)); ok {
				corner.Min.Y, corner.Max.Y = open.Min.Y, open.Max.Y
				v.corners[v.rounded], bounds = boxOf(corner), bounds.Union(corner)
				v.rounded++
			}
		}
	}
	v.bounds = boxOf(bounds)
	return v
}

// extent is how far a box reaches from a point within it, in a direction along an axis.
func extent(b geom.Box, from, along geom.Vec) float64 {
	return max(b.Min.Sub(from).Dot(along), b.Max.Sub(from).Dot(along))
}

const (
	// stride is the distance between the places where a way past a wall is looked for, and
	// clearance how near to a wall a region goes, in metres.
	stride, clearance = 0.75, 0.125
)

// round is the ground beyond a wall that a head gets to by going aside, by at most so far,
// and then out through the first gap. The further aside that is, the less is left of its limit.
func (s *Screens) round(head, out, aside geom.Vec, wall, limit, most float64) (corner geom.Box, ok bool) {
	depth := 0.0
	for offset := min(stride, most); offset <= most && offset > 0; offset += stride {
		if !ok {
			depth = math.Sqrt(max(0, geom.Mul(limit, limit)-geom.Mul(offset, offset)))
		}
		start := head.Add(aside.Scale(offset))
		free := s.free(start, out, depth)
		passes := free > wall+2*clearance
		switch line := geom.Span(start.Add(out.Scale(wall)), start.Add(out.Scale(free))); {
		case passes && !ok:
			corner, ok, depth = line, true, free
		case ok && free == depth:
			corner = corner.Union(line)
		case ok:
			return corner, true
		}
	}
	return corner, ok
}

// Room is the part of a box that lies between the walls to each side of a point.
func (s *Screens) Room(at geom.Vec, reach geom.Box) geom.Box {
	room := geom.Span(geom.V(at.X, reach.Min.Y, at.Z), geom.V(at.X, reach.Max.Y, at.Z))
	for turns := range uint8(4) {
		out := geom.X.Vec(1).Turned(turns)
		end := at.Add(out.Scale(s.free(at, out, extent(reach, at, out))))
		room = room.Union(geom.Span(end, end))
	}
	return room
}

// free is how far one can go from a point before a wall, up to a limit.
func (s *Screens) free(from, along geom.Vec, limit float64) float64 {
	if hit := s.world.Cast(geom.Ray{From: from, Along: along}, max(0, limit)+clearance, move.Players, 0); hit.Solid {
		return max(0, hit.Distance-clearance)
	}
	return limit
}
