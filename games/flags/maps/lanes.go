package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/lane"
)

// Skyline's routes.
const (
	HighRoute lane.Route = iota + 1
	MiddleRoute
	LowRoute
)

// Lanes is the ways that bots run round a map. It is apart from Build, so that a client,
// which never asks for them, is built without them.
func Lanes(index int, m *Map) *lane.Network {
	n := lane.NewNetwork(&m.Ground)
	if index == Course {
		courseLanes(pen{Network: n, half: 1})
		return n
	}
	for _, half := range [...]float64{1, -1} {
		p := pen{Network: n, half: half}
		if index == Crater {
			craterLanes(p, m)
			continue
		}
		towerLanes(p)
		routeLanes(p)
		crossLanes(p)
	}
	return n
}

// pen draws lanes from point to point, on red's half of a map or in its mirror image.
type pen struct {
	*lane.Network
	// half is 1 for red's and -1 for blue's.
	half  float64
	route lane.Route
	at    geom.Vec
}

func (p pen) on(route lane.Route) pen {
	p.route = route
	return p
}

func (p pen) from(x, y, z float64) pen {
	p.at = geom.V(x, y, geom.Mul(z, p.half))
	return p
}

// by goes on to a point by a trick, which also leads back.
func (p pen) by(trick lane.Trick, x, y, z float64) pen {
	next := p.from(x, y, z)
	p.Join(p.at, next.at, trick, p.route)
	return next
}

// walk goes on to a point at the same height.
func (p pen) walk(x, z float64) pen { return p.by(lane.Walk, x, p.at.Y, z) }

// drop goes down to a point from which there is no way back.
func (p pen) drop(x, y, z float64) pen {
	next := p.from(x, y, z)
	p.Lead(p.at, next.at, lane.Walk, p.route)
	return next
}

func towerLanes(p pen) {
	flag := p.from(0, highTop, 101)
	flag.walk(-8, 105).walk(-8, 113).walk(0, 114).walk(9, 112)
	p.racks(highTop, 101, 107, 114)
}

// racks leads over each of an armoury's, between two points on the line through its middle.
func (p pen) racks(floor, before, front, behind float64) {
	for _, x := range [...]float64{-4.5, -1.5, 1.5, 4.5} {
		p.from(0, floor, behind).walk(x, front+6).by(lane.Step, x, floor+1.5, front+1.5).by(lane.Step, x, floor, front-3).walk(0, before)
	}
}

func routeLanes(p pen) {
	flag := p.from(0, highTop, 101)
	flag.on(HighRoute).walk(-13, 95.5).walk(-23, 94).walk(-31.5, 80).
		by(lane.Dash, -31.5, highTop, 57).walk(-33.375, 46).
		by(lane.Wall, -33.375, highTop, 21).walk(-31, 14.5).walk(-31, 0)

	flag.on(MiddleRoute).walk(-5, 94.5).by(lane.Step, -6, 23.5, 90.5).by(lane.Step, -8, upperTop, 86).walk(-12, 83).
		by(lane.Hop, -12, lowerTop, 71).walk(-12, 61).walk(-10.5, 59).
		by(lane.Hop, 1, upperTop, 59).walk(11, 58).walk(13, 55.5).
		by(lane.Hop, 13, lowerTop, 44).walk(13, 40).walk(12.5, 34).walk(10.5, 32).
		by(lane.Hop, -1, upperTop, 32).walk(-9, 32).walk(-11, 29.5).
		by(lane.Hop, -11, lowerTop, 18).by(lane.Step, -11, plazaTop, 8).walk(-11, 0)

	flag.on(LowRoute).walk(8, 105).walk(9, 112).walk(13, 112).by(lane.Walk, 29, 20, 112).by(lane.Walk, 29, lowTop, 96).
		walk(35, 90).walk(44, 84).by(lane.Hop, 44, lowTop, 73).walk(45.25, 68.5).walk(44.5, 64.5).walk(39, 58).
		by(lane.Hop, 28, lowTop, 57).walk(28, 48).walk(28, 39).
		by(lane.Hop, 39, lowTop, 39).walk(42, 30).walk(42, 20).by(lane.Hop, 42, lowTop, 9).walk(42, 0)
}

// crossLanes join the routes, and lead back up from wherever a miss ends.
func crossLanes(p pen) {
	p.from(42, lowTop, 0).by(lane.Walk, 32, plazaTop, 0).walk(8, 0).walk(3, 4).walk(-4, 4).walk(-11, 0).walk(-24, 0).
		walk(-22.75, 8.75).by(lane.Step, -22.75, 19.25, 11.75).by(lane.Step, -25.25, 21.5, 11.75).
		by(lane.Step, -27.75, 23.75, 11.75).by(lane.Step, -27.75, highTop, 15).walk(-31, 14.5)
	p.from(-31, highTop, 0).drop(-24, plazaTop, 0)
	p.from(28, lowTop, 39).by(lane.Step, 20.5, 16.75, 40).by(lane.Step, 13, lowerTop, 40)
	p.from(44, lowTop, 73).walk(39, 72).by(lane.Slide, 39, lowTop, 58)

	p.ladder(68.5, 73, 76).walk(-31.5, 80)
	p.ladder(68.5, 64, 61).walk(-31.5, 57)
	p.ladder(33.5, 41, 44).walk(-33.375, 46)
	p.ladder(33.5, 26, 23).walk(-33.375, 21)

	p.from(-12, plazaTop, 77).by(lane.Step, -12, lowerTop, 71)
	p.from(-5, plazaTop, 59).by(lane.Step, -10.5, lowerTop, 59)
	p.from(13, plazaTop, 50).by(lane.Step, 13, lowerTop, 44)
	p.from(5, plazaTop, 32).by(lane.Step, 10.5, lowerTop, 32)
	p.from(-11, plazaTop, 24).by(lane.Step, -11, lowerTop, 18)

	p.from(43, 12.5, 78.5).by(lane.Step, 44, lowTop, 73)
	p.from(33.5, 12.5, 58).by(lane.Step, 39, lowTop, 58)
	p.from(33.5, 12.5, 39).by(lane.Step, 39, lowTop, 39)
	p.from(42, 12.5, 14.5).by(lane.Step, 42, lowTop, 20)
}

// ladder climbs from the middle of an annex under the high route, by the ledges at one end.
func (p pen) ladder(middle, ledges, top float64) pen {
	return p.from(-27.75, 20, middle).by(lane.Step, -27.75, 22, ledges).by(lane.Step, -25.25, 24, ledges).by(lane.Step, -25.25, highTop, top)
}

func courseLanes(p pen) {
	p.from(-15, outTop, 58).walk(-15, 40).by(lane.Hop, -15, outTop, 29).walk(-15, 20).by(lane.Flip, -15, outTop, 3).
		by(lane.Slide, -15, outTop, -12).by(lane.Step, -15, 22.25, -22).by(lane.Step, -15, backTop, -31).
		walk(-11, -36).by(lane.Step, 9, backTop, -36).walk(15, -27).by(lane.Dash, 15, backTop, -6).walk(19.375, 2).
		by(lane.Wall, 19.375, backTop, 20).walk(10.625, 31).by(lane.Wall, 10.625, backTop, 55).walk(15, 67)
}
