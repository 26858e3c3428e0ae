package main

import (
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// crater is the hall, the base from outside, and a rover on its way to the rille. With no bots, nobody takes the rover first.
func (s *shoot) crater() {
	b := s.browser
	side := s.joinFlags("crater", 0)
	s.view("crater-1", 0, 98*side, 0)
	s.travel(append(rig.WayOutOfHall(side), rig.Leg{X: 20, Z: 72 * side}, rig.Leg{X: 31, Z: 80 * side})...)
	s.view("crater-2", 8, 104*side, -0.12)
	b.RunToRover(side)
	b.Board("Drive")
	b.Face(geom.V(26, 0, 0))
	b.Nudge(0, -0.08)
	b.KeyDown("KeyW")
	b.MouseDown()
	rig.Until(s.owner, "the rover nears the rille", func() bool { return b.You().Feet().Z*side < 36 })
	s.saveIf("crater-3", func() bool { return true })
	b.MouseUp()
	b.KeyUp("KeyW")
}
