// Package rover is how a rover drives: a hull on four sprung wheels, as one function of the
// rover, its driver's intent and the ground. It imports only game, geom, move and parkour.
package rover

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/parkour"
)

// A rover's measures, in metres from the middle of the ground that it rests on.
const (
	// The hull, which is what collides, is square in plan and begins Clearance up.
	HalfWidth = 1.25
	Height    = 1.5
	Clearance = 0.375
	// The wheels are Track to each side, and Axle ahead and behind.
	Track       = 1.0
	Axle        = 1.25
	WheelRadius = 0.45
	// A wheel hangs at most Droop below where it rests.
	Droop = 0.3
	// The seats are SeatSide to each side, the driver's on the left, and SeatHeight up.
	SeatSide   = 0.45
	SeatHeight = 0.5
	// The lasers are GunSide to each side and GunHeight up.
	GunSide   = 1.1
	GunHeight = 1.0
	// Pivot is the height of the point that the driver's line of sight passes through.
	Pivot = 2.5
)

// Attitude is how a rover is turned: by yaw, then pitch, nose up, then roll, right side up.
type Attitude struct {
	Yaw geom.Angle
	// These are in radians, and radians a second.
	Pitch, Roll                  float64 `wire:"measure 13 /4096"`
	YawRate, PitchRate, RollRate float64 `wire:"measure 12 /512"`
}

// Rover is the whole state of one.
type Rover struct {
	At, Velocity geom.Vec
	Attitude
}

// Point is where a point of the rover is in the world. In its own space it faces -Z.
func (r *Rover) Point(local geom.Vec) geom.Vec {
	sin, cos := geom.FromRadians(r.Roll).SinCos()
	local.X, local.Y = geom.Mul(local.X, cos)-geom.Mul(local.Y, sin), geom.Mul(local.X, sin)+geom.Mul(local.Y, cos)
	sin, cos = geom.FromRadians(r.Pitch).SinCos()
	local.Y, local.Z = geom.Mul(local.Y, cos)-geom.Mul(local.Z, sin), geom.Mul(local.Y, sin)+geom.Mul(local.Z, cos)
	return r.At.Add(local.Yawed(r.Yaw))
}

// Seat is where the feet of the driver or the passenger are.
func (r *Rover) Seat(driver bool) geom.Vec {
	if driver {
		return r.Point(geom.V(-SeatSide, SeatHeight, 0))
	}
	return r.Point(geom.V(SeatSide, SeatHeight, 0))
}

// Speed is over the ground, in metres a second.
func (r *Rover) Speed() float64 { return r.Velocity.Flat().Len() }

// Intent is what a driver asks for in one tick.
type Intent struct {
	// Throttle is from -1, which brakes and then reverses, to 1.
	Throttle float64
	// Toward is the yaw to steer for.
	Toward    geom.Angle
	Handbrake bool
}

// Step moves a rover through one tick. It reads nothing but its arguments, so a replay gives
// the same bits.
func (r *Rover) Step(ground *parkour.Ground, in Intent) {
	if footing := r.spring(ground); footing > 0 {
		r.drive(in, footing)
	} else {
		r.levelOut(in)
	}
	const tilt = 0.9 // radians: a rover never turns over
	r.Yaw += geom.FromRadians(game.PerTick(r.YawRate))
	r.Pitch = geom.Clamp(r.Pitch+game.PerTick(r.PitchRate), -tilt, tilt)
	r.Roll = geom.Clamp(r.Roll+game.PerTick(r.RollRate), -tilt, tilt)

	hull := move.Body{Feet: r.At.Raised(Clearance), Velocity: r.Velocity.Capped(fastest)}
	ground.Carry(&hull, HalfWidth, Height, 1)
	r.At, r.Velocity = hull.Feet.Raised(-Clearance), hull.Velocity
	if hull.Grounded {
		// The springs have bottomed out, so the hull goes the way of the slope.
		if under := ground.Cast(down(hull.Feet.Raised(Clearance)), 2*Clearance, move.Players); under.Normal.Y >= parkour.Steepest {
			r.Velocity.Y = max(0, riseOf(under.Normal, r.Velocity))
		}
	}
}

func down(from geom.Vec) geom.Ray { return geom.Ray{From: from, Along: geom.V(0, -1, 0)} }

// riseOf is how fast a slope rises under something that crosses it.
func riseOf(normal, velocity geom.Vec) float64 { return -normal.Dot(velocity.Flat()) / normal.Y }
