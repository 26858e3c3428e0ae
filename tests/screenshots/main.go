// Command screenshots plays the built game in a browser and photographs it: the front page, the menus and three
// views of a fight on each map. It reaches the product only through the rig.
package main

import (
	"flag"
	"os"

	"github.com/volley-game/volley/tests/browser/rig"
)

func main() {
	folder := flag.String("out", "screenshots", "the folder to write to")
	only := flag.String("only", "", "take one set alone: front, menus, fight, harbour, bazaar, loadouts, skyline, course, runners, crater, glide, plaza, quarters, keypad, devices, evening or podium")
	sizes := flag.String("sizes", "", "take every screen of this game at the sizes of many phones and windows, and nothing else")
	seed := flag.Uint64("seed", 7, "the arena's seed")
	flag.Parse()

	rig.Main(func(o rig.Owner) {
		rig.Check(o, "making the folder", os.MkdirAll(*folder, 0o755))
		s := &shoot{owner: o, folder: *folder, seed: *seed, server: rig.Serve(o), browser: rig.Launch(o, desktop())}
		s.browser.BeforeEachPage(shutter)
		if *sizes != "" {
			s.sizes(*sizes)
			return
		}
		for _, set := range []struct {
			name string
			take func()
		}{
			{"front", s.front}, {"menus", s.menus}, {"fight", s.fight},
			{"harbour", func() { s.skirmish("harbour") }}, {"bazaar", func() { s.skirmish("bazaar") }},
			{"loadouts", s.loadouts}, {"skyline", s.skyline}, {"course", s.course}, {"runners", s.runners},
			{"crater", s.crater}, {"glide", s.glide}, {"plaza", s.plaza}, {"quarters", s.quarters}, {"keypad", s.keypad},
			{"devices", s.devices}, {"evening", s.evening}, {"podium", s.podium},
		} {
			if *only == "" || *only == set.name {
				set.take()
			}
		}
	})
}

// shoot is one run of the camera.
type shoot struct {
	owner   rig.Owner
	folder  string
	seed    uint64
	server  *rig.Server
	browser *rig.Browser
}
