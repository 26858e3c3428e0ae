package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

// figure is what a mirror remembers of one player from frame to frame. Speeds and timers
// are worked out here, which keeps them off the wire.
type figure struct {
	known bool
	// last is the pose last followed, at the moment lastAt.
	last                    game.Pose
	lastAt, movedAt, handAt game.Moment
	velocity                geom.Vec
	// faced is the own player's last warp that the page has been turned for.
	faced uint8
}

func (f *figure) continues(body *game.Pose) bool {
	return f.known && f.last.Generation == body.Generation
}

// estimateVelocity estimates the velocity, over a few ticks so that rounded positions do not shake it.
func (f *figure) estimateVelocity(body *game.Pose, now game.Moment) {
	const smoothing = 3 // ticks
	if ticks := float64(now - f.lastAt); !f.continues(body) {
		f.velocity = geom.Vec{}
	} else if ticks > 0 {
		measured := body.Point().Sub(f.last.Point()).Scale(float64(game.Second) / ticks)
		f.velocity = f.velocity.Lerp(measured, ticks/(ticks+smoothing))
	}
}

// follow cues what has changed in a player's pose.
func (f *figure) follow(s *scene, p game.Player, body *game.Pose, now game.Moment) {
	is, was := &body.Values, &f.last.Values
	if !f.continues(body) {
		f.movedAt, f.handAt, was = now, now, is
	}
	if is[playerMove] != was[playerMove] {
		f.movedAt = now
		s.cue(kindMoved, p, game.Row(body.Point(), float64(p), is[playerMove], was[playerMove], f.fallSpeed()))
	}
	if is[playerHands] != was[playerHands] || is[playerWeapon] != was[playerWeapon] || is[playerCut] != was[playerCut] {
		f.handAt = now
		s.cue(kindHandled, p, game.Row(body.Point(), float64(p), is[playerHands], was[playerHands], is[playerWeapon], is[playerCut], is[playerPower]))
	}
	f.known, f.last, f.lastAt = true, *body, now
}

// fallSpeed is 0 on the ground, where going down a stair is no fall.
func (f *figure) fallSpeed() float64 {
	if moveOf(&f.last) <= parkour.Slide {
		return 0
	}
	return max(0, -f.velocity.Y)
}

// drawFigure adds a player's Figure, and their Arc if they hold one.
func (s *scene) drawFigure(p game.Player, f *figure, now game.Moment) {
	body := &s.bodies[p]
	moved, held, side := moveOf(body), armsOf(body), 0.0
	if moved == parkour.WallRun {
		side = 1
		if geom.FromRadians(body.Values[playerWall]-body.Values[playerYaw]) > 0 {
			side = -1
		}
	}
	moveSeconds, moveProgress := timing(now-f.movedAt, moved.Ticks())
	handsSeconds, handsProgress := timing(now-f.handAt, held.Ticks())
	s.add(kindFigure, int(p), game.Row(f.velocity, f.velocity.Flat().Len(), moveSeconds, moveProgress, handsSeconds, handsProgress, side))
	if held.Hands == arms.Arcing {
		s.drawArc(p)
	}
}

// timing is the seconds into something that lasts so many ticks, and the share of it.
func timing(since game.Moment, ticks uint8) (seconds, progress float64) {
	elapsed := max(0, float64(since))
	if ticks > 0 {
		progress = min(elapsed/float64(ticks), 1)
	}
	return geom.Mul(elapsed, game.TickSeconds), progress
}
