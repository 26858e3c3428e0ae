//go:build linux

package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/glide"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/tests/browser/rig"
)

// measureGlide fills a room of glide with players who are all across the link, and who
// race each other for cores. It reports the most that any of them is sent.
func measureGlide(b *bench) {
	server, info := serveBehindLink(b), glide.Game{}.Info()
	code := server.CreateRoom(rig.Room{Game: info.Name, Seed: 7})
	pilots := make([]*headless.Player, info.MaxPlayers)
	for n := range pilots {
		p, err := join(server.URL, code, "Pilot", forage)
		b.check("joining across the link", err)
		b.Cleanup(p.Drop)
		pilots[n] = p
	}
	time.Sleep(settling)

	sent, snapshots, start := make([]float64, len(pilots)), -float64(pilots[0].Stats().Snapshots), time.Now()
	for n, p := range pilots {
		sent[n] = -float64(p.Stats().BytesIn)
	}
	time.Sleep(b.span)
	for n, p := range pilots {
		b.check("flying", p.Err())
		sent[n] += float64(p.Stats().BytesIn)
	}
	seconds := time.Since(start).Seconds()
	most, rate := slices.Max(sent)/seconds/1000, (snapshots+float64(pilots[0].Stats().Snapshots))/seconds
	b.report.add("Payload to each of 24 gliders, the most", fmt.Sprintf("%.1f KB/s at %.1f snapshots/s", most, rate),
		"at most 8.5, at the full rate", most <= 8.5 && rate > 29)
}

// forage steers for the core that is soonest reached.
func forage(info *game.Info, f *game.Frame) game.Controls {
	own := f.Find(game.Body, int(f.You))
	if own == nil {
		return game.Controls{}
	}
	yaw, least, way := geom.FromRadians(own.Values[3]), math.Inf(1), geom.Vec{}
	for i := range f.Poses {
		if pose := &f.Poses[i]; info.Kinds[pose.Kind].Name == "Core" {
			to := pose.Point().Sub(own.Point())
			if effort := to.Len() + 60*(yaw-to.Yaw()).Size(); effort < least {
				least, way = effort, to
			}
		}
	}
	axis := func(tilt float64) int8 { return int8(game.FullTilt * geom.Clamp(tilt, -1, 1)) }
	controls := game.Controls{Right: axis(2 * (yaw - way.Yaw()).Radians()), Forward: axis(2 * way.Pitch().Radians())}
	if way.Y > 10 {
		controls.Buttons = glide.Boost
	}
	return controls
}
