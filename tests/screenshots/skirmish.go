package main

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
)

// joinSkirmish enters a team match, with bots that leave a photographer time to work.
func (s *shoot) joinSkirmish(name string) {
	b := s.browser
	code := s.server.CreateRoom(rig.Room{Game: "skirmish", Map: name, Seed: s.seed, Bots: 12, Options: map[string]int{"mode": 1, "kills": 100}})
	b.Open(s.server.Link(code, "name=Ana", "quality=high"))
	b.You()
	b.OpenMenu("match")
	b.Await(`[aria-label="Bot skill"]`)
	rig.Eval[bool](b, fmt.Sprintf(`(slider => {
		slider.value = 1;
		return slider.dispatchEvent(new Event("change"));
	})(%s)`, rig.Query(`[aria-label="Bot skill"]`)))
}

// skirmish takes three views of a map, and asks for another loadout after each.
func (s *shoot) skirmish(name string) {
	arena := rig.NewSkirmishArena(name)
	s.joinSkirmish(name)
	for view, loadout := range []int{1, 2, 4} {
		s.browser.OpenMenu("loadouts")
		s.browser.Click(rig.ID(fmt.Sprintf("loadout-%d", loadout)))
		s.hunt(arena, rig.SkirmishMiddle(), fmt.Sprintf("%s-%d", name, view+1))
	}
}

func (s *shoot) loadouts() {
	b := s.browser
	s.joinSkirmish("harbour")
	b.OpenMenu("loadouts")
	b.Click(rig.ID("loadout-1"))
	s.save("loadouts")
	b.Resize(phone())
	s.save("loadouts-phone")
	b.Resize(desktop())
}
