package main

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// joinFlags enters a match, and gives the side of the map that the player starts on.
func (s *shoot) joinFlags(name string, bots int) (side float64) {
	b := s.browser
	code := s.server.CreateRoom(rig.Room{Game: "flags", Map: name, Seed: s.seed, Bots: bots, Options: map[string]int{"captures": 10}})
	b.Open(s.server.Link(code, "name=Ana", "quality=high"))
	b.TakeMouse()
	return math.Copysign(1, b.You().Feet().Z)
}

// travel runs a route, again and again if somebody cuts it short.
func (s *shoot) travel(legs ...rig.Leg) {
	rig.Until(s.owner, "the route is run", func() bool { return s.browser.RunRoute(legs...) })
}

// view looks towards a point and down by an angle, and takes a picture.
func (s *shoot) view(name string, x, z, down float64) {
	b := s.browser
	rig.Until(s.owner, "the welcome has gone", func() bool { return !b.Has(rig.ID("welcome")) })
	b.Face(geom.V(x, 0, z))
	b.Nudge(0, -down)
	s.saveIf(name, func() bool { return true })
	b.Nudge(0, down)
}

// skyline takes a weapon from the armoury to each of three lookouts.
func (s *shoot) skyline() {
	b := s.browser
	side := s.joinFlags("skyline", 16)
	for _, stop := range []struct {
		name          string
		rack          float64
		key           string
		legs          []rig.Leg
		towardsX, toZ float64
	}{
		{"skyline-1", -1.5, "Digit2", []rig.Leg{{X: 3, Z: 107}}, -12, 70},
		{"skyline-2", 1.5, "Digit3", []rig.Leg{{X: -6, Z: 104}, {X: -13, Z: 95}, {X: -27, Z: 94}, {X: -29, Z: 78}}, -22, 20},
		{"skyline-3", 4.5, "Digit4", []rig.Leg{{X: 9, Z: 112}, {X: 27, Z: 112}}, 34, 60},
	} {
		legs := []rig.Leg{{X: -8, Z: 105}, {X: -8, Z: 114}, {X: stop.rack, Z: 114}, {X: stop.rack, Z: 107.5}}
		if feet := b.You().Feet(); feet.X < -14 {
			legs = append([]rig.Leg{{X: -27, Z: 94}, {X: -13, Z: 95}}, legs...)
		}
		legs = append(legs, stop.legs...)
		for n := range legs {
			legs[n].Z *= side
		}
		s.travel(legs...)
		b.Press(stop.key)
		b.AwaitTicks(50)
		if stop.key != "Digit2" {
			b.MouseDown()
		}
		s.view(stop.name, stop.towardsX, stop.toZ*side, 0.16)
		b.MouseUp()
	}
}

func (s *shoot) course() {
	s.joinFlags("course", 4)
	s.view("course-1", -11, 30, 0)
	s.travel(rig.Leg{X: -15, Z: 40}, rig.Hop(-15, 29), rig.Leg{X: -15, Z: 24}, rig.Leg{X: -15, Z: 3, Key: "Space", From: 13.5})
	s.view("course-2", -13, -20, -0.05)
	s.travel(rig.Leg{X: -15, Z: -14, Key: "KeyC", From: 11}, rig.Leg{X: -15, Z: -35}, rig.Leg{X: 12, Z: -35}, rig.Leg{X: 14, Z: -24})
	s.view("course-3", 16, 10, 0.05)
}

// runners is the choice of character.
func (s *shoot) runners() {
	b := s.browser
	s.joinFlags("skyline", 16)
	b.OpenMenu("runner")
	s.save("runners")
}
