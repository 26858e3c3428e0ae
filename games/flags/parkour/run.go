package parkour

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Speeds, in metres a second.
const (
	WalkSpeed   = 6.0
	SprintSpeed = 9.0
	SlowedSpeed = 3.0
	crouchSpeed = 2.75
	jumpSpeed   = 7.5
	flipSpeed   = 7.0
)

// Grip is the acceleration towards where the stick points. Drag is how fast speed beyond
// the runner's own wears off while they go with it. Both are in metres a second squared.
const (
	groundGrip, airGrip = 55.0, 18.0
	groundDrag, airDrag = 4.0, 1.0
)

// Times, in ticks.
const (
	// A jump still works for CoyoteTicks after an edge, and for BufferTicks before a landing.
	CoyoteTicks = 8
	BufferTicks = 9
	fullPace    = 60
	// paceLoss is how many ticks of pace a tick off the sprint costs.
	paceLoss = 3
)

// run is a tick on foot or in free flight, from which every other move begins.
func (s *stride) run() {
	pinned := s.pinned()
	if !pinned && s.startBurst() {
		return
	}
	if s.Grounded {
		if s.in.Crouch && !s.in.Slowed && s.Speed() >= slideFrom {
			s.startSlide()
			return
		}
		s.keepPace()
		s.steer(groundGrip, groundDrag)
	} else if s.in.Stick != (geom.Vec{}) {
		s.steer(airGrip, airDrag)
	}
	if !pinned && !s.jump() {
		s.flip()
	}
	if !s.Grounded && s.GripWait == 0 && !s.catchLedge() {
		s.catchWall()
	}
}

// keepPace builds the sprint. A stop or a crash costs it, and a jump or a slide does not.
func (s *stride) keepPace() {
	const stalled = 2.5
	if s.in.Sprint && s.forward() && !s.Low && !s.in.Slowed && s.Speed() > stalled {
		s.Pace = min(s.Pace+1, fullPace)
	} else {
		s.Pace -= min(s.Pace, paceLoss)
	}
}

func (s *stride) topSpeed() float64 {
	switch {
	case s.Low && s.Grounded:
		return crouchSpeed
	case s.in.Slowed:
		return SlowedSpeed
	default:
		return geom.Lerp(WalkSpeed, SprintSpeed, s.Sprinting())
	}
}

// steer turns the velocity towards the stick. Speed that a runner has won is kept through
// a gentle turn and lost in a sharp one.
func (s *stride) steer(grip, drag float64) {
	level, speed := s.Velocity.Flat(), s.Speed()
	want := s.in.Stick.Scale(s.topSpeed())
	held := s.Grounded && (s.Low || s.in.Slowed)
	if !held && speed > want.Len() && s.in.Stick.Dot(level) > geom.Mul(speed, 0.6) {
		want = s.in.Stick.Unit().Scale(max(want.Len(), speed-game.PerTick(drag)))
	}
	s.setLevel(level.Add(want.Sub(level).Capped(game.PerTick(grip))))
}

// jump leaves the ground, if a press is waiting and there is ground to leave.
func (s *stride) jump() bool {
	if s.Buffered == 0 || !s.Grounded && s.Coyote == 0 {
		return false
	}
	s.launch(Jump, jumpSpeed)
	return true
}

// flip is the second jump, which also turns the runner. A press just above the ground is
// kept for the landing instead.
func (s *stride) flip() {
	if s.Buffered == 0 || s.Flipped || s.aboutToLand() {
		return
	}
	s.Flipped = true
	s.launch(Flip, max(flipSpeed, s.Velocity.Y))
	if s.in.Stick.Len() > pushed {
		s.setLevel(s.Velocity.Flat().Lerp(s.in.Stick.Unit().Scale(max(s.Speed(), s.topSpeed())), 0.5))
	}
}

func (s *stride) aboutToLand() bool {
	const ticks = 5
	if s.Velocity.Y >= 0 {
		return false
	}
	return !s.ground.Free(s.Box().Swept(geom.V(0, geom.Mul(game.PerTick(s.Velocity.Y), ticks), 0)))
}

func (r *Runner) launch(m Move, rise float64) {
	r.begin(m)
	r.Velocity.Y, r.Grounded, r.Leapt, r.Coyote, r.Buffered = rise, false, true, 0, 0
}

// roundCorner eases a fast runner past something that they would only clip with a shoulder.
func (s *stride) roundCorner() {
	const nudge, most, ticksAhead = 0.0625, 0.25, 5
	if s.Move > Dash || s.Speed() < WalkSpeed-1 {
		return
	}
	along, across := geom.Z, geom.X
	if math.Abs(s.Velocity.X) > math.Abs(s.Velocity.Z) {
		along, across = geom.X, geom.Z
	}
	box := s.Box()
	path := box.Swept(along.Vec(geom.Mul(game.PerTick(s.Velocity.On(along)), ticksAhead)))
	path.Min.Y += stepHeight
	if s.ground.Free(path) {
		return
	}
	for _, off := range [...]float64{most, -most} {
		step := across.Vec(math.Copysign(nudge, off))
		if s.ground.Free(path.Shifted(across.Vec(off))) && s.ground.Free(box.Shifted(step)) {
			s.Feet = s.Feet.Add(step)
			return
		}
	}
}
