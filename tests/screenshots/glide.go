package main

import (
	"fmt"
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

// glide photographs the glass, its breaking, the fall and three views in flight.
func (s *shoot) glide() {
	b := s.browser
	s.server.CreateRoom(rig.Room{Game: "glide", Seed: s.seed, Bots: 24, Public: true})
	s.glass()
	b.Click(rig.ID("play"))
	rig.Eval[bool](b, midFall)
	s.saveIf("glide-fall", func() bool { return true })

	b.AwaitFlight()
	b.PlugInGamepad()
	s.flyUntil("glide-1", func() bool {
		distance, off := b.FlyTowards(b.NextCore())
		return !b.Has(rig.ID("welcome")) && distance < 45 && off < 0.4 && s.facesTheIslands()
	})
	s.flyUntil("glide-2", func() bool {
		distance, off := b.FlyTowards(s.nearestLeader())
		return distance < 70 && off < 0.5 && s.facesTheIslands()
	})
	s.flyUntil("glide-3", s.towardsTheSun())

	s.glass()
	s.save("glide-glass")
	rig.Eval[bool](b, fmt.Sprintf(`(%s.click(), %s.getAnimations({subtree: true}).every(piece => (piece.pause(), piece.currentTime = 1150)))`,
		rig.Query(rig.ID("play")), rig.Query(".glass-pieces")))
	s.saveIf("glide-break", func() bool { return true })
}

func (s *shoot) glass() {
	s.browser.Open(s.server.URL + "/glide?quality=high&name=Ana")
	s.browser.Await(".glass-palm")
}

// midFall resolves some way into the fall. The pieces and the
// clouds before it are hurried along, as painting them in software takes seconds.
const midFall = `(async () => {
	const pressed = performance.now(), root = document.body.shadowRoot;
	for (const passing of root.querySelectorAll(".glass-pieces, .glass-sky")) passing.remove();
	while (performance.now() - pressed < 6500 || !volley.players().some(p => p.you && p.position)) await new Promise(requestAnimationFrame);
	return true;
})()`

func (s *shoot) flyUntil(name string, ready func() bool) {
	rig.Until(s.owner, name+" is in view", ready)
	s.browser.Sticks(0.5, 0, 0, 0)
	s.browser.AwaitTicks(6)
	s.saveIf(name, func() bool { return true })
}

func (s *shoot) facesTheIslands() bool {
	you := s.browser.You()
	return math.Abs(rig.Turn(you.Yaw, rig.YawTowards(you.Feet(), geom.Vec{}))) < 1.3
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
