//go:build linux

package main

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/tests/browser/rig"
	"github.com/volley-game/volley/tests/drill"
)

// measureFlags has a full room of flags meet on the plaza and fire their rifles dry. All
// are across the link, for a longer round trip makes every delta larger.
func measureFlags(b *bench) {
	var (
		gathered [roomSize]atomic.Bool
		firing   atomic.Bool
	)
	server := serveBehindLink(b)
	code := server.CreateRoom(rig.Room{Game: "flags", Seed: 7})
	var players []*headless.Player
	for n := range roomSize {
		brawler := drill.NewBrawler(uint64(n))
		p, err := join(server.URL, code, "Brawler", func(_ *game.Info, frame *game.Frame) game.Controls {
			gathered[n].Store(brawler.Gathered)
			return brawler.Play(frame, firing.Load())
		})
		b.check("joining", err)
		b.Cleanup(p.Leave)
		players = append(players, p)
	}
	for n := range gathered {
		rig.Until(b, "everyone is on the plaza", gathered[n].Load)
	}
	firing.Store(true)
	var bytes, snapshots [roomSize]uint64
	for n, p := range players {
		bytes[n], snapshots[n] = p.Stats().BytesIn, p.Stats().Snapshots
	}
	time.Sleep(drill.BrawlSpan)
	var payload, rate float64
	for n, p := range players {
		stats, seconds := p.Stats(), drill.BrawlSpan.Seconds()
		if mine := float64(stats.BytesIn-bytes[n]) / seconds / 1000; mine > payload {
			payload, rate = mine, float64(stats.Snapshots-snapshots[n])/seconds
		}
	}
	b.report.add("Flags: most payload to one of 16, all moving and firing",
		fmt.Sprintf("%.1f KB/s at %.1f snapshots a second", payload, rate), "at most 9.4 at 60", payload <= 9.4 && rate > 59)
}
