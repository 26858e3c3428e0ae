package rig

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/headless"
)

// Marksman is a headless player of paintball who runs at targets and shoots them, and
// so brings a room to its next level.
type Marksman struct {
	*headless.Player
	level   atomic.Int32
	hunting atomic.Bool
}

// TargetRoom is a room whose levels are one target each.
func TargetRoom() Room {
	return Room{Seed: 7, Options: map[string]int{"targets": 1, "wanderers": 0, "hunters": 0, "perkSeconds": 0}}
}

// Marksman seats one, who stays until the server's owner ends.
func (s *Server) Marksman(code string, transport headless.Transport) *Marksman {
	s.owner.Helper()
	m, roam := &Marksman{}, headless.Roam(1)
	m.Player = s.seat(headless.Config{
		Room: code, Name: "Marksman", Transport: transport,
		Controls: func(info *game.Info, frame *game.Frame) game.Controls { return m.aim(info, frame, roam(info, frame)) },
	})
	return m
}

// Level is the number of the level that the marksman last saw.
func (m *Marksman) Level() int { return int(m.level.Load()) }

// Hunt sets the marksman off. Until then it stands still, and loses no points by missing.
func (m *Marksman) Hunt() { m.hunting.Store(true) }

// aim turns a roamer, who strafes and jumps past what is in the way, towards the first target.
func (m *Marksman) aim(info *game.Info, frame *game.Frame, roaming game.Controls) game.Controls {
	first := func(kind string) int {
		return slices.IndexFunc(frame.Poses, func(p game.Pose) bool { return info.Kinds[p.Kind].Name == kind })
	}
	if i := first("Level"); i >= 0 {
		m.level.Store(int32(frame.Poses[i].Values[0]))
	}
	i := first("Target")
	own := slices.IndexFunc(frame.Poses, func(p game.Pose) bool { return p.Slot == int(frame.You) })
	if i < 0 || own < 0 || !m.hunting.Load() {
		return game.Controls{}
	}
	const eyeHeight = 1.6
	at := func(p *game.Pose) geom.Vec { return geom.V(p.Values[0], p.Values[1], p.Values[2]) }
	eyes, target := at(&frame.Poses[own]).Add(geom.V(0, eyeHeight, 0)), at(&frame.Poses[i])
	roaming.Yaw = geom.FromRadians(YawTowards(eyes, target))
	roaming.Pitch = geom.FromRadians(math.Atan2(target.Y-eyes.Y, target.Sub(eyes).Flat().Len()))
	return roaming
}
