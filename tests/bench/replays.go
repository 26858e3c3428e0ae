//go:build linux

package main

import (
	"fmt"
	"runtime"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

// measureReplays plays each game twice on the simulated link, a second of each in turn: once with a recording and kill
// cams, and once with neither. The transport, which is most of a room's cost on a host, is in neither.
func measureReplays(b *bench) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for _, g := range catalog.Games() {
		var spent [2]time.Duration
		var worlds [2]*netsim.World
		people := min(g.Info().MaxPlayers, roomSize)
		for i, allowance := range [...]int{0, room.MaxRecording} {
			w := netsim.New(failer{b}, room.Config{Games: game.Catalog{g}, Seed: 1})
			w.Room.LimitRecording(func() int { return allowance })
			for n := range people {
				p := w.Join(fmt.Sprint("Player ", n), cleanLink)
				p.Play = netsim.Roam(uint64(n), 1, ^game.Buttons(0))
				p.Client.WantReplays(true)
			}
			w.Around = func(tick func()) {
				start := b.threadTime()
				tick()
				spent[i] += b.threadTime() - start
			}
			worlds[i] = w
		}
		for range int(b.span.Seconds()) {
			worlds[0].Run(time.Second)
			worlds[1].Run(time.Second)
		}
		share := func(d time.Duration) float64 { return 100 * d.Seconds() / b.span.Seconds() }
		b.report.note(fmt.Sprintf("Recording %s with %d people", g.Info().Name, people), fmt.Sprintf("%.3f%% of a core, %.1f%% of the ticks; %.1f KB/s",
			share(spent[1]-spent[0]), 100*(1-spent[0].Seconds()/spent[1].Seconds()), float64(worlds[1].Room.Recorded())/b.span.Seconds()/1000))
	}
}
