package main

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/browser/tour"
)

// devices takes play, chat, the scoreboard and the menus with a gamepad.
func (s *shoot) devices() {
	for _, game := range []string{"paintball", "skirmish"} {
		s.withGamepad(game)
	}
}

// sizes takes every screen of a game at every size of the tour.
func (s *shoot) sizes(game string) {
	walk := tour.Walks()[game]
	if walk == nil {
		s.owner.Fatalf("there is no game called %s", game)
	}
	walk(&tour.Tour{Owner: s.owner, Server: s.server, Browser: s.browser, Quality: "low", See: func(sight tour.Sight) {
		s.saveChecked(game+"-"+sight.String(), sight.Shows...)
	}})
}

// another is the same shoot through a new browser, since one cannot stop being a phone.
func (s *shoot) another() *shoot {
	next := *s
	next.browser = rig.Launch(s.owner, desktop())
	next.browser.BeforeEachPage(shutter)
	return &next
}

func (s *shoot) joinGame(game string) {
	code := s.server.CreateRoom(rig.Room{Game: game, Seed: s.seed, Bots: 8})
	s.browser.Open(s.server.Link(code, "name=Ana", "quality=high"))
	s.browser.You()
}

// saveChecked also prints whatever does not fit.
func (s *shoot) saveChecked(name string, wanted ...string) {
	s.save(name)
	for _, misfit := range s.browser.Misfits(wanted...) {
		fmt.Println("  " + misfit)
	}
}

func (s *shoot) withGamepad(game string) {
	s = s.another()
	b, prefix := s.browser, game+"-1280x720-"
	s.joinGame(game)
	s.saveChecked(prefix + "first-spawn")
	b.Press("Enter")
	b.Await(rig.ID("chat-input"))
	b.Type("meet at the house\r")
	b.Press("Enter")
	s.saveChecked(prefix + "chat")

	b.PlugInGamepad()
	b.PadPress("B")
	s.saveChecked(prefix + "gamepad")
	b.PadHold("View", true)
	s.saveChecked(prefix + "scoreboard")
	b.PadHold("View", false)

	b.OpenMenu("controls")
	b.Await(rig.ID("binding-jump"))
	s.saveChecked(prefix + "menu-controls")
	b.Click(rig.ID("binding-jump") + ` [data-place="1"]`)
	s.saveChecked(prefix + "rebinding")
	b.Press("KeyR")
	s.saveChecked(prefix + "clash")
	b.Open("about:blank")
}
