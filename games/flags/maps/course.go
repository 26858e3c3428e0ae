package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/games/flags/parkour"
)

// The heights of the course's way out and its way back.
const outTop, backTop = 20, 24.5

// buildCourse lays out a run to the north and back, with a gate after each move.
func buildCourse(m *Map, p *layout.Plan) {
	m.Gravity, m.Bounds = parkour.EarthGravity, layout.Span(-60, 60, 13, 70, -90, 110)
	d := district{m, p.Site(geom.Vec{}, 0)}
	wayOut(d)
	wayBack(d)
}

func wayOut(d district) {
	r := d.building(roleLowRoof, -20, -10, 36, 66, outTop)
	for i := range SpawnsEach {
		spawn := r.site.Point(float64(i%4*2-18), float64(i/4*2+61))
		d.Bases[0].Spawns[i], d.Bases[1].Spawns[i] = spawn, spawn
	}
	r.put(roleParapet, -20, -10, 65.5, 66, 1)
	r.gate(SprintLesson, -15, 52, north)
	r.arrow(-15, 42, north)
	r.takeOff(north, -20, -10)

	r = d.building(roleLowRoof, -20, -10, 16, 32, outTop)
	r.gate(JumpLesson, -15, 29, north)
	r.cooler(-18.75, 24)
	r.takeOff(north, -20, -10)

	r = d.building(roleLowRoof, -20, -10, -19, 7, outTop)
	r.gate(DoubleJumpLesson, -15, 3, north)
	r.sign(-20, -10, -7, 6.5)
	r.gate(SlideLesson, -15, -12, north)

	r = d.building(roleMiddleRoof, -20, -10, -28, -19, 22.25)
	r.takeOff(south, -20, -10)

	r = d.building(roleHighRoof, -20, 20, -44, -28, backTop)
	r.takeOff(south, -20, -10)
	r.gate(LedgeLesson, -15, -31, north)
	r.put(roleParapet, -20, 20, -44, -43.5, 1)
	r.put(roleDuct, -0.5, 0.5, -43.5, -32, 1)
	r.put(roleHut, -3, 3, -32, -28, 3)
	r.tank(-18, -41.5)
	r.aerial(18, -42, 9)
	r.arrow(-9, -37, east)
	r.arrow(14, -35, south)

	r = d.building(roleBlock, -6, 4, -22, 14, 33)
	r.put(roleBillboard, -6, 4, 12, 12.5, 5)
}

func wayBack(d district) {
	r := d.building(roleHighRoof, 10, 20, -28, -20, backTop)
	r.takeOff(south, 10, 20)

	r = d.building(roleHighRoof, 10, 20, -10, 6, backTop)
	r.gate(DashLesson, 15, -6, south)
	r.arrow(18.5, 1, south)
	r.takeOff(south, 16, 20)
	r = d.building(roleBlock, 20.25, 30, 0, 22, 34)
	r.site.Block(roleRunWall, layout.Span(20, 20.25, backTop-34-2, backTop-34+5, 0, 22))

	r = d.building(roleHighRoof, 10, 20, 17, 35, backTop)
	r.gate(WallRunLesson, 15, 22, south)
	r.arrow(11.5, 30, south)
	r.takeOff(south, 10, 14)
	r = d.building(roleBlock, 0, 9.75, 29, 55, 36)
	r.site.Block(roleRunWall, layout.Span(9.75, 10, backTop-36-2, backTop-36+5, 29, 55))
	r.tank(4, 50)

	r = d.building(roleTower, 10, 20, 52, 74, backTop)
	r.gate(KickLesson, 15, 57, south)
	r.put(roleParapet, 10, 20, 73.5, 74, 1)
	dummy := geom.Standing(geom.V(15, 0, 67), 0.5, 2)
	r.site.Decoration(roleDummy, dummy)
	r.Gates = append(r.Gates, Gate{r.site.Point(15, 67), geom.HalfTurn, TackleLesson, r.site.Place(dummy.Grown(geom.V(1, 0, 0.75)))})
}

// gate spans a roof that is 10 m wide. Its zone is wider and taller, so that no jump misses it.
func (r *roof) gate(lesson Lesson, x, z float64, way uint8) {
	site := r.site.At(x, z, way)
	site.Decoration(roleGate, layout.Span(-5, 5, 0, 4.5, -0.25, 0.25))
	zone := site.Place(layout.Span(-7, 7, 0, 10, -0.5, 0.5))
	r.Gates = append(r.Gates, Gate{site.Point(0, 0), parkour.Side(way).Yaw(), lesson, zone})
}
