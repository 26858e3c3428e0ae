package parkour

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Lengths, in metres.
const (
	// A ledge from LowestGrab to HighestGrab above the feet is taken hold of. A lower one
	// is vaulted.
	LowestGrab  = 1.2
	HighestGrab = 2.4
	// HangDepth is how far under its ledge a hanging runner's feet come to rest.
	HangDepth = 1.75
	armsReach = 0.5
)

// Speeds, in metres a second.
const (
	climbSpeed, vaultSpeed = 5.5, 8.0
	// climbExit is what a climb leaves of any speed.
	climbExit = 4.5
	// cling draws a runner in to the wall that they hold.
	cling = 3.0
)

// Times, in ticks.
const (
	// shortestHang lets the grab be seen and heard before the climb.
	shortestHang = 4
	longestClimb = 40
	// regrip is how long a runner who lets go cannot take hold again.
	regrip = 20
)

// catchLedge takes hold of a ledge that the runner faces, or vaults a low one.
func (s *stride) catchLedge() bool {
	const faced = 0.6 // the cosine of how far off the ledge may be
	for side := range Side(4) {
		toward := side.Toward()
		push := s.in.Stick.Dot(toward)
		if s.in.Facing.Dot(toward) < faced || push < -pushed {
			continue
		}
		top, found := s.findLedge(toward)
		switch low := top-s.Feet.Y < LowestGrab; {
		case !found, low && push < pushed, !low && s.in.Crouch:
			continue
		case low:
			s.begin(Vault)
			s.Exit = geom.Clamp(s.Velocity.Dot(toward), climbExit, SprintSpeed)
		default:
			s.begin(Hang)
			s.Velocity, s.Exit, s.Pace, s.Buffered = geom.Vec{}, climbExit, s.Pace/2, 0
		}
		s.Wall, s.Ledge, s.Flipped, s.WallSpent, s.Coyote = side, top, false, false, 0
		return true
	}
	return false
}

// findLedge feels for a level top within reach, with room to get onto it. The nearer of
// its two tries finds a thin wall.
func (s *stride) findLedge(toward geom.Vec) (top float64, found bool) {
	for _, reach := range [...]float64{HalfWidth + 0.125, HalfWidth + armsReach} {
		hands := s.Feet.Add(toward.Scale(reach)).Raised(HighestGrab)
		hit := s.ground.Cast(geom.Ray{From: hands, Along: geom.V(0, -1, 0)}, HighestGrab-stepHeight, move.Players)
		if !hit.Solid || hit.Distance == 0 || hit.Normal.Y != 1 {
			continue
		}
		hands.Y = geom.Snap(hands.Y-hit.Distance, move.Grid)
		if s.ground.Free(Box(hands, true)) && s.ground.Free(Box(s.Feet, true).Swept(geom.V(0, hands.Y-s.Feet.Y, 0))) {
			return hands.Y, true
		}
	}
	return 0, false
}

func (s *stride) hang() {
	const stiffness = 12 // a second
	toward := s.Wall.Toward()
	switch {
	case s.Buffered > 0 && s.in.Facing.Dot(toward) < 0:
		s.launch(Kick, jumpSpeed)
		s.setLevel(s.in.Facing.Scale(max(s.topSpeed(), SlowedSpeed)))
	case s.in.Crouch || s.in.Stick.Dot(s.in.Facing) < -pushed:
		s.begin(Fall)
		s.Velocity, s.GripWait = geom.Vec{}, regrip
	case s.Buffered > 0 || s.Elapsed >= shortestHang && s.in.Stick.Dot(toward) > pushed:
		s.begin(Climb)
		s.Buffered = 0
		s.climb()
	default:
		s.Velocity = toward.Scale(cling).Raised(geom.Mul(s.Ledge-HangDepth-s.Feet.Y, stiffness))
	}
}

// climb raises the feet to the ledge, and then sends the runner over it, free to jump.
func (s *stride) climb() {
	toward, left := s.Wall.Toward(), s.Ledge-s.Feet.Y
	along := s.Velocity.Flat().Sub(toward.Scale(s.Velocity.Dot(toward)))
	if left <= 0 || s.Elapsed > longestClimb {
		s.begin(Fall)
		s.Velocity, s.Coyote = along.Add(toward.Scale(s.Exit)), CoyoteTicks
		return
	}
	speed := climbSpeed
	if s.Move == Vault {
		speed = vaultSpeed
	}
	s.Velocity = along.Add(toward.Scale(cling)).Raised(min(speed, left/game.PerTick(1)))
}
