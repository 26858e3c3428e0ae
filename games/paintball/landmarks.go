package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

const (
	wallHeight    = 6
	barrierHeight = 16
	// flat is the thickness of what is painted on the floor.
	flat = 1.0 / 32
)

// shell is the floor, the outer walls and a warp pad in each corner.
func (b *builder) shell() {
	const outer = arenaHalf + 1
	b.site(geom.Vec{}, 0).Block(roleFloor, layout.Span(-outer, outer, -1, 0, -outer, outer))
	for turns := range uint8(4) {
		// Each wall takes one corner, so that no two overlap.
		s := b.edge(turns, 0)
		s.Block(roleWall, layout.Span(-arenaHalf, outer, 0, wallHeight, 0, 1))
		s.Add(roleUnseen, game.BoxShape, move.Bodies, layout.Span(-arenaHalf, outer, wallHeight, barrierHeight, 0, 1))
	}
	for pair := range uint8(2) {
		middle := b.site(geom.Vec{}, pair)
		for _, turns := range [...]uint8{0, 2} {
			s := middle.at(0, 0, turns)
			s.Decoration(rolePad, layout.Span(35, 38, 0, flat, 35, 38))
			s.reserve(layout.Span(34, arenaHalf, 0, 0, 34, arenaHalf))
			b.pads[pair+turns] = s.Place(layout.Span(35, 38, 0, 0.5, 35, 38))
		}
	}
}

// plaza keeps the middle open, with an avenue to the balcony behind it and a
// health pack to either side.
func (s site) plaza() {
	const half = plazaHalf - laneWidth
	s.reserve(layout.Span(-half, half, 0, 0, -half, half))
	s.reserve(layout.Span(0, 0, 0, 0, 0, arenaHalf))
	x, z := float64(s.random.Within(14, 19)), float64(s.random.Within(-14, 14))
	for i := range s.packs {
		side := s.at(0, 0, uint8(2*i))
		s.packs[i] = side.Point(x, z)
		side.reserve(layout.Span(x, x, 0, 0, z, z))
	}
}

const (
	deckHeight = 3.5
	deckHalf   = 18
	deckDepth  = 5
	stairsRun  = 2 * deckHeight
)

// balcony runs along a wall, with a gap in the middle of its rail to drop through.
func (s site) balcony() {
	const under, rail = deckHeight - 0.25, deckHeight + 0.875
	s.reserve(layout.Span(-deckHalf-stairsRun, deckHalf+stairsRun, 0, 0, -deckDepth, 0))
	s.Block(roleDeck, layout.Span(-deckHalf, deckHalf, under, deckHeight, -deckDepth, 0))
	for _, side := range [...]float64{-1, 1} {
		x := func(out float64) float64 { return geom.Mul(side, out) }
		s.Block(roleRail, layout.Span(x(2), x(deckHalf), deckHeight, rail, -deckDepth, 0.25-deckDepth))
		s.Block(roleRail, layout.Span(x(deckHalf-0.25), x(deckHalf), deckHeight, rail, 0.25-deckDepth, -3))
		for _, out := range [...]float64{2.5, 10.5, deckHalf} {
			s.Block(rolePillar, layout.Span(x(out-0.5), x(out), 0, under, -deckDepth, 0.5-deckDepth))
		}
		s.crate(x(7), 0, -1, 2)
		s.crate(x(13.5), 0, -3.5, 1)
		s.crate(x(10.5), deckHeight, -0.5, 1)
	}
	s.at(deckHalf, -1.5, 1).Flight(roleStair, 1.5, deckHeight)
	s.at(-deckHalf, -1.5, 3).Flight(roleStair, 1.5, deckHeight)
}

// house stands in a fenced yard against a wall, with a tree in one corner.
func (s site) house() {
	s.reserve(layout.Span(-10, 10, 0, 0, -16, 0))
	s.Decoration(roleYard, layout.Span(-10, 10, 0, flat, -16, 0))
	s.at(0, -7, 0).cottage()
	// The sides stop short of the outer wall: the long way in needs no jump.
	s.at(-10, -16, 0).fence(10)
	s.at(10, -16, 3).fence(6)
	s.at(-10, -4, 1).fence(6)
	s.Block(roleTrunk, layout.Span(7.25, 7.75, 0, 3.25, -13.75, -13.25))
	leaves := layout.Span(5.5, 9.5, 3, 7, -15.5, -11.5)
	s.Decoration(roleCanopy, leaves)
	s.shelter(leaves)
	s.crate(-7.5, 0, -13.5, 1)
}

// fence is a row of panels along X.
func (s site) fence(panels int) {
	const pitch, halfGap = 2, 0.1875
	for i := range panels {
		left := float64(i * pitch)
		s.Block(roleFence, layout.Span(left+halfGap, left+pitch-halfGap, 0, 0.875, 0, 0.125))
	}
}

// cottage has doorways at the front and both sides, and windows too small to climb through.
func (s site) cottage() {
	const eaves, ridge, thick = 3.25, 5.75, 0.25
	door := layout.Opening{Left: -1, Right: 1, Head: 2.5}
	left, right := layout.Opening{Left: -3.75, Right: -2.25, Sill: 1.125, Head: 2.25}, layout.Opening{Left: 2.25, Right: 3.75, Sill: 1.125, Head: 2.25}
	long, short := layout.Span(-5, 5, 0, eaves, -4, thick-4), layout.Span(thick-4, 4-thick, 0, eaves, -5, thick-5)
	s.Wall(roleHouseWall, long, left, door, right)
	s.at(0, 0, 1).Wall(roleHouseWall, short, door)
	s.at(0, 0, 2).Wall(roleHouseWall, long, left, right)
	s.at(0, 0, 3).Wall(roleHouseWall, short, door)
	slope := layout.Span(-5.5, 5.5, eaves, ridge, 0, 4.5)
	s.Wedge(roleRoof, slope)
	s.at(0, 0, 2).Wedge(roleRoof, slope)
	s.Block(roleChimney, layout.Span(2.5, 3.5, eaves+0.5, ridge+1, 1, 2))
	s.crate(-3.5, 0, 2.5, 1)
	s.shelter(layout.Span(-5.5, 5.5, 0, ridge, -4.5, 4.5))
}
