package sight

import (
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

// Vantage is everywhere that an eye can get to.
type Vantage struct {
	// open reaches along each axis as far as the first wall. corners holds so many upright
	// panes beyond it, where the eye can get round the end of such a wall.
	open    box
	corners [8]box
	rounded int
	bounds  box
}

// Vantage is that of an eye which can move to anywhere in a box round its head, but not
// through what stops a player at that height.
func (s *Screens) Vantage(head geom.Vec, reach geom.Box) Vantage {
	// To get round a corner, it spends some of its reach on getting there.
	const roundCorner = 0.7
	reach.Max.Y = s.stretch(head, geom.Y, reach).Max.Y
	open, near := s.Room(head, reach), geom.Span(head, head).Lerp(reach, roundCorner)
	v, bounds := Vantage{open: boxOf(open)}, open
	add := func(pane geom.Box) {
		pane.Min.Y, pane.Max.Y = open.Min.Y, open.Max.Y
		v.corners[v.rounded], bounds = boxOf(pane), bounds.Union(pane)
		v.rounded++
	}
	for _, along := range [...]geom.Axis{geom.X, geom.Z} {
		across := geom.X + geom.Z - along
		low, high := open.Min.On(across), open.Max.On(across)
		if low <= near.Min.On(across) && high >= near.Max.On(across) {
			continue
		}
		for _, edge := range [...]float64{open.Min.On(along), open.Max.On(along)} {
			end := head.Add(along.Vec(edge - head.On(along)))
			onEdge := func(at float64) geom.Vec { return end.Add(across.Vec(at - end.On(across))) }
			line := s.stretch(end, across, near)
			if line.Min.On(across) < low-clearance {
				add(geom.Span(line.Min, onEdge(low)))
			}
			if line.Max.On(across) > high+clearance {
				add(geom.Span(line.Max, onEdge(high)))
			}
		}
	}
	v.bounds = boxOf(bounds)
	return v
}

// Room is the part of a box that lies between the walls to each side of a point.
func (s *Screens) Room(at geom.Vec, reach geom.Box) geom.Box {
	room := s.stretch(at, geom.X, reach).Union(s.stretch(at, geom.Z, reach))
	room.Min.Y, room.Max.Y = reach.Min.Y, reach.Max.Y
	return room
}

// clearance is how near to a wall a region goes, in metres.
const clearance = 0.125

// stretch is the line through a point along an axis, out to the first wall or to the edge
// of a box each way.
func (s *Screens) stretch(at geom.Vec, axis geom.Axis, within geom.Box) geom.Box {
	end := func(sign, limit float64) geom.Vec {
		ray := geom.Ray{From: at, Along: axis.Vec(sign)}
		return ray.At(max(0, s.world.Cast(ray, max(0, limit)+clearance, move.Players, 0).Distance-clearance))
	}
	return geom.Box{Min: end(-1, at.On(axis)-within.Min.On(axis)), Max: end(1, within.Max.On(axis)-at.On(axis))}
}
