package rover

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Wheels go front left, front right, rear left, rear right.
const Wheels = 4

const (
	// damping is a wheel's, a second. With the spring it is about half of critical.
	damping = 1.6
	// inertia is the rover's, about either level axis, for a mass of one.
	inertia = 0.9
)

// hub is where a wheel rests, in the rover's own space.
func hub(wheel int) geom.Vec {
	return geom.V(geom.Mul(float64(wheel%2*2-1), Track), 0, geom.Mul(float64(wheel/2*2-1), Axle))
}

// Touch is how far above its rest the ground has pushed a wheel, and that ground's normal.
// One that hangs free is at -Droop, and has no normal.
func (r *Rover) Touch(ground *parkour.Ground, wheel int) (lift float64, normal geom.Vec) {
	const reach = 1
	hit := ground.Cast(down(r.Point(hub(wheel)).Raised(reach)), reach+Droop, move.Players)
	if !hit.Solid || hit.Distance == 0 || hit.Normal.Y < parkour.Steepest {
		return -Droop, geom.Vec{}
	}
	return min(reach-hit.Distance, Clearance), hit.Normal
}

// spring has each wheel push on the hull, and returns the share of them that are on the
// ground. At rest they bear the rover's weight, whatever the gravity.
func (r *Rover) spring(ground *parkour.Ground) (footing float64) {
	// A rover whose middle is over a precipice slides off, and does not hang by two wheels.
	if under := ground.Cast(down(r.At.Raised(1)), 1+Droop, move.Players); under.Solid && under.Normal.Y < parkour.Steepest {
		return 0
	}
	before, stiffness := *r, ground.Gravity/(Wheels*Droop)
	for wheel := range Wheels {
		lift, normal := before.Touch(ground, wheel)
		if normal.Y == 0 {
			continue
		}
		at := hub(wheel)
		rising := before.Velocity.Y + geom.Mul(before.RollRate, at.X) - geom.Mul(before.PitchRate, at.Z)
		push := game.PerTick(max(0, geom.Mul(lift+Droop, stiffness)+geom.Mul(riseOf(normal, before.Velocity)-rising, damping)))
		r.Velocity = r.Velocity.Add(normal.Scale(push))
		r.RollRate += geom.Mul(push, at.X/inertia)
		r.PitchRate -= geom.Mul(push, at.Z/inertia)
		footing += 1.0 / Wheels
	}
	return footing
}

// levelOut rights a rover in flight, and lets it turn a little.
func (r *Rover) levelOut(in Intent) {
	const stiffness, drag, turn = 9, 5.5, 0.6
	r.PitchRate -= game.PerTick(geom.Mul(r.Pitch, stiffness) + geom.Mul(r.PitchRate, drag))
	r.RollRate -= game.PerTick(geom.Mul(r.Roll, stiffness) + geom.Mul(r.RollRate, drag))
	r.steer(in.Toward, turn)
}
