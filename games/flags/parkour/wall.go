package parkour

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	// WallReach is how far from the body a wall may be, in metres.
	WallReach = 0.5
	// wallAngle is the cosine of how far off the wall's line a runner may face: 50°.
	wallAngle  = 0.64
	wallTicks  = 60
	wallWeight = 0.28
	// For wallGrace ticks a press is taken as meant to begin the run, and not to end it.
	wallGrace = 7
	// A wall-run needs wallFrom along the wall, and works up to wallSpeed. A kick adds
	// kickOut away from the wall and kickOn along it. All are in metres a second.
	wallFrom, wallSpeed = 4.5, 10.0
	kickOut, kickOn     = 4.0, 0.75
	wallGain            = 8.0 // metres a second squared
)

// catchWall begins a run along a wall beside a runner who has jumped. A wall gives one
// run, until they have stood or run along another.
func (s *stride) catchWall() {
	const leaving, plunging = -2, -9 // metres a second
	if !s.Leapt || !s.forward() || s.in.Slowed || s.Velocity.Y < plunging {
		return
	}
	for side := range Side(4) {
		along := s.alongWall(side)
		if s.WallSpent && side == s.Wall || s.Velocity.Dot(side.Toward()) < leaving ||
			along.Len() < wallFrom || s.in.Facing.Dot(along.Unit()) < wallAngle || !s.beside(side) {
			continue
		}
		s.begin(WallRun)
		s.Wall, s.WallSpent, s.Coyote, s.Buffered = side, true, 0, 0
		s.Velocity = along.Unit().Scale(s.Speed()).Raised(geom.Clamp(s.Velocity.Y, 2.5, 3.5))
		return
	}
}

func (s *stride) alongWall(side Side) geom.Vec {
	toward := side.Toward()
	return s.Velocity.Flat().Sub(toward.Scale(s.Velocity.Dot(toward)))
}

// beside reports whether there is a wall to one side, at both the knees and the shoulders.
func (s *stride) beside(side Side) bool {
	const knees, shoulders, band = 0.375, 1.25, 0.125
	reach := side.Toward().Scale(WallReach)
	return !s.ground.Free(geom.Standing(s.Feet.Raised(knees), HalfWidth, band).Swept(reach)) &&
		!s.ground.Free(geom.Standing(s.Feet.Raised(shoulders), HalfWidth, band).Swept(reach))
}

func (s *stride) runWall() {
	along, toward := s.alongWall(s.Wall), s.Wall.Toward()
	way, speed := along.Unit(), along.Len()
	if s.Elapsed < wallGrace {
		s.Buffered = 0
	}
	switch {
	case s.Buffered > 0:
		s.launch(Kick, jumpSpeed)
		s.setLevel(way.Scale(min(speed+kickOn, max(speed, fastestExit))).Sub(toward.Scale(kickOut)))
		s.Flipped = false
	case s.startBurst():
	case s.Elapsed >= wallTicks || speed < wallFrom || !s.forward() || s.in.Crouch || s.in.Slowed || !s.beside(s.Wall):
		s.begin(Fall)
		s.setLevel(along)
		s.Coyote = CoyoteTicks
	default:
		s.setLevel(way.Scale(max(speed, min(speed+game.PerTick(wallGain), wallSpeed))).Add(toward.Scale(cling)))
	}
}
