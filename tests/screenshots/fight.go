package main

import (
	"fmt"
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	closeRange = 14
	// widestAngle keeps a rival well inside the picture.
	widestAngle = 0.45
)

func (s *shoot) fight() {
	arena := rig.NewArena(s.seed)
	s.join(12)
	for view := 1; view <= 3; view++ {
		s.hunt(arena, geom.Vec{}, fmt.Sprintf("paintball-%d", view))
	}
}

// hunt walks towards a point until it has a picture of a rival under fire.
func (s *shoot) hunt(arena *rig.Arena, goal geom.Vec, name string) {
	b := s.browser
	b.TakeMouse()
	rig.Until(s.owner, "the welcome has gone", func() bool { return !b.Has(rig.ID("welcome")) })
	rig.Until(s.owner, "a rival is in the picture", func() bool {
		var rival geom.Vec
		b.WalkUntil(arena, "a rival is close", func(geom.Vec) geom.Vec { return goal }, func(geom.Vec) (found bool) {
			rival, found = s.rival(arena, math.Pi)
			return found
		})
		b.Face(rival)
		return s.snap(arena, name)
	})
}

// snap opens fire, and takes the picture if a rival is still in it.
func (s *shoot) snap(arena *rig.Arena, name string) bool {
	inPicture := func() bool {
		_, found := s.rival(arena, widestAngle)
		return found
	}
	if !inPicture() {
		return false
	}
	s.browser.MouseDown()
	defer s.browser.MouseUp()
	s.browser.AwaitTicks(8)
	return s.saveIf(name, inPicture)
}

// rival finds somebody standing close and in sight, within an angle of where a standing player looks.
func (s *shoot) rival(arena *rig.Arena, angle float64) (feet geom.Vec, found bool) {
	you := s.browser.You()
	for _, p := range s.browser.Players() {
		if you.Down || p.You || p.Down || p.Position == nil || p.Team > 0 && p.Team == you.Team {
			continue
		}
		ahead := math.Abs(rig.Turn(you.Yaw, rig.YawTowards(you.Feet(), p.Feet()))) <= angle
		if ahead && you.Feet().Distance(p.Feet()) < closeRange && arena.InSight(you.Feet(), p.Feet()) {
			return p.Feet(), true
		}
	}
	return geom.Vec{}, false
}
