package main

import (
	"github.com/volley-game/volley/tests/browser/rig"
)

func desktop() rig.Window { return rig.Window{Width: 1280, Height: 720} }
func phone() rig.Window   { return rig.Window{Width: 390, Height: 844} }

func (s *shoot) front() {
	b := s.browser
	code, _ := s.server.CreateOccupiedRoom(rig.Room{Seed: s.seed, Public: true})
	s.server.CreateOccupiedRoom(rig.Room{Seed: s.seed, Public: true, Password: "secret"})
	b.Open(s.server.URL + "/?quality=high")
	b.Await("canvas.showing")
	s.save("front")
	b.Resize(phone())
	s.save("front-phone")
	b.Resize(desktop())

	b.Open(s.server.Link(code, "quality=high"))
	b.AwaitText(rig.ID("invitation"), "playing")
	s.save("invitation")

	b.Open(s.server.Link("22222", "name=Ana"))
	b.Await(rig.ID("failure"))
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
	s.save("first-spawn")
	for _, tab := range []string{"game", "invite", "players", "match", "options", "statistics", "lab"} {
		b.OpenMenu(tab)
		s.save("menu-" + tab)
	}
	b.OpenMenu("options")
	b.Resize(phone())
	s.save("menu-phone")

	b.Resize(desktop())
	b.TakeMouse()
	b.Press("Enter")
	b.Await(rig.ID("chat-input"))
	b.Type("meet at the house\r")
	b.Press("KeyN")
	s.save("net-lab")
	b.Press("KeyN")
	b.KeyDown("Tab")
	s.save("scoreboard")
	b.KeyUp("Tab")
}
