package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/games/flags/parkour"
)

// The heights of skyline's roofs.
const (
	highTop            = 26
	upperTop, lowerTop = 21, 19
	plazaTop           = 17
	lowTop             = 14.5
)

// buildSkyline lays out red's half, from its tower in the south to the plaza, and the same
// again in a mirror.
func buildSkyline(m *Map, p *layout.Plan) {
	m.Gravity, m.Bounds = parkour.EarthGravity, layout.Span(-90, 90, 4, 80, -160, 160)
	red := district{m, p.Site(geom.Vec{}, 0)}
	for team, half := range [...]district{red, {m, p.Site(geom.Vec{}, 2).Mirrored()}} {
		base := &m.Bases[team]
		base.Facing = geom.Angle(team) * geom.HalfTurn
		tower(half, base)
		highRoute(half)
		middleRoute(half)
		lowRoute(half)
	}
	plaza(red)
}

func tower(d district, base *Base) {
	r := d.building(roleTower, -14, 14, 92, 120, highTop)
	base.Flag = r.site.Point(0, 101)
	r.mark(roleBase, 0, 101, 2, north)
	r.spawns(base, 117)
	r.armoury(107)
	r.put(roleParapet, -14, 14, 119.5, 120, 1)
	r.put(roleParapet, -14, -13.5, 100, 119.5, 1)
	r.put(roleParapet, 13.5, 14, 92, 109, 1)
	r.put(roleParapet, 13.5, 14, 115, 119.5, 1)
	r.put(roleParapet, 0, 13.5, 92, 92.5, 1)
	r.put(roleHut, 8.5, 13.5, 92.5, 97, 3)
	r.cooler(-11.5, 104)
	r.aerial(-13, 119, 9)
	r.aerial(13, 119, 9)
	r.arrow(-9, 97, west)
	r.arrow(-4, 95, north)
	r.arrow(11, 112, east)
}

// highRoute is the fast one: an 11 m gap, 17 m along a wall, and the beam.
func highRoute(d district) {
	r := d.building(roleHighRoof, -34, -22, 74, 100, highTop)
	r.site.Block(roleBridge, layout.Span(-22, -14, -0.5, 0, 92, 98))
	r.put(roleParapet, -34, -22, 99.5, 100, 1)
	r.tank(-31.5, 97)
	r.put(roleSolar, -25.5, -22.5, 78, 86, 0.375)
	r.pickup(AmmoPack, -28, 87)
	r.arrow(-31, 79, north)
	r.takeOff(north, -34, -28)

	wayBackUp(d.building(roleAnnex, -34, -24, 63, 74, 20))

	r = d.building(roleHighRoof, -34, -24, 42, 63, highTop)
	r.takeOff(south, -34, -28)
	r.takeOff(north, -34, -30)
	r.put(roleDuct, -29, -24, 52, 53, 1)
	r.put(roleSkylight, -28, -25, 55.5, 59.5, 0.375)
	r.pickup(HealthPack, -31.5, 53)
	r.arrow(-32.5, 48, north)

	r = d.building(roleBlock, -47, -34.25, 20, 47, 37)
	r.site.Block(roleRunWall, layout.Span(-34.25, -34, highTop-37-2, highTop-37+5, 20, 47))
	r.tank(-42, 41)
	r.aerial(-38, 24, 8)
	wayBackUp(d.building(roleAnnex, -34, -24, 25, 42, 20))

	r = d.building(roleHighRoof, -34, -24, 13, 25, highTop)
	r.takeOff(south, -34, -30)
	r.cooler(-25.5, 19)
	r.pickup(CellPack, -31, 17)
}

// wayBackUp puts two ledges against the building at each end of an annex 6 m below them.
func wayBackUp(r *roof) {
	for _, z := range [...]float64{r.north, r.south - 2} {
		r.put(roleLedge, -29, -26.5, z, z+2, 2)
		r.put(roleLedge, -26.5, -24, z, z+2, 4)
	}
}

// middleRoute winds round three blocks, with a 4 m gap and a change of height at each turn.
func middleRoute(d district) {
	r := d.building(roleMiddleRoof, -19, 14, 79, 92, upperTop)
	r.put(roleLedge, -10, -2, 89, 92, 2.5)
	r.takeOff(north, -17, -8)
	r.put(roleSkylight, 1, 7, 83, 87, 0.375)
	r.cooler(11, 89)
	r.cooler(11, 86)
	r.arrow(-12, 83, north)
	d.building(roleAnnex, -19, -7, 75, 79, plazaTop)

	r = d.building(roleBlock, -7, 19, 64, 76, 31)
	r.put(roleBillboard, -3, 15, 69.75, 70.25, 6)

	r = d.building(roleMiddleRoof, -19, -7, 54, 75, lowerTop)
	r.takeOff(south, -17, -8)
	r.takeOff(east, 55, 63)
	r.put(roleHut, -19, -15.5, 54, 58.5, 3)
	r.put(rolePlanter, -18.5, -17.5, 60, 64, 0.75)
	r.pickup(CellPack, -12, 67)
	r.arrow(-11, 59, east)
	d.building(roleAnnex, -7, -3, 54, 64, plazaTop)

	r = d.building(roleMiddleRoof, -3, 19, 52, 64, upperTop)
	r.takeOff(west, 55, 63)
	r.takeOff(north, 8, 18)
	r.tank(17, 62)
	r.put(roleDuct, 0, 6, 53, 54, 1)
	r.pickup(HealthPack, 5, 58.5)
	r.arrow(13, 56, north)
	d.building(roleAnnex, 7, 19, 48, 52, plazaTop)

	r = d.building(roleBlock, -20, 7, 38, 50, 33)
	r.put(roleHut, -16, -10, 41, 47, 3)
	r.aerial(3, 44, 11)

	r = d.building(roleMiddleRoof, 7, 19, 26, 48, lowerTop)
	r.takeOff(south, 8, 18)
	r.takeOff(west, 27, 37)
	r.put(roleSolar, 15, 18.5, 26.5, 33, 0.375)
	r.arrow(11, 32, west)
	d.building(roleAnnex, 3, 7, 26, 38, plazaTop)

	r = d.building(roleMiddleRoof, -19, 3, 26, 38, upperTop)
	r.takeOff(east, 27, 37)
	r.takeOff(north, -17, -6)
	r.cooler(-17, 36)
	r.cooler(-14, 36)
	r.pickup(AmmoPack, -4, 32)
	r.arrow(-11, 29, north)
	d.building(roleAnnex, -19, -5, 22, 26, plazaTop)

	r = d.building(roleBlock, -5, 19, 13, 24, 27)
	r.put(roleBillboard, -2, 16, 14, 14.5, 6)

	r = d.building(roleMiddleRoof, -19, -5, 13, 22, lowerTop)
	r.takeOff(south, -17, -6)
	r.put(rolePlanter, -18.5, -17.5, 14, 21, 0.75)
}

// lowRoute is two flights of stairs and 3 m gaps, with a sign to slide under or go round.
func lowRoute(d district) {
	r := d.building(roleLowRoof, 14, 32, 109, 115, 20)
	r.stairs(14, 112, west, 2.5, 6)
	r.put(roleParapet, 26, 32, 114.5, 115, 1)
	r.put(roleParapet, 31.5, 32, 109, 114.5, 1)

	r = d.building(roleLowRoof, 22, 47, 80, 109, lowTop)
	r.stairs(29, 109, south, 2.5, 5.5)
	r.takeOff(north, 36, 46)
	r.put(roleHut, 40, 47, 103, 109, 3)
	r.put(rolePlanter, 22.5, 23.5, 82, 96, 0.75)
	r.put(roleSkylight, 26, 30, 82, 88, 0.375)
	r.pickup(AmmoPack, 35, 90)
	r.arrow(41, 84, north)
	d.building(roleAnnex, 35, 47, 77, 80, 12.5).crate(46, 78.5)

	r = d.building(roleLowRoof, 35, 47, 54, 77, lowTop)
	r.takeOff(south, 36, 46)
	r.takeOff(west, 55, 61)
	r.sign(35, 43.5, 67, 6)
	r.arrow(39, 58, west)
	d.building(roleAnnex, 32, 35, 54, 62, 12.5).crate(33.5, 61)

	r = d.building(roleBlock, 35, 47, 43, 54, 24)
	r.tank(43, 48.5)

	r = d.building(roleLowRoof, 22, 32, 35, 62, lowTop)
	r.takeOff(east, 55, 61)
	r.takeOff(east, 36, 42)
	r.cooler(24, 60)
	r.pickup(HealthPack, 28, 48)
	r.arrow(28, 39, east)
	d.building(roleLedge, 19, 22, 37, 43, 16.75)
	d.building(roleAnnex, 32, 35, 35, 43, 12.5).crate(33.5, 36)

	r = d.building(roleBlock, 22, 34, 13, 33, 25)
	r.put(roleHut, 25, 31, 22, 29, 3)

	r = d.building(roleLowRoof, 35, 47, 16, 43, lowTop)
	r.takeOff(west, 36, 42)
	r.takeOff(north, 37, 46)
	r.put(roleDuct, 35, 39, 28, 29, 1)
	r.put(rolePlanter, 45.5, 46.5, 22, 36, 0.75)
	r.pickup(CellPack, 42, 28)
	r.arrow(42, 20, north)
	d.building(roleAnnex, 36, 47, 13, 16, 12.5).crate(46, 14.5)
}

// plaza is where the routes meet: the beam passes over it, and the low route along its
// lower terrace.
func plaza(d district) {
	r := d.building(rolePlaza, -36, 34, -13, 13, plazaTop)
	r.put(roleClock, -1.5, 1.5, -1.5, 1.5, 16)
	r.site.Block(roleBeam, layout.Span(-32, -30, highTop-plazaTop-0.75, highTop-plazaTop, -13, 13))
	r.put(roleParapet, -36, -35.5, -13, 13, 1)
	r.pickup(HealthPack, 8, 0)
	for _, side := range [...]float64{1, -1} {
		z := func(south float64) float64 { return geom.Mul(south, side) }
		r.put(roleLedge, -24, -21.5, z(10.5), z(13), 2.25)
		r.put(roleLedge, -26.5, -24, z(10.5), z(13), 4.5)
		r.put(roleLedge, -29, -26.5, z(10.5), z(13), 6.75)
		r.put(rolePlanter, 4, 12, z(7), z(8.5), 1)
		r.put(rolePlanter, 18, 26, z(7), z(8.5), 1)
		r.put(rolePlanter, -22, -20.5, z(3), z(7), 1)
	}

	r = d.building(roleLowRoof, 34, 47, -13, 13, lowTop)
	r.stairs(34, 0, west, 4, 2.5)
	r.takeOff(north, 37, 46)
	r.takeOff(south, 37, 46)
	r.put(roleParapet, 46.5, 47, -12, 12, 1)
}
