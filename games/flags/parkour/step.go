package parkour

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Intent is what a runner tries to do in one tick.
type Intent struct {
	// Stick is level and at most one long. Facing is level and one long.
	Stick, Facing geom.Vec
	// Sprint and Crouch are held. The rest are true in the tick of a press.
	Sprint, Crouch     bool
	Jump, Dash, Tackle bool
	// Slowed holds the runner to SlowedSpeed, and rules out whatever would be faster.
	Slowed bool
}

// stride is one tick of one runner.
type stride struct {
	*Runner
	ground *Ground
	in     Intent
}

// Step moves a runner through one tick. It reads nothing but its arguments, so a replay
// gives the same bits.
func (r *Runner) Step(ground *Ground, in Intent) {
	s := stride{r, ground, in}
	s.runTimers()
	switch r.Move {
	case Slide:
		s.slide()
	case Dash, Tackle:
		s.burst()
	case WallRun:
		s.runWall()
	case Hang:
		s.hang()
	case Climb, Vault:
		s.climb()
	case Stumble, Floored, Down:
		s.reel()
	default:
		s.run()
	}
	s.duck()
	s.roundCorner()
	stood := r.Grounded
	body := move.Body{Feet: r.Feet, Velocity: r.Velocity, Grounded: stood}
	ground.Carry(&body, HalfWidth, r.Box().Size().Y, s.weight())
	r.Feet, r.Velocity, r.Grounded = body.Feet, body.Velocity, body.Grounded
	s.settle(stood)
}

func (s *stride) runTimers() {
	s.Elapsed = min(s.Elapsed, 254) + 1
	for _, timer := range [...]*uint8{&s.Coyote, &s.Buffered, &s.DashWait, &s.TackleWait, &s.SlideWait, &s.GripWait} {
		game.CountDown(timer)
	}
	if s.in.Jump {
		s.Buffered = BufferTicks
	}
}

// duck lowers the body at once, and raises it when there is room.
func (s *stride) duck() {
	wanted := s.Move == Slide || s.Move == Climb || s.Move == Vault || s.Move >= Floored ||
		s.in.Crouch && s.Grounded && s.Move <= Crouch
	s.Low = wanted || s.pinned()
}

// pinned reports whether the runner is under something too low to stand up in.
func (s *stride) pinned() bool { return s.Low && !s.ground.Free(Box(s.Feet, false)) }

// weight is the share of gravity that the move leaves.
func (s *stride) weight() float64 {
	switch s.Move {
	case Hang, Climb, Vault:
		return 0
	case Dash:
		return dashWeight
	case WallRun:
		return wallWeight
	default:
		return 1
	}
}

// settle follows the body onto the ground or off it.
func (s *stride) settle(stood bool) {
	switch {
	case s.Move == Hang || s.Move == Climb || s.Move == Vault:
		s.Grounded = false
	case s.Grounded:
		s.Leapt, s.Flipped, s.WallSpent, s.Coyote = false, false, false, 0
		if s.Move != Slide && s.Move <= Fall || s.Move == WallRun {
			s.release()
		}
	case stood:
		s.Coyote = CoyoteTicks
		if s.Move <= Slide {
			s.begin(Fall)
		}
	}
}

// release ends a move, for whichever plain one suits where the runner is.
func (r *Runner) release() {
	next := Run
	if !r.Grounded {
		next = Fall
	} else if r.Low {
		next = Crouch
	}
	if next != r.Move {
		r.begin(next)
	}
}

// forward reports whether the stick is pushed ahead.
func (s *stride) forward() bool { return s.in.Stick.Dot(s.in.Facing) > pushed }

// pushed is how far the stick must go one way to count as pushed that way.
const pushed = 0.3
