package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// The ways that an arrow or a stair can point, as quarter turns.
const (
	north uint8 = iota // towards -Z
	west
	south
	east
)

// SlotHeight is the gap under a sign: 1.2 m, on the grid.
const SlotHeight = 1229 * move.Grid

// paint is the thickness of what is painted on a roof.
const paint = 1.0 / 64

// district is a part of a map in the making, laid out in its own space.
type district struct {
	*Map
	site layout.Site
}

// roof is the top of one building, on which more can be put.
type roof struct {
	district
	// The roof's edges.
	west, east, north, south float64
}

// building raises one from the street.
func (d district) building(role string, x0, x1, z0, z1, top float64) *roof {
	d.site = d.site.Apart()
	d.site.Block(role, layout.Span(x0, x1, 0, top, z0, z1))
	d.site = d.site.Raised(top)
	return &roof{d, x0, x1, z0, z1}
}

// put stands a solid piece on the roof.
func (r *roof) put(role string, x0, x1, z0, z1, height float64) {
	r.site.Block(role, layout.Span(x0, x1, 0, height, z0, z1))
}

// mark paints a square, which faces some way.
func (r *roof) mark(role string, x, z, halfWidth float64, turns uint8) {
	r.site.At(x, z, turns).Decoration(role, geom.Standing(geom.Vec{}, halfWidth, paint))
}

func (r *roof) arrow(x, z float64, way uint8) { r.mark(roleArrow, x, z, 1, way) }

// takeOff paints a stretch of one of the roof's edges.
func (r *roof) takeOff(edge uint8, from, to float64) {
	const width = 0.75
	box := layout.Span(from, to, 0, paint, r.north, r.north+width)
	switch edge {
	case south:
		box = layout.Span(from, to, 0, paint, r.south-width, r.south)
	case west:
		box = layout.Span(r.west, r.west+width, 0, paint, from, to)
	case east:
		box = layout.Span(r.east-width, r.east, 0, paint, from, to)
	}
	r.site.Decoration(roleTakeOff, box)
}

func (r *roof) cooler(x, z float64) { r.put(roleCooler, x-1, x+1, z-0.75, z+0.75, 1.25) }
func (r *roof) tank(x, z float64)   { r.put(roleTank, x-1.5, x+1.5, z-1.5, z+1.5, 4) }
func (r *roof) crate(x, z float64)  { r.put(roleCrate, x-0.75, x+0.75, z-0.75, z+0.75, 1) }

func (r *roof) aerial(x, z, height float64) {
	r.site.Decoration(roleAerial, geom.Standing(geom.V(x, 0, z), 0.5, height))
}

// sign hangs a board across a stretch of the roof.
func (r *roof) sign(x0, x1, z, top float64) {
	r.put(rolePost, x0, x0+0.25, z-0.25, z+0.25, top)
	r.put(rolePost, x1-0.25, x1, z-0.25, z+0.25, top)
	r.site.Block(roleSign, layout.Span(x0+0.25, x1-0.25, SlotHeight, top, z-0.25, z+0.25))
}

// stairs climb some way, to a height over a point of the roof.
func (r *roof) stairs(x, z float64, way uint8, halfWidth, height float64) {
	r.site.At(x, z, way).Flight(roleStair, halfWidth, height)
}

func (r *roof) pickup(item Item, x, z float64) {
	r.Pickups = append(r.Pickups, Pickup{r.site.Point(x, z), item})
}

// spawns is a base's, in a row across the roof.
func (r *roof) spawns(base *Base, z float64) {
	for i := range base.Spawns {
		x := float64(3*i-9) - 1.5
		base.Spawns[i] = r.site.Point(x, z)
		r.mark(roleSpawn, x, z, 0.75, north)
	}
}

// armoury is a plinth 3 m deep from its front, with a rack for each weapon.
func (r *roof) armoury(front float64) {
	r.put(roleArmoury, -6, 6, front, front+3, 1.5)
	plinth := *r
	plinth.site = r.site.Raised(1.5)
	for i := range 4 {
		x := float64(3*i-3) - 1.5
		plinth.pickup(PlasmaRack+Item(i), x, front+1.5)
		plinth.site.Decoration(roleRack, geom.Standing(geom.V(x, 0, front+1.5), 0.5, 0.5))
	}
}
