package main

import (
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// crater is the hall, the base from outside, and a rover on its way to the rille.
func (s *shoot) crater() {
	b := s.browser
	side := s.joinFlags("crater", 2)
	way := rig.WayToRover(side)
	s.view("crater-1", 0, 98*side, 0)
	s.travel(way[:4]...)
	s.view("x-out", -10, 0, -0.1)
	s.travel(rig.Leg{X: 20, Z: 72 * side}, rig.Leg{X: 31, Z: 80 * side})
	s.view("crater-2", 8, 104*side, -0.12)
	s.travel(way[4:]...)
	b.Board("Drive")
	b.Face(geom.V(26, 0, 0))
	b.Nudge(0, -0.15)
	b.KeyDown("KeyW")
	b.MouseDown()
	rig.Until(s.owner, "the rover nears the rille", func() bool { return b.You().Feet().Z*side < 45 })
	s.saveIf("crater-3", func() bool { return true })
	b.MouseUp()
	b.KeyUp("KeyW")
	b.AwaitTicks(200)
	s.view("x-4", 0, 0, 0.1)
	s.view("x-5", -200, 0, 0)
}
