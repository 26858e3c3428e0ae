package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// A driver's avatar is the rover: its feet and velocity are the rover's, so driving is
// predicted just as running is. A passenger predicts no place at all. The match keeps their
// feet on the seat but leaves those out of what it sends, and each mirror seats them in the
// rover as it draws that, so they cannot shake in it.

func (a *avatar) drives() bool { return a.Runner.Move == parkour.Drive }
func (a *avatar) rides() bool  { return a.Runner.Move == parkour.Ride }

// vehicle is the rover that the avatar drives.
func (a *avatar) vehicle() rover.Rover {
	return rover.Rover{At: a.Runner.Feet, Velocity: a.Runner.Velocity, Attitude: a.Attitude}
}

// feet is where the body is, which for a driver is the seat.
func (a *avatar) feet() geom.Vec {
	if a.drives() {
		r := a.vehicle()
		return r.Seat(true)
	}
	return a.Runner.Feet
}

// board takes a seat in a rover.
func (a *avatar) board(number int, r *rover.Rover, driver bool) {
	a.Rover, a.Runner = uint8(number), parkour.Runner{Move: parkour.Ride, Feet: r.Seat(false)}
	if driver {
		a.Runner, a.Attitude = parkour.Runner{Move: parkour.Drive, Feet: r.At, Velocity: r.Velocity}, r.Attitude
	}
	a.Arms.Interrupt()
	avatarTable.Snap(a)
}

// alight hops out of a rover. Bodies pass through rovers, so the middle of its hull is sure
// to have room.
func (a *avatar) alight(r *rover.Rover) {
	const share, hop = 0.4, 3 // of its speed, and metres a second
	a.Runner = parkour.Runner{Move: parkour.Fall, Feet: r.At.Raised(rover.Clearance), Velocity: r.Velocity.Scale(share).Raised(hop), Low: true}
	a.Rover, a.Attitude = 0, rover.Attitude{}
	avatarTable.Snap(a)
}

// drive steers for where the driver looks, and a little further with the stick.
func (a *avatar) drive(place *maps.Map, c game.Controls, pressed game.Buttons, did *actions) {
	const swerve = geom.QuarterTurn / 3 / game.FullTilt
	r := a.vehicle()
	if pressed.Has(Use) {
		a.alight(&r)
		return
	}
	did.from = r
	if a.Arms.Salvo(c.Buttons.Has(Fire)) {
		did.armed = arms.Fired
	}
	r.Step(&place.Ground, rover.Intent{
		Throttle:  max(float64(c.Forward)/game.FullTilt, -1),
		Toward:    a.Yaw - swerve*geom.Angle(c.Right),
		Handbrake: c.Buttons.Has(Jump),
	})
	a.Runner.Feet, a.Runner.Velocity, a.Attitude = r.At, r.Velocity, r.Attitude
}

// laserCrossing is how far along the driver's line of sight a salvo's bolts cross, in metres.
const laserCrossing = 50

// salvo is the lines of a rover's two bolts.
func salvo(r *rover.Rover, look geom.Vec) (bolts [2]geom.Ray) {
	mark := r.At.Raised(rover.Pivot).Add(look.Scale(laserCrossing))
	for i, side := range [...]float64{-rover.GunSide, rover.GunSide} {
		from := r.Point(geom.V(side, rover.GunHeight, 0))
		bolts[i] = geom.Ray{From: from, Along: mark.Sub(from).Unit()}
	}
	return bolts
}
