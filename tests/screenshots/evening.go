package main

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
)

// evening plays a game night on two desktops and a phone, and takes each step as the leader and the phone see it.
func (s *shoot) evening() {
	friend, mobile := s.another(), s.another()
	ana, ben, cy := s.browser, friend.browser, mobile.browser
	both := func(step, shows string) {
		ana.Await(shows)
		cy.Await(shows)
		s.saveChecked("evening-" + step)
		mobile.saveChecked("evening-" + step + "-phone")
	}

	ana.Open(s.server.URL + "/?name=Ana&quality=high")
	ana.Click(rig.ID("game-night"))
	ana.Await(rig.ID("queue") + " li")
	ben.Resize(rig.Window{Width: 640, Height: 360})
	ben.Open(s.server.Link(ana.Stats().Room, "name=Ben", "quality=low"))
	cy.BecomePhone(rig.Phone{Window: rig.Window{Width: 390, Height: 664}})
	cy.Open(s.server.Link(ana.Stats().Room, "name=Cy", "quality=high"))
	s.server.SeatRoamer(ana.Stats().Room, "Dev", 1)
	s.server.SeatRoamer(ana.Stats().Room, "Eli", 2)
	ana.AwaitText(rig.ID("gathered"), "Ben")
	both("lobby", rig.ID("lobby"))

	ana.Click(rig.ID("edit-playlist"))
	ana.Click(rig.ID("edit-entry"))
	s.saveChecked("evening-playlist")
	ana.Click(rig.ID("menu") + " .choices label:nth-child(4)")
	ana.Click(rig.ID("play"))
	cy.Tap(rig.ID("vote-0"))
	both("first-vote", rig.ID("vote")+" .votes")
	cy.Tap(rig.ID("play"))
	cy.Await(rig.ID("roaming"))
	mobile.saveChecked("evening-warm-up-phone")

	ana.Click(rig.ID("start"))
	for match := 1; match <= 2; match++ {
		// A slow machine may spend the whole countdown on loading the game.
		rig.Until(s.owner, "the match is on screen", func() bool { return !ana.Has(".evening-card") && ana.Has("canvas.showing") })
		s.save(fmt.Sprint("evening-start-", match))
		ben.You()
		if ben.Has(rig.ID("play")) {
			ben.TakeMouse()
		}
		ben.KeyDown("KeyW")
		ben.MouseDown()
		ana.AwaitTicks(1800)
		ben.MouseUp()
		ben.KeyUp("KeyW")
		ana.EndMatch()
		ana.ClickOnCard(rig.ID("hold"))
		cy.Tap(".evening-card:not([inert]) " + rig.ID("vote-0"))
		both(fmt.Sprint("result-", match), rig.ID("vote")+" .votes")
		if match == 1 {
			ana.ClickOnCard(rig.ID("next"))
		}
	}
	s.crown()
	ana.AwaitTicks(120)
	both("podium", ".podium:not([inert])")
	ana.ClickOnCard(rig.ID("all-time"))
	s.saveChecked("evening-all-time")
}

// podium takes the end of an evening with one browser, which is far quicker than playing one on three.
func (s *shoot) podium() {
	b := s.browser
	code := s.server.CreateRoom(rig.Room{Game: "glide", Seed: s.seed, Options: map[string]int{"minutes": 1}})
	b.Open(s.server.Link(code, "name=Ana", "quality=high"))
	b.You()
	for n, name := range []string{"Ben", "Cy", "Dev", "Eli"} {
		s.server.SeatRoamer(code, name, s.seed+uint64(n))
	}
	for range 2 {
		rig.Until(s.owner, "the match is on", func() bool { return !b.Has(rig.ID("match-result")) })
		b.AwaitTicks(1800)
		b.EndMatch()
	}
	s.crown()
	b.Await(".podium:not([inert])")
	b.AwaitTicks(120)
	s.saveChecked("podium")
}

// crown ends the evening from a result.
func (s *shoot) crown() {
	rig.Until(s.owner, "the podium is up", func() bool {
		return rig.Eval[bool](s.browser, rig.Query(rig.ID("crown")+" button")+"?.click(), "+rig.Query(rig.ID("podium"))+" !== null")
	})
}
