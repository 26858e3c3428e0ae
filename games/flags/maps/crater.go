package maps

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/terrain"
	"github.com/volley-game/volley/games/flags/parkour"
)

// buildCrater lays out the moon. The rille's floor is out of bounds, and a pit's is not.
func buildCrater(m *Map, p *layout.Plan) {
	t := newTerrain()
	m.Gravity = parkour.EarthGravity / 2
	m.Bounds = layout.Span(-craterWidth, craterWidth, 6-rilleDepth, 120, -craterLength, craterLength)
	m.Relief = terrain.New(2*craterWidth/gridStep, 2*craterLength/gridStep, gridStep, t.height)
	p.Pieces = append(p.Pieces, game.Piece{Role: roleGround, Min: m.Relief.Bounds.Min, Max: m.Relief.Bounds.Max, Solid: true, Ground: m.Relief})

	whole := district{m, p.Site(geom.Vec{}, 0)}
	for team, half := range [...]district{whole, {m, p.Site(geom.Vec{}, 2).Mirrored()}} {
		base := &m.Bases[team]
		base.Facing = geom.Angle(team) * geom.HalfTurn
		moonBase(half, base)
		field(half)
	}
	crossings(whole.yard())
	outfield(whole, t)
}

// yard is the level ground at y = 0, for one structure.
func (d district) yard() *roof {
	d.site = d.site.Apart()
	return &roof{district: d}
}

// on is the ground at a point, for one structure that is laid out round that point.
func (d district) on(x, z float64) *roof {
	d.site = d.site.At(x, z, north)
	d.site = d.site.Raised(geom.Snap(d.Relief.Height(d.site.Point(0, 0)), 1.0/64))
	return d.yard()
}

// sunk stands a square block on uneven ground, with its foot well under it.
func (r *roof) sunk(role string, halfWidth, height float64) {
	r.site.Block(role, layout.Span(-halfWidth, halfWidth, -1, height, -halfWidth, halfWidth))
}

// field is the cover and the packs between a base and the rille.
func field(d district) {
	for _, b := range [...]round{
		{-9, 30, 1.25}, {18, 58, 1.5}, {16, 30, 1}, {-38, 34, 1.75}, {-60, 66, 1.5}, {-66, 22, 1.25}, {36, 66, 1.25}, {62, 36, 2}, {74, 24, 1.25},
	} {
		d.on(b.x, b.z).sunk(roleBoulder, b.radius, geom.Mul(b.radius, 1.5))
	}
	d.on(-52, 36).pickup(AmmoPack, 0, 0)
	d.on(-52, 18).pickup(CellPack, 0, 0)
	d.on(43, 46).pickup(HealthPack, 0, 0)
	d.on(52, 24).pickup(CellPack, 0, 0)
	d.on(-6, 44).pickup(AmmoPack, 0, 0)

	r := d.yard()
	r.site.Block(roleSlab, layout.Span(-55, -49, -1, 0.25, 7, 16))
	r.site.Raised(0.25).Decoration(roleTakeOff, layout.Span(-55, -49, 0, paint, 7, 7.75))
	for _, x := range [...]float64{-crossingsApart, crossingsApart} {
		d.lamps(ramp{x, rilleWidth + 0.5, 0})
	}
}

// lamps marks a ramp's lip.
func (d district) lamps(r ramp) {
	for _, side := range [...]float64{-5, 5} {
		at := geom.V(side, 0, 0).Turned(uint8(r.way))
		d.on(r.x+at.X, r.z+at.Z).site.Decoration(roleLamp, geom.Standing(geom.Vec{}, 0.125, 1.5))
	}
}

func crossings(r *roof) {
	r.site.Block(roleSpan, layout.Span(-5, 5, -1, 0.125, -12, 12))
	r.put(roleRail, -5, -4.75, -12, 12, 1.125)
	r.put(roleRail, 4.75, 5, -12, 12, 1.125)
	r.site = r.site.Raised(0.125)
	r.pickup(HealthPack, 0, 0)
	for _, z := range [...]float64{-8, 0, 8} {
		r.yard().site.Block(roleStone, layout.Span(50, 54, -rilleDepth-0.125, 0, z-2, z+2))
	}
}

// outfield is the landmarks beyond the arena.
func outfield(d district, t *landscape) {
	for _, c := range t.craters {
		d.on(c.x, c.z).site.Decoration(roleCraterRim, geom.Standing(geom.Vec{}, c.radius, paint))
	}
	for _, p := range t.pits {
		r := d.on(p.x, p.z)
		r.site.Decoration(roleCraterRim, geom.Standing(geom.Vec{}, pitRim, paint))
		for step := 2.0; step <= pitDepth; step += 2 {
			r.put(roleLedge, step+2, pitRim+2, -2, 2, step)
		}
	}
	for _, r := range t.ramps {
		d.lamps(r)
	}
	d.on(t.bowl.x, t.bowl.z).sunk(roleWreck, 3, 4.5)
	for i := range 3 {
		r := d.on(t.hill.x+float64(9*i-9), t.hill.z+float64(i%2*7))
		r.sunk(roleMast, 0.5, 7)
		r.site.Decoration(roleDish, geom.Standing(geom.V(0, 6, 0), 3.5, 5))
	}
	const boulders = 30
	for random, placed := (geom.Random{State: 1972}), 0; placed < boulders; {
		b := round{math.Round(random.Between(-230, 230)), math.Round(random.Between(-280, 280)), geom.Snap(random.Between(1, 3), 0.25)}
		if t.hasRoom(b) {
			d.on(b.x, b.z).sunk(roleBoulder, b.radius, geom.Mul(b.radius, 1.5))
			placed++
		}
	}
}
