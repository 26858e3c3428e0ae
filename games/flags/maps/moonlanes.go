package maps

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/lane"
)

// The crater's routes.
const (
	JumpRoute lane.Route = iota + 1
	BridgeRoute
	StonesRoute
)

// cross goes on to a point of the terrain.
func (p pen) cross(m *Map, x, z float64) pen {
	return p.by(lane.Walk, x, m.Relief.Height(p.from(x, 0, z).at), z)
}

func craterLanes(p pen, m *Map) {
	flag := p.from(0, 0, 86)
	flag.walk(0, 96).walk(0, 103)
	p.racks(0, 103, 109, 117)
	p.from(0, 0, 117).walk(0, 124).by(lane.Walk, 0, mezzanineHeight, 135.5)
	for _, side := range [...]float64{-1, 1} {
		x := func(east float64) float64 { return geom.Mul(east, side) }
		p.from(0, 0, 103).walk(x(8), 108).walk(x(9), 116).walk(0, 117)
		p.from(x(9), 0, 116).walk(x(37), 116).walk(x(38), 110).walk(x(38), 100).walk(x(crossingsApart), 88).walk(0, 86)
		flag.cross(m, x(crossingsApart), 66).cross(m, x(crossingsApart), 44).cross(m, x(crossingsApart), 24).walk(0, 20)
		p.from(x(crossingsApart), 0, 24).walk(x(52), 22)
	}
	flag.on(BridgeRoute).cross(m, 0, 64).cross(m, 0, 42).by(lane.Walk, 0, 0, 20).by(lane.Walk, 0, 0.125, 0)
	flag.on(JumpRoute).cross(m, -22, 72).cross(m, -36, 60).cross(m, -52, 40).by(lane.Walk, -52, 0, 22).by(lane.Walk, -52, 0.25, 13)
	flag.on(StonesRoute).cross(m, 22, 76).cross(m, 42, 72).cross(m, 52, 48).by(lane.Walk, 52, 0, 22).walk(52, 17).
		by(lane.Stone, 52, 0.125, 8).by(lane.Stone, 52, 0.125, 0)
	p.Lead(p.from(-52, 0.25, 13).at, p.from(-52, 0.25, -13).at, lane.Flip, JumpRoute)

	// The west rover flies the rille, and the east one takes the bridge.
	p.road(-crossingsApart, 88, -crossingsApart, 30, -crossingsApart, -50, -4, -76)
	p.road(crossingsApart, 88, crossingsApart, 76, 0, 58, 0, 30, 0, -30, 0, -76)
}

// road adds one through some points, each given as x and z.
func (p pen) road(plan ...float64) {
	var points []geom.Vec
	for i := 0; i < len(plan); i += 2 {
		points = append(points, p.from(plan[i], 0, plan[i+1]).at)
	}
	p.Roads = append(p.Roads, points)
}
