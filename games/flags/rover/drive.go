package rover

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Speeds, in metres a second.
const (
	TopSpeed     = 27.0
	reverseSpeed = 8.0
	// Above driftSpeed the tyres begin to let go.
	driftSpeed = 6.0
	// fastest bounds a rover that falls or rolls downhill.
	fastest = 45.0
)

// Accelerations, in metres a second squared.
const (
	motor, brakes, rolling, handbrake = 9.0, 16.0, 2.0, 6.0
	// These are sideways.
	fullGrip, driftGrip, lockedGrip = 24.0, 15.0, 5.0
)

// drive is the work of the tyres, with a share of them on the ground. Two do all of it.
func (r *Rover) drive(in Intent, footing float64) {
	const turn, swing = 1.5, 2.5 // radians a second
	share := min(footing+footing, 1)
	ahead := geom.Heading(r.Yaw)
	right := ahead.Turned(3)
	speed, skid := r.Velocity.Dot(ahead), r.Velocity.Dot(right)

	grip, lock := driftGrip, turn
	if r.Speed() < driftSpeed {
		grip = fullGrip
	} else if in.Handbrake {
		grip, lock = lockedGrip, swing
	}
	hold := game.PerTick(geom.Mul(grip, share))
	r.Velocity = r.Velocity.Add(ahead.Scale(geom.Mul(thrust(in, speed), share))).Sub(right.Scale(geom.Clamp(skid, -hold, hold)))
	// Wheels turn a rover only while it rolls.
	r.steer(in.Toward, geom.Mul(lock, min(r.Speed()/driftSpeed, 1)))
}

// thrust is one tick's change of the speed ahead.
func thrust(in Intent, speed float64) float64 {
	slow := func(rate float64) float64 { return -geom.Clamp(speed, -game.PerTick(rate), game.PerTick(rate)) }
	switch {
	case in.Handbrake:
		return slow(handbrake)
	case in.Throttle == 0:
		return slow(rolling)
	case geom.Mul(in.Throttle, speed) < -0.25:
		return slow(geom.Mul(brakes, math.Abs(in.Throttle)))
	}
	used := speed / TopSpeed
	if in.Throttle < 0 {
		used = speed / reverseSpeed
	}
	return game.PerTick(geom.Mul(geom.Mul(motor, in.Throttle), 1-geom.Mul(used, used)))
}

// steer eases the rate of turn towards a yaw, up to a limit.
func (r *Rover) steer(toward geom.Angle, limit float64) {
	const eagerness, response = 4, 10 // a second
	want := geom.Clamp(geom.Mul((toward-r.Yaw).Radians(), eagerness), -limit, limit)
	r.YawRate = geom.Lerp(r.YawRate, want, game.PerTick(response))
}
