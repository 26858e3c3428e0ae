//go:build linux

package main

import (
	"fmt"

	"github.com/volley-game/volley/tests/browser/rig"
)

// measureGarbage samples what a page allocates in each frame of play, once the engine has optimised its code.
func measureGarbage(b *bench) {
	const warmingFrames, frames = 4000, 400
	server, browser := rig.Serve(b), rig.Launch(b, rig.Window{Width: 320, Height: 200})
	browser.WatchMachine()
	browser.SkipPainting()
	draw := func(frames int) {
		rig.Eval[bool](browser, fmt.Sprintf(`new Promise(done => {
			let left = %d;
			machine.onFrame = () => --left || done(true);
		})`, frames))
	}
	for _, game := range []string{"paintball", "skirmish", "sums"} {
		browser.Open(server.Link(server.CreateRoom(rig.Room{Game: game, Seed: 7, Bots: 8}), "name=Ana", "quality=high"))
		browser.You()
		if game != "sums" {
			browser.TakeMouse()
		}
		browser.SetRefreshRate(240)
		for range warmingFrames / frames {
			draw(frames)
		}
		browser.SetRefreshRate(60)
		if browser.Has(rig.ID("out")) {
			browser.Click(rig.ID("again"))
			browser.Await(rig.ID("joy"))
		}
		bytes := browser.Allocated(func() { draw(frames) })
		b.report.note("Allocated in a frame of "+game+", eight players on high", fmt.Sprintf("%.1f KB", bytes/frames/1000))
	}
}
