package paintball

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

// site is where one structure stands. The structure is laid out in its own
// space, facing -Z, and one call makes both a piece and its collider, so the two
// cannot disagree. Sites turn only by quarters, which keeps a box a box.
type site struct {
	*builder
	origin geom.Vec
	turns  uint8
}

// site begins a new structure.
func (b *builder) site(origin geom.Vec, turns uint8) site {
	b.group++
	return site{b, origin, turns % 4}
}

// edge is a site against an outer wall, facing the middle.
func (b *builder) edge(turns uint8, along float64) site {
	return b.site(geom.V(along, 0, arenaHalf).Turned(turns), turns)
}

// at is a site within this one, for a part of the same structure.
func (s site) at(x, z float64, turns uint8) site {
	return site{s.builder, s.point(x, z), (s.turns + turns) % 4}
}

func (s site) point(x, z float64) geom.Vec { return geom.V(x, 0, z).Turned(s.turns).Add(s.origin) }

func (s site) place(local geom.Box) geom.Box { return local.Turned(s.turns).Shifted(s.origin) }

// span is a box, by its extent along each axis.
func span(x0, x1, y0, y1, z0, z1 float64) geom.Box {
	return geom.Span(geom.V(x0, y0, z0), geom.V(x1, y1, z1))
}

// add makes a piece, which is a collider unless it stops nothing.
func (s site) add(role string, shape game.Shape, stops move.Mask, local geom.Box) {
	box := s.place(local)
	s.pieces = append(s.pieces, game.Piece{
		Role: role, Shape: shape, Min: box.Min, Max: box.Max, Turns: s.turns, Group: s.group, Solid: stops != 0,
	})
	if stops != 0 {
		s.solids = append(s.solids, move.Solid{Box: box, Stops: stops, Wedge: shape == game.WedgeShape, Turns: s.turns})
	}
}

func (s site) block(role string, local geom.Box) { s.add(role, game.BoxShape, move.Everything, local) }

// wedge rises the way that the site faces.
func (s site) wedge(role string, local geom.Box) {
	s.add(role, game.WedgeShape, move.Everything, local)
}

func (s site) decoration(role string, local geom.Box) { s.add(role, game.BoxShape, 0, local) }

// crate is a cube that stands on a point.
func (s site) crate(x, y, z, size float64) {
	s.block(roleCrate, geom.Standing(geom.V(x, y, z), geom.Mul(size, 0.5), size))
}

// reserve keeps scattered structures off some ground.
func (s site) reserve(local geom.Box) { s.plots = append(s.plots, s.place(local)) }

func (s site) shelter(local geom.Box) { s.sheltered = append(s.sheltered, s.place(local)) }

// opening is a hole in a wall, from left to right and from sill to head.
type opening struct{ left, right, sill, head float64 }

// wall fills a box that runs along X, but for some openings in order from the left.
func (s site) wall(role string, whole geom.Box, openings ...opening) {
	stretch := func(left, right, bottom, top float64) {
		if left < right && bottom < top {
			s.block(role, span(left, right, bottom, top, whole.Min.Z, whole.Max.Z))
		}
	}
	left := whole.Min.X
	for _, o := range openings {
		stretch(left, o.left, 0, whole.Max.Y)
		stretch(o.left, o.right, 0, o.sill)
		stretch(o.left, o.right, o.head, whole.Max.Y)
		left = o.right
	}
	stretch(left, whole.Max.X, 0, whole.Max.Y)
}
