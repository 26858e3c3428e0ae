package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// Heights, in metres.
const (
	// lowCover hides someone who crouches, and can be jumped onto.
	lowCover = 1.25
	storey   = 3
	// slab is the thickness of a floor, a rail or the wall of a room.
	slab = 0.25
	// flat is the thickness of what is painted on the floor.
	flat = 1.0 / 32
	// ceiling is beyond any throw.
	ceiling = 28
)

// arena is one map. It never changes, and the host and every mirror each build their own.
type arena struct {
	seed   uint64
	pieces []game.Piece
	solids []move.Solid
	world  *move.World
	// bounds is all the space that a body can be in. Team 1 has the half below x = 0.
	bounds geom.Box
	spawns []geom.Vec
	// posts is the places worth holding or passing through, between which bots roam.
	posts []geom.Vec
}

// site is where one structure of a map stands. North is -Z and east is +X.
type site struct {
	layout.Site
	arena *arena
}

// designs is in the order of Info.Maps.
var designs = [...]func(site){site.harbour, site.bazaar}

func newArena(setup game.Setup) *arena {
	var p layout.Plan
	a := &arena{seed: setup.Seed}
	designs[setup.Map](site{p.Site(geom.Vec{}, 0), a})
	a.pieces, a.solids, a.world = p.Pieces, p.Solids, move.NewWorld(p.Solids, nil)
	return a
}

func (s site) apart() site                       { return site{s.Apart(), s.arena} }
func (s site) at(x, z float64, turns uint8) site { return site{s.At(x, z, turns), s.arena} }
func (s site) raised(height float64) site        { return site{s.Raised(height), s.arena} }

// The ways that a site may face.
const (
	north uint8 = iota
	west
	south
	east
)

// plot is a rectangle of a site's floor.
type plot struct{ west, east, north, south float64 }

func (p plot) box(bottom, top float64) geom.Box {
	return layout.Span(p.west, p.east, bottom, top, p.north, p.south)
}

// ground lays the floor and fences it in, with an edge of this role and height on each side.
func (s site) ground(halfX, halfZ float64, edge func(facing uint8) (role string, height float64)) {
	s.arena.bounds = plot{-halfX, halfX, -halfZ, halfZ}.box(0, ceiling)
	s.Block(roleFloor, plot{-halfX, halfX, -halfZ, halfZ}.box(-1, 0))
	for facing := range uint8(4) {
		// Each edge takes one corner, so that no two overlap.
		out, length := halfZ, halfX
		if facing%2 == 1 {
			out, length = halfX, halfZ
		}
		role, height := edge(facing)
		e, line := s.apart().at(0, 0, facing), plot{-length, length + 1, out, out + 1}
		e.Block(role, line.box(-1, height))
		e.Add(layout.Unseen, game.BoxShape, move.Bodies, line.box(height, ceiling))
	}
}

// solid is a structure of one block.
func (s site) solid(role string, p plot, height float64) { s.apart().Block(role, p.box(0, height)) }

func (s site) marking(p plot) { s.apart().Decoration(roleMarking, p.box(0, flat)) }

func (s site) barrier(p plot) { s.solid(roleBarrier, p, lowCover) }

func (s site) crate(x, z float64) { s.apart().Cube(roleCrate, x, 0, z, lowCover) }

func (s site) bigCrate(x, z float64) { s.apart().Cube(roleCrate, x, 0, z, 2) }

// deck is a floor whose top is the site's own.
func (s site) deck(p plot) { s.Block(roleDeck, p.box(-slab, 0)) }

func (s site) rail(p plot) { s.Block(roleRail, p.box(0, 1)) }

// openings is those of each wall of a room, by where they are along the site's own axes.
type openings struct{ north, south, west, east []layout.Opening }

func door(from, to float64) layout.Opening { return layout.Opening{Left: from, Right: to, Head: 2.5} }

// window can be shot through standing, hides most of a crouch, and passes one who jumps
// and tucks.
func window(from, to float64) layout.Opening {
	return layout.Opening{Left: from, Right: to, Sill: 1, Head: 2.375}
}

// room is four walls just inside a plot.
func (s site) room(role string, p plot, height float64, holes openings) {
	s.Wall(role, plot{p.west, p.east, p.north, p.north + slab}.box(0, height), holes.north...)
	s.Wall(role, plot{p.west, p.east, p.south - slab, p.south}.box(0, height), holes.south...)
	// Facing east, a site's own X runs south and its own Z runs west.
	across := s.at(0, 0, east)
	across.Wall(role, plot{p.north + slab, p.south - slab, -p.west - slab, -p.west}.box(0, height), holes.west...)
	across.Wall(role, plot{p.north + slab, p.south - slab, -p.east, slab - p.east}.box(0, height), holes.east...)
}

// inside is a plot less the walls of its room.
func (p plot) inside() plot {
	return plot{p.west + slab, p.east - slab, p.north + slab, p.south - slab}
}

// cell is a metre square to stand in, by its north-west corner.
type cell struct{ x, z float64 }

func (s site) spawns(cells ...cell) { s.mark(&s.arena.spawns, cells) }
func (s site) posts(cells ...cell)  { s.mark(&s.arena.posts, cells) }

func (s site) mark(list *[]geom.Vec, cells []cell) {
	for _, c := range cells {
		*list = append(*list, s.Point(c.x+0.5, c.z+0.5))
	}
}
