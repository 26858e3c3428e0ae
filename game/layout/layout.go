// Package layout lays out a map. One call makes both a piece and its collider, so what
// is drawn and what collides cannot disagree. It imports only game, geom and move.
package layout

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Unseen is the role of a collider that is never drawn.
const Unseen = "unseen"

// Plan is a map in the making. The zero value is empty.
type Plan struct {
	Pieces []game.Piece
	Solids []move.Solid
	groups uint16
}

// Site is where one structure stands. The structure is laid out in its own space,
// facing -Z. Sites turn only by quarters, which keeps a box a box.
type Site struct {
	plan   *Plan
	origin geom.Vec
	turns  uint8
	// mirrored swaps the site's own left and right.
	mirrored bool
	group    uint16
}

// Site begins a new structure.
func (p *Plan) Site(origin geom.Vec, turns uint8) Site {
	return Site{plan: p, origin: origin, turns: turns % 4}.Apart()
}

// Apart is the same place, for a new structure.
func (s Site) Apart() Site {
	s.plan.groups++
	s.group = s.plan.groups
	return s
}

// At is a site within this one, for a part of the same structure.
func (s Site) At(x, z float64, turns uint8) Site {
	s.origin = s.Point(x, z)
	if s.mirrored {
		turns = -turns
	}
	s.turns = (s.turns + turns) % 4
	return s
}

// Raised is the site on a higher floor.
func (s Site) Raised(height float64) Site {
	s.origin = s.origin.Raised(height)
	return s
}

// Mirrored is the site with its left and right swapped.
func (s Site) Mirrored() Site {
	s.mirrored = !s.mirrored
	return s
}

// Point is where a point of the site's floor is in the world.
func (s Site) Point(x, z float64) geom.Vec { return s.world(geom.V(x, 0, z)) }

// Place is where a box of the site is in the world.
func (s Site) Place(local geom.Box) geom.Box {
	return geom.Span(s.world(local.Min), s.world(local.Max))
}

func (s Site) world(local geom.Vec) geom.Vec {
	if s.mirrored {
		local.X = -local.X
	}
	return local.Turned(s.turns).Add(s.origin)
}

// Span is a box, by its extent along each axis.
func Span(x0, x1, y0, y1, z0, z1 float64) geom.Box {
	return geom.Span(geom.V(x0, y0, z0), geom.V(x1, y1, z1))
}

// Add makes a piece, which is a collider unless it stops nothing.
func (s Site) Add(role string, shape game.Shape, stops move.Mask, local geom.Box) {
	box, p := s.Place(local), s.plan
	p.Pieces = append(p.Pieces, game.Piece{
		Role: role, Shape: shape, Min: box.Min, Max: box.Max, Turns: s.turns, Group: s.group, Solid: stops != 0,
	})
	if stops != 0 {
		p.Solids = append(p.Solids, move.Solid{Box: box, Stops: stops, Wedge: shape == game.WedgeShape, Turns: s.turns})
	}
}

// Block is a box that stops everything.
func (s Site) Block(role string, local geom.Box) { s.Add(role, game.BoxShape, move.Everything, local) }

// Wedge rises the way that the site faces, and stops everything.
func (s Site) Wedge(role string, local geom.Box) {
	s.Add(role, game.WedgeShape, move.Everything, local)
}

// Decoration is a box that stops nothing.
func (s Site) Decoration(role string, local geom.Box) { s.Add(role, game.BoxShape, 0, local) }

// Cube is a block that stands on a point.
func (s Site) Cube(role string, x, y, z, size float64) {
	s.Block(role, geom.Standing(geom.V(x, y, z), geom.Mul(size, 0.5), size))
}

// Opening is a hole in a wall, from left to right and from sill to head.
type Opening struct{ Left, Right, Sill, Head float64 }

// Wall fills a box that runs along X, but for some openings in order from the left.
func (s Site) Wall(role string, whole geom.Box, openings ...Opening) {
	stretch := func(left, right, bottom, top float64) {
		if left < right && bottom < top {
			s.Block(role, Span(left, right, bottom, top, whole.Min.Z, whole.Max.Z))
		}
	}
	left := whole.Min.X
	for _, o := range openings {
		stretch(left, o.Left, whole.Min.Y, whole.Max.Y)
		stretch(o.Left, o.Right, whole.Min.Y, o.Sill)
		stretch(o.Left, o.Right, o.Head, whole.Max.Y)
		left = o.Right
	}
	stretch(left, whole.Max.X, whole.Min.Y, whole.Max.Y)
}

// Flight is stairs that climb to a height over the site's origin, from twice as far
// behind it. Rounds stop on the steps, but feet take a wedge through them, so that
// nothing catches and the view glides.
func (s Site) Flight(role string, halfWidth, height float64) {
	const rise, tread = 0.25, 0.5
	back := 0.0
	for top := height; top > 0; top, back = top-rise, back+tread {
		s.Add(role, game.BoxShape, move.Shots, Span(-halfWidth, halfWidth, 0, top, back, back+tread))
	}
	s.Add(Unseen, game.WedgeShape, move.Bodies, Span(-halfWidth, halfWidth, 0, height, 0, back))
}
