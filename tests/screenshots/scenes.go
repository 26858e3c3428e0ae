package main

import (
	"fmt"
	"time"

	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/tests/browser/rig"
)

func desktop() rig.Window { return rig.Window{Width: 1280, Height: 720} }
func phone() rig.Window   { return rig.Window{Width: 390, Height: 844} }

// travelling is small enough to draw quickly in software, for getting from one picture to the next.
func travelling() rig.Window { return rig.Window{Width: 480, Height: 270} }

func (s *shoot) resize(window rig.Window) {
	s.browser.Resize(window)
	s.settle()
}

// settle waits for the menus' animations, and for a frame at the present size.
func (s *shoot) settle() {
	const briefOnes = `Promise.allSettled(document.body.shadowRoot.getAnimations()
		.filter(animation => animation.effect.getComputedTiming().endTime < 500)
		.map(animation => animation.finished)).then(() => true)`
	s.browser.AwaitFrame()
	rig.Eval[bool](s.browser, briefOnes)
	s.browser.AwaitFrame()
}

func (s *shoot) front() {
	b := s.browser
	code := s.server.CreateRoom(rig.Room{Seed: s.seed, Public: true})
	s.server.CreateRoom(rig.Room{Seed: s.seed, Public: true, Password: "secret"})
	b.Open(s.server.URL + "/?quality=high")
	b.Await("canvas.showing")
	s.settle()
	s.save("front")
	s.resize(phone())
	s.save("front-phone")
	s.resize(desktop())

	b.Open(s.server.Link(code, "quality=high"))
	b.Await("canvas.showing")
	s.settle()
	s.save("invitation")

	b.Open(s.server.Link("22222", "name=Ana"))
	b.Await(rig.ID("failure"))
	s.settle()
	s.save("failure")
}

func (s *shoot) join(bots int) {
	code := s.server.CreateRoom(rig.Room{Seed: s.seed, Bots: bots})
	s.browser.Open(s.server.Link(code, "name=Ana", "quality=high"))
	s.browser.You()
}

func (s *shoot) menus() {
	b := s.browser
	s.join(8)
	s.settle()
	s.save("first-spawn")
	for _, tab := range []string{"game", "invite", "players", "match", "options", "statistics", "lab"} {
		b.OpenMenu(tab)
		s.settle()
		s.save("menu-" + tab)
	}
	b.OpenMenu("options")
	s.resize(phone())
	s.save("menu-phone")

	s.resize(travelling())
	b.TakeMouse()
	b.Press("Enter")
	b.Await(rig.ID("chat-input"))
	b.Type("meet at the house\r")
	b.Press("KeyN")
	s.resize(desktop())
	s.save("net-lab")
	b.Press("KeyN")
	b.KeyDown("Tab")
	s.settle()
	s.save("scoreboard")
	b.KeyUp("Tab")
}

func (s *shoot) fight() {
	const closeRange = 11
	b, arena := s.browser, rig.NewArena(s.seed)
	s.resize(travelling())
	s.join(10)
	b.TakeMouse()
	rig.Until(s.owner, "the welcome has gone", func() bool { return !b.Has(rig.ID("welcome")) })
	for view := 1; view <= 3; {
		s.resize(travelling())
		b.WalkUntil(arena, "somebody is close", s.nearestRival, func(feet geom.Vec) bool {
			rival := s.nearestRival(feet)
			return !b.You().Down && feet.Distance(rival) < closeRange && arena.InSight(feet, rival)
		})
		s.aim()
		b.MouseDown()
		s.resize(desktop())
		s.aim()
		s.save(fmt.Sprintf("paintball-%d", view))
		b.MouseUp()
		// A picture of the player's own death is taken again.
		if !rig.Within(time.Second, func() bool { return b.You().Down }) {
			view++
		}
	}
}

// aim turns towards the nearest rival, who will not keep still for an exact aim.
func (s *shoot) aim() {
	for range 3 {
		you := s.browser.You()
		s.browser.Nudge(rig.Turn(you.Yaw, rig.YawTowards(you.Feet(), s.nearestRival(you.Feet()))), 0)
	}
}

// nearestRival is the middle of the arena while nobody else is standing.
func (s *shoot) nearestRival(feet geom.Vec) geom.Vec {
	var nearest geom.Vec
	found := false
	for _, p := range s.browser.Players() {
		if !p.You && !p.Down && p.Position != nil && (!found || p.Feet().Distance(feet) < nearest.Distance(feet)) {
			nearest, found = p.Feet(), true
		}
	}
	return nearest
}
