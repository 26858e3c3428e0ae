package main

import (
	"fmt"
	"math"

	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// glide photographs the glass, its breaking, the fall and three views in flight.
func (s *shoot) glide() {
	b := s.browser
	s.server.CreateRoom(rig.Room{Game: "glide", Seed: s.seed, Bots: 24, Public: true})
	b.Open(s.server.URL + "/glide?quality=high&name=Ana")
	b.Await(".glass-palm")
	s.save("glide-glass")

	b.Click(rig.ID("play"))
	s.holdPieces(true)
	s.saveIf("glide-break", func() bool { return true })
	s.holdPieces(false)
	b.You()
	b.AwaitTicks(240)
	s.saveIf("glide-fall", func() bool { return true })

	b.AwaitFlight()
	b.PlugInGamepad()
	s.flyUntil("glide-1", func() bool {
		distance, off := b.FlyTowards(b.NextCore())
		return !b.Has(rig.ID("welcome")) && distance > 22 && distance < 45 && off < 0.4
	})
	s.flyUntil("glide-2", func() bool {
		distance, off := b.FlyTowards(s.nearestLeader())
		return distance < 70 && off < 0.5
	})
	s.flyUntil("glide-3", s.towardsTheSun())
}

// holdPieces stops the glass at a telling moment of its fall, or lets it go on.
func (s *shoot) holdPieces(held bool) {
	s.browser.Await(".glass-pieces")
	rig.Eval[bool](s.browser, fmt.Sprintf(`%s.getAnimations({subtree: true})
		.every(piece => (%t ? (piece.pause(), piece.currentTime = 1150) : piece.finish(), true))`, rig.Query(".glass-pieces"), held))
}

func (s *shoot) flyUntil(name string, ready func() bool) {
	rig.Until(s.owner, name+" is in view", ready)
	s.browser.Sticks(0.5, 0, 0, 0)
	s.browser.AwaitTicks(6)
	s.saveIf(name, func() bool { return true })
}

// nearestLeader is where a rival is who has a long trail.
func (s *shoot) nearestLeader() (best geom.Vec) {
	you, least := s.browser.You(), math.Inf(1)
	for _, p := range s.browser.Players() {
		if p.You || p.Position == nil {
			continue
		}
		if cost := p.Feet().Distance(you.Feet()) - 12*float64(p.Score); cost < least {
			best, least = p.Feet().Raised(8), cost
		}
	}
	return best
}

// towardsTheSun flies out to sea, and turns to face the islands against the light.
func (s *shoot) towardsTheSun() func() bool {
	out := false
	return func() bool {
		if !out {
			distance, _ := s.browser.FlyTowards(geom.V(430, 95, 130))
			out = distance < 60
			return false
		}
		_, off := s.browser.FlyTowards(geom.V(-100, 90, -250))
		return off < 0.15
	}
}
