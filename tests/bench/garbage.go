//go:build linux

package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/tests/browser/rig"
)

const (
	// warmingHertz draws four minutes of play in one. The engine optimises code that runs once a frame only after thousands.
	warmingHertz = 240
	// slowdown stands for a weak laptop.
	slowdown = 4
)

// measureGarbage plays in a full room of each game, and measures what a frame allocates and how long its scripts run.
func measureGarbage(b *bench) {
	for _, g := range catalog.Games() {
		if info := g.Info(); b.games == "" || slices.Contains(strings.Split(b.games, ","), info.Name) {
			b.scope(func(b *bench) { measureFrames(b, info) })
		}
	}
}

func measureFrames(b *bench, info *game.Info) {
	server, browser := rig.Serve(b), rig.Launch(b, rig.Window{Width: 480, Height: 270})
	browser.WatchMachine()
	browser.SkipPainting()
	browser.Open(server.Link(server.CreateRoom(rig.Room{Game: info.Name, Seed: 7, Bots: info.MaxPlayers}), "name=Ana", "quality=high"))
	browser.You()
	browser.SetRefreshRate(warmingHertz)
	var warming float64
	warm := rig.Within(10*b.span, func() bool {
		rejoin(browser)
		warming += countFrames(browser, func() { play(browser, 1500*ms) }).Frames
		return warming >= warmingHertz*b.span.Seconds()
	})
	if !warm {
		b.Fatalf("%s drew only %.0f frames in %v: the machine is too busy", info.Name, warming, 10*b.span)
	}
	browser.SetRefreshRate(0) // The browser's own 60.

	// The sampler slows the scripts, so the two measures take turns. The page is asked next to nothing during either.
	var timed, sampled played
	turn := func() { play(browser, max(b.span/4, time.Second)) }
	rejoin(browser)
	script, all := browser.ThreadTime(func() { timed = countFrames(browser, turn) })
	rejoin(browser)
	allocated := browser.Allocated(func() { sampled = countFrames(browser, turn) })

	room := fmt.Sprintf("%s, %d players: ", info.Name, len(browser.Players()))
	garbage, slowed := allocated.Total()/sampled.Frames, timed.each(slowdown*script)
	b.report.add(room+"garbage in a frame", fmt.Sprintf("%.1f KB, %v", garbage/1000, sampled), "at most 2 KB", garbage <= 2000)
	b.report.add(room+"script time of a frame, times four", fmt.Sprintf("%.1f ms, %v", slowed, timed), "under 8 ms", slowed < 8)
	b.report.note(room+"all of the main thread, times four", fmt.Sprintf("%.1f ms, with %d draw calls", timed.each(slowdown*all), browser.Stats().DrawCalls))
	listAllocators(info.Name, allocated, sampled.Frames)
}

// played counts what a page did.
type played struct{ Frames, Snapshots float64 }

// each is a frame's share of a time, in ms.
func (p played) each(d time.Duration) float64 { return float64(d) / float64(ms) / p.Frames }

func (p played) String() string {
	return fmt.Sprintf("at %.2f snapshots a frame", p.Snapshots/p.Frames)
}

func countFrames(browser *rig.Browser, during func()) played {
	rig.Eval[int](browser, `machine.onFrame = () => machine.frames++; machine.snapshots = volley.stats().snapshots; machine.frames = 0`)
	during()
	return rig.Eval[played](browser, "({Frames: machine.frames, Snapshots: volley.stats().snapshots - machine.snapshots})")
}

// rejoin answers whatever stands between the player and the controls.
func rejoin(browser *rig.Browser) {
	// The key is the gesture that lets the page take the pointer. Neither button is waited for, as either may go by itself.
	browser.KeyDown("KeyW")
	for _, button := range []string{"again", "play"} {
		rig.Eval[bool](browser, rig.Query(rig.ID(button))+"?.click(); true")
	}
}

// play runs forward and turns, and fires for a third of the time.
func play(browser *rig.Browser, span time.Duration) {
	const burst = 500 * ms
	browser.KeyDown("KeyW")
	aiming := browser.Locked()
	for n := range span / burst {
		if aiming && n%3 == 0 {
			browser.MouseDown()
		}
		time.Sleep(burst)
		if aiming {
			browser.MouseUp()
			browser.MoveMouse(150, 0)
		}
	}
}

// listAllocators prints the functions that allocate most.
func listAllocators(game string, allocated rig.Allocations, frames float64) {
	const leastBytes = 15
	log.Printf("bytes in a frame of %s:", game)
	mostFirst := func(a, b string) int { return cmp.Compare(allocated[b], allocated[a]) }
	for _, function := range slices.SortedFunc(maps.Keys(allocated), mostFirst) {
		if bytes := allocated[function] / frames; bytes >= leastBytes {
			log.Printf("%7.0f  %s", bytes, function)
		}
	}
}
