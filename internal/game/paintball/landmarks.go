package paintball

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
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
	b.site(geom.Vec{}, 0).block(roleFloor, span(-outer, outer, -1, 0, -outer, outer))
	for turns := range uint8(4) {
		// Each wall takes one corner, so that no two overlap.
		s := b.edge(turns, 0)
		s.block(roleWall, span(-arenaHalf, outer, 0, wallHeight, 0, 1))
		s.add(roleUnseen, game.BoxShape, move.Bodies, span(-arenaHalf, outer, wallHeight, barrierHeight, 0, 1))
	}
	for pair := range uint8(2) {
		middle := b.site(geom.Vec{}, pair)
		for _, turns := range [...]uint8{0, 2} {
			s := middle.at(0, 0, turns)
			s.decoration(rolePad, span(35, 38, 0, flat, 35, 38))
			s.reserve(span(34, arenaHalf, 0, 0, 34, arenaHalf))
			b.pads[pair+turns] = s.place(span(35, 38, 0, 0.5, 35, 38))
		}
	}
}

// plaza keeps the middle open, with an avenue to the balcony behind it and a
// health pack to either side.
func (s site) plaza() {
	const half = plazaHalf - laneWidth
	s.reserve(span(-half, half, 0, 0, -half, half))
	s.reserve(span(0, 0, 0, 0, 0, arenaHalf))
	x, z := float64(s.random.Within(14, 19)), float64(s.random.Within(-14, 14))
	for i := range s.packs {
		side := s.at(0, 0, uint8(2*i))
		s.packs[i] = side.point(x, z)
		side.reserve(span(x, x, 0, 0, z, z))
	}
}

const (
	deckHeight = 3.5
	deckHalf   = 18
	deckDepth  = 5
	stairRise  = 0.25
	stairTread = 0.5
	stairs     = deckHeight / stairRise
	stairsRun  = stairs * stairTread
)

// balcony runs along a wall, with a gap in the middle of its rail to drop through.
func (s site) balcony() {
	const under, rail = deckHeight - 0.25, deckHeight + 0.875
	s.reserve(span(-deckHalf-stairsRun, deckHalf+stairsRun, 0, 0, -deckDepth, 0))
	s.block(roleDeck, span(-deckHalf, deckHalf, under, deckHeight, -deckDepth, 0))
	for _, side := range [...]float64{-1, 1} {
		x := func(out float64) float64 { return geom.Mul(side, out) }
		s.block(roleRail, span(x(2), x(deckHalf), deckHeight, rail, -deckDepth, 0.25-deckDepth))
		s.block(roleRail, span(x(deckHalf-0.25), x(deckHalf), deckHeight, rail, 0.25-deckDepth, -3))
		for _, out := range [...]float64{2.5, 10.5, deckHalf} {
			s.block(rolePillar, span(x(out-0.5), x(out), 0, under, -deckDepth, 0.5-deckDepth))
		}
		s.crate(x(7), 0, -1, 2)
		s.crate(x(13.5), 0, -3.5, 1)
		s.crate(x(10.5), deckHeight, -0.5, 1)
	}
	s.at(deckHalf, -1.5, 1).flight()
	s.at(-deckHalf, -1.5, 3).flight()
}

// flight is stairs that climb to the site's origin. Rounds stop on the steps,
// but feet take a wedge through them, so that the view glides.
func (s site) flight() {
	for i := range int(stairs) {
		back := geom.Mul(float64(i), stairTread)
		height := deckHeight - geom.Mul(float64(i), stairRise)
		s.add(roleStair, game.BoxShape, move.Shots, span(-1.5, 1.5, 0, height, back, back+stairTread))
	}
	s.add(roleUnseen, game.WedgeShape, move.Bodies, span(-1.5, 1.5, 0, deckHeight, 0, stairsRun))
}

// house stands in a fenced yard against a wall, with a tree in one corner.
func (s site) house() {
	s.reserve(span(-10, 10, 0, 0, -16, 0))
	s.decoration(roleYard, span(-10, 10, 0, flat, -16, 0))
	s.at(0, -7, 0).cottage()
	// The sides stop short of the outer wall: the long way in needs no jump.
	s.at(-10, -16, 0).fence(10)
	s.at(10, -16, 3).fence(6)
	s.at(-10, -4, 1).fence(6)
	s.block(roleTrunk, span(7.25, 7.75, 0, 3.25, -13.75, -13.25))
	leaves := span(5.5, 9.5, 3, 7, -15.5, -11.5)
	s.decoration(roleCanopy, leaves)
	s.shelter(leaves)
	s.crate(-7.5, 0, -13.5, 1)
}

// fence is a row of panels along X.
func (s site) fence(panels int) {
	const pitch, halfGap = 2, 0.1875
	for i := range panels {
		left := float64(i * pitch)
		s.block(roleFence, span(left+halfGap, left+pitch-halfGap, 0, 0.875, 0, 0.125))
	}
}

// cottage has doorways at the front and both sides, and windows too small to climb through.
func (s site) cottage() {
	const eaves, ridge, thick = 3.25, 5.75, 0.25
	door := opening{-1, 1, 0, 2.5}
	left, right := opening{-3.75, -2.25, 1.125, 2.25}, opening{2.25, 3.75, 1.125, 2.25}
	long, short := span(-5, 5, 0, eaves, -4, thick-4), span(thick-4, 4-thick, 0, eaves, -5, thick-5)
	s.wall(roleHouseWall, long, left, door, right)
	s.at(0, 0, 1).wall(roleHouseWall, short, door)
	s.at(0, 0, 2).wall(roleHouseWall, long, left, right)
	s.at(0, 0, 3).wall(roleHouseWall, short, door)
	slope := span(-5.5, 5.5, eaves, ridge, 0, 4.5)
	s.wedge(roleRoof, slope)
	s.at(0, 0, 2).wedge(roleRoof, slope)
	s.block(roleChimney, span(2.5, 3.5, eaves+0.5, ridge+1, 1, 2))
	s.crate(-3.5, 0, 2.5, 1)
	s.shelter(span(-5.5, 5.5, 0, ridge, -4.5, 4.5))
}
