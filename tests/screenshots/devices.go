package main

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
)

// devices takes play, chat, the scoreboard and the menus on a phone held each way, and with a gamepad.
func (s *shoot) devices() {
	for _, game := range []string{"paintball", "skirmish"} {
		for _, phone := range []rig.Phone{rig.Upright(), rig.Sideways()} {
			s.onPhone(game, phone)
		}
		s.withGamepad(game)
	}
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
func (s *shoot) saveChecked(name string) {
	s.save(name)
	for _, misfit := range s.browser.Misfits() {
		fmt.Println("  " + misfit)
	}
}

func (s *shoot) onPhone(game string, phone rig.Phone) {
	s = s.another()
	b, prefix := s.browser, fmt.Sprintf("%s-%dx%d-", game, phone.Width, phone.Height)
	b.BecomePhone(phone)
	s.joinGame(game)
	s.saveChecked(prefix + "first-spawn")

	b.Tap(rig.ID("open-chat"))
	b.Await(rig.ID("chat-input"))
	b.Type("meet at the house\r")
	b.Tap(rig.ID("open-chat"))
	b.Await(rig.ID("chat-input"))
	b.Type("on my way")
	s.saveChecked(prefix + "chat")
	b.Tap(rig.ID("chat-send"))

	b.Tap(rig.ID("open-scores"))
	s.saveChecked(prefix + "scoreboard")
	b.Tap(rig.ID("close-scores"))

	b.Tap(rig.ID("open-menu"))
	for _, tab := range b.MenuPages() {
		b.Tap(rig.ID("tab-" + tab))
		s.saveChecked(prefix + "menu-" + tab)
	}
	b.Tap(rig.ID("play"))

	rig.Until(s.owner, "the welcome has gone", func() bool { return !b.Has(rig.ID("welcome")) })
	b.TouchOn(1, rig.ID("stick")).Slide(10, -45)
	b.TouchOn(2, `[data-action="fire"]`)
	b.AwaitTicks(20)
	s.save(prefix + "play")
	b.Open("about:blank")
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
	s.saveChecked(prefix + "menu-controls")
	b.Click(rig.ID("binding-jump") + ` [data-place="1"]`)
	s.saveChecked(prefix + "rebinding")
	b.Press("KeyR")
	s.saveChecked(prefix + "clash")
	b.Open("about:blank")
}
