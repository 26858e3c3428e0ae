package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
)

// Heights, in metres.
const (
	hallHeight, mezzanineHeight = 10.5, 3.5
	tubeHeight, moduleHeight    = 3, 4.5
)

// moonBase has the flag in front of a hall, from whose sides tubes lead to two modules.
func moonBase(d district, base *Base) {
	r := d.yard()
	base.Flag = r.site.Point(0, 86)
	r.mark(roleBase, 0, 86, 2, north)
	hall(d.yard(), base)
	for _, side := range [...]district{d, {d.Map, d.site.Mirrored()}} {
		wing(side.yard())
		r = side.yard()
		r.mark(roleBay, crossingsApart, 88, 2.5, north)
		r.Bays = append(r.Bays, Bay{r.site.Point(crossingsApart, 88), base.Facing})
		r.put(roleMast, 13.75, 14.25, 81.75, 82.25, 9)
		r.put(roleMast, 47.75, 48.25, 99.75, 100.25, 9)
		r.crate(8, 94)
	}

	r = d.yard()
	r.put(rolePad, 52, 76, 110, 134, 0.375)
	r.site.Block(roleShuttle, layout.Span(61, 67, 0.375, 5.5, 113, 131))
	r.site.Block(roleWing, layout.Span(55, 73, 1.5, 2, 123, 130))
	r = d.yard()
	r.tank(-58, 116)
	r.tank(-58, 121)
	r.put(roleSolar, -76, -64, 110, 132, 0.375)
}

// hall is 40 m across. The spawns look over the armoury to the door, with the stairs behind.
func hall(r *roof, base *Base) {
	r.site.Decoration(roleFloor, layout.Span(-20, 20, 0, paint/2, 98, 138))
	r.site.Wall(roleHallWall, layout.Span(-20, 20, 0, hallHeight, 98, 98.5), layout.Opening{Left: -2.5, Right: 2.5, Head: 4})
	r.door(layout.Span(-2.5, 2.5, 0, 4, 98.125, 98.375))
	r.put(roleHallWall, -20, 20, 137.5, 138, hallHeight)
	r.site.Block(roleHallRoof, layout.Span(-20, 20, hallHeight, hallHeight+0.5, 98, 138))
	top := r.site.Raised(hallHeight + 0.5)
	top.Decoration(roleDome, geom.Standing(geom.V(0, 0, 118), 19, 10))
	for _, tier := range [...]struct{ halfWidth, height float64 }{{14, 3}, {11, 6}, {6, 9}} {
		top.Block(layout.Unseen, geom.Standing(geom.V(0, 0, 118), tier.halfWidth, tier.height))
	}

	r.spawns(base, 121)
	r.armoury(109)
	r.site.Block(roleMezzanine, layout.Span(-19.5, 19.5, mezzanineHeight-0.25, mezzanineHeight, 133, 137.5))
	r.stairs(0, 133, south, 2.5, mezzanineHeight)
	r.crate(-10, 103)
	r.crate(11, 105)
	r.crate(12.5, 105)
	r.crate(-9, 128)
	r.site = r.site.Raised(mezzanineHeight)
	r.pickup(HealthPack, 0, 135.5)
}

// wing is one side of the hall, with its tube and its module.
func wing(r *roof) {
	r.passage(roleHallWall, 19.5, 98.5, 137.5, hallHeight)
	r.site.Block(roleMezzanine, layout.Span(15.5, 19.5, mezzanineHeight-0.25, mezzanineHeight, 98.5, 133))

	r = r.yard()
	r.site.Decoration(roleFloor, layout.Span(20, 32, 0, paint/2, 114, 118))
	r.put(roleTube, 20, 32, 113.5, 114, tubeHeight)
	r.put(roleTube, 20, 32, 118, 118.5, tubeHeight)
	r.site.Block(roleTube, layout.Span(20, 32, tubeHeight, tubeHeight+0.5, 113.5, 118.5))

	r = r.yard()
	r.site.Decoration(roleFloor, layout.Span(32, 44, 0, paint/2, 106, 126))
	r.passage(roleModuleWall, 32, 106.5, 125.5, moduleHeight)
	r.put(roleModuleWall, 43.5, 44, 106.5, 125.5, moduleHeight)
	r.put(roleModuleWall, 32, 44, 125.5, 126, moduleHeight)
	r.site.Wall(roleModuleWall, layout.Span(32, 44, 0, moduleHeight, 106, 106.5), layout.Opening{Left: 36.5, Right: 39.5, Head: tubeHeight})
	r.door(layout.Span(36.5, 39.5, 0, tubeHeight, 106.125, 106.375))
	r.site.Block(roleModuleRoof, layout.Span(32, 44, moduleHeight, moduleHeight+0.5, 106, 126))
	r.crate(42, 124)
	r.pickup(AmmoPack, 38, 121)
	r.site = r.site.Raised(moduleHeight + 0.5)
	r.aerial(42, 108, 5)
	r.site.Decoration(roleDish, geom.Standing(geom.V(38, 0, 121), 2, 3))
}

// passage is a wall along Z that a tube opens through.
func (r *roof) passage(role string, x, z0, z1, height float64) {
	r.put(role, x, x+0.5, z0, 114, height)
	r.put(role, x, x+0.5, 118, z1, height)
	r.site.Block(role, layout.Span(x, x+0.5, tubeHeight, height, 114, 118))
}

func (r *roof) door(local geom.Box) { r.Doors = append(r.Doors, r.site.Place(local)) }
