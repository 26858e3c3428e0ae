package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

// body is a player as a frame has them.
type body struct {
	playerRow
	generation uint8
}

// figure is what a mirror remembers of one player from frame to frame. Speeds and timers
// are worked out here, which keeps them off the wire.
type figure struct {
	game.Motion
	last playerRow
	// movedAt and handAt are when the legs and the hands began what they do.
	movedAt, handAt game.Moment
}

// smoothing is the ticks over which a velocity is estimated.
const smoothing = 3

// follow cues what has changed in a player's body.
func (f *figure) follow(s *scene, p game.Player, is *body, now game.Moment) {
	was := &f.last
	if !f.Continues(is.generation) {
		f.movedAt, f.handAt, was = now, now, &is.playerRow
	}
	if is.Move != was.Move {
		f.movedAt = now
		s.cue(p, movedTable.Pose(movedRow{At: is.At, Player: p, Move: is.Move, Last: was.Move, FallSpeed: f.fallSpeed()}))
	}
	if is.Hands != was.Hands || is.Weapon != was.Weapon || is.Cut != was.Cut {
		f.handAt = now
		s.cue(p, handledTable.Pose(handledRow{
			At: is.At, Player: p, Hands: is.Hands, Last: was.Hands, Weapon: is.Weapon, Cut: is.Cut, Power: is.Power,
		}))
	}
	f.last = is.playerRow
	f.Note(is.At, is.generation, now)
}

// fallSpeed is 0 on the ground, where going down a stair is no fall.
func (f *figure) fallSpeed() float64 {
	if f.last.Move <= parkour.Slide {
		return 0
	}
	return max(0, -f.Velocity.Y)
}

// drawFigure adds a player's Figure, and their Arc if they hold one.
func (s *scene) drawFigure(p game.Player, f *figure, now game.Moment) {
	b, v := &s.bodies[p], f.Velocity
	held, row := b.arms(), figureRow{Vx: v.X, Vy: v.Y, Vz: v.Z, Speed: v.Flat().Len()}
	if b.Move == parkour.WallRun {
		row.WallSide = 1
		if b.Wall-b.Yaw > 0 {
			row.WallSide = -1
		}
	}
	row.MoveSeconds, row.MoveProgress = timing(now-f.movedAt, b.Move.Ticks())
	row.HandsSeconds, row.HandsProgress = timing(now-f.handAt, held.Ticks())
	s.add(int(p), figureTable.Pose(row))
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
