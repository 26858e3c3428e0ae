package parkour

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	// A slide begins from slideFrom, gains slideBoost, and ends at slideTo.
	// All are in metres a second.
	slideFrom, slideTo = 7.25, 3.5
	slideBoost         = 2.5
	// SlideSpeed is the most that a boost gives.
	SlideSpeed = 12.0
	// In metres a second squared.
	slideFriction, slideGrip = 6.0, 9.0
	// shortestSlide is what a tap gives, and slideRest the time from one boost to the next.
	shortestSlide, slideRest = 28, 80
)

func (s *stride) startSlide() {
	s.begin(Slide)
	if speed := s.Speed(); s.SlideWait == 0 && speed < SlideSpeed {
		s.SlideWait = slideRest
		s.setLevel(s.Velocity.Flat().Unit().Scale(min(speed+slideBoost, SlideSpeed)))
	}
}

// slide goes on while crouch is held or something is overhead. A jump out of it keeps its speed.
func (s *stride) slide() {
	speed, headroom := s.Speed()-game.PerTick(slideFriction), !s.pinned()
	way := s.Velocity.Flat().Add(s.in.Stick.Scale(game.PerTick(slideGrip))).Unit()
	s.setLevel(way.Scale(max(speed, 0)))
	if headroom && (s.jump() || s.startBurst()) {
		return
	}
	if speed < slideTo || s.in.Slowed || headroom && !s.in.Crouch && s.Elapsed >= shortestSlide {
		s.Low = s.in.Crouch || !headroom
		s.release()
	}
}

const (
	stumbleTicks, flooredTicks = 20, 60
	// reelFriction stops a body that has no control, in metres a second squared.
	reelFriction = 16.0
)

// Shove takes a runner's control away with Stumble, Floored or Down, and throws them. It
// never puts a lighter one of those in place of a heavier, and leaves the seated alone.
func (r *Runner) Shove(m Move, velocity geom.Vec) {
	if m < r.Move || r.Move.Seated() {
		return
	}
	r.begin(m)
	r.Velocity, r.Pace, r.Buffered, r.Coyote = velocity, 0, 0, 0
	r.Grounded = r.Grounded && velocity.Y <= 0
}

func (s *stride) reel() {
	if level := s.Velocity.Flat(); s.Grounded {
		s.setLevel(level.Sub(level.Capped(game.PerTick(reelFriction))))
	}
	if s.Move != Down && s.Elapsed >= s.Move.Ticks() {
		s.release()
	}
}

// Halt stops a runner dead, and leaves them their control.
func (r *Runner) Halt() {
	r.Velocity, r.Pace, r.Buffered = geom.Vec{}, 0, 0
	r.release()
}
