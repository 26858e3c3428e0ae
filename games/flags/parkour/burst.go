package parkour

import "github.com/volley-game/volley/game/geom"

const (
	// DashSpeed is in metres a second. A dash leaves the runner dashGain faster than it
	// found them, up to fastestExit.
	DashSpeed             = 19.0
	dashGain, fastestExit = 2.0, 13.0
	dashWeight            = 0.25
	dashTicks             = 13
	// DashRest is the ticks from one dash to the next.
	DashRest = 60

	tackleSpeed = 13.0
	tackleTicks = 18
	// TackleRest is the ticks from one tackle to the next.
	TackleRest = 90
	// tackleExit is low, so that a tackle that misses loses ground.
	tackleExit = 2.0

	leapSpeed = 8.0
)

// startBurst begins a dash or a tackle, if one is asked for and ready.
func (s *stride) startBurst() bool {
	switch {
	case s.in.Slowed:
		return false
	case s.in.Dash && s.DashWait == 0:
		way := s.in.Facing
		if s.in.Stick.Len() > pushed {
			way = s.in.Stick.Unit()
		}
		s.Lunge(way)
	case s.in.Tackle && s.TackleWait == 0:
		s.begin(Tackle)
		s.setLevel(s.in.Facing.Scale(tackleSpeed))
		s.TackleWait, s.Exit, s.Pace = TackleRest, tackleExit, 0
	default:
		return false
	}
	return true
}

// MayLunge reports whether the dash is ready, and the runner free to use it.
func (r *Runner) MayLunge() bool { return r.DashWait == 0 && !r.Move.TakesHands() && !r.Move.Seated() }

// Lunge spends the dash in a level direction. In the air it checks a fall.
func (r *Runner) Lunge(way geom.Vec) {
	r.begin(Dash)
	r.DashWait, r.Exit = DashRest, min(max(r.Velocity.Dot(way), WalkSpeed)+dashGain, fastestExit)
	r.setLevel(way.Scale(DashSpeed))
	if !r.Grounded {
		r.Velocity.Y = geom.Clamp(r.Velocity.Y, 2, 3.5)
	}
}

// Leap is a jump in a level direction. In the air it is the second jump, if that is left.
func (r *Runner) Leap(way geom.Vec, slowed bool) {
	if !r.Grounded && r.Flipped {
		return
	}
	r.Flipped = !r.Grounded
	r.launch(Jump, jumpSpeed)
	if !slowed {
		r.setLevel(way.Scale(geom.Clamp(r.Speed(), leapSpeed, fastestExit)))
	}
}

// burst is a tick of a dash or a tackle. A jump or a ledge cuts a dash short.
func (s *stride) burst() {
	if s.Move == Dash && !s.Grounded && s.GripWait == 0 && s.catchLedge() {
		return
	}
	jumped := s.Move == Dash && s.jump()
	if !jumped && s.Elapsed < s.Move.Ticks() {
		return
	}
	s.setLevel(s.Velocity.Flat().Capped(s.Exit))
	if !jumped {
		s.release()
	}
}
