// Package parkour is how a runner moves: every move, as one function of the runner, an
// intent and the ground. It imports only game, geom, terrain and move, and knows no other player.
package parkour

import "github.com/volley-game/volley/game/geom"

// A runner's size, in metres. Low is crouched, sliding or lying.
const (
	HalfWidth = 0.375
	Height    = 1.75
	LowHeight = 1.125
)

// Move is what a runner's body is doing.
type Move uint8

// Moves.
const (
	// Run is upright on the ground, at any speed or none.
	Run Move = iota
	Crouch
	Slide
	// Jump is in the air from the ground, Flip from a second jump, Kick from a wall or a
	// ledge, and Fall from anything else.
	Jump
	Flip
	Kick
	Fall
	Dash
	Tackle
	WallRun
	Hang
	Climb
	// Vault is over a ledge too low to hang from, and keeps the runner's speed.
	Vault
	// Drive and Ride are the seats of a vehicle. Whoever is in one is not stepped.
	Drive
	Ride
	// From Stumble on, a runner has no control. Down lasts until the game ends it.
	Stumble
	Floored
	Down
)

// Low reports whether a move keeps the body below LowHeight.
func (m Move) Low() bool { return m == Crouch || m == Slide || m.Seated() || m >= Floored }

// Seated reports whether a move is a seat in a vehicle.
func (m Move) Seated() bool { return m == Drive || m == Ride }

// TakesHands reports whether a move leaves no hand for a weapon.
func (m Move) TakesHands() bool {
	return m == Tackle || m == Hang || m == Climb || m == Drive || m >= Stumble
}

// Ticks is how long a move lasts, or 0 if that depends on the runner or the ground.
func (m Move) Ticks() uint8 {
	switch m {
	case Dash:
		return dashTicks
	case Tackle:
		return tackleTicks
	case WallRun:
		return wallTicks
	case Stumble:
		return stumbleTicks
	case Floored:
		return flooredTicks
	default:
		return 0
	}
}

// Side is a level direction, in quarter turns of yaw from -Z. Every wall faces along one.
type Side uint8

// Toward is the side as a unit vector.
func (s Side) Toward() geom.Vec { return geom.V(0, 0, -1).Turned(uint8(s)) }

// Yaw is the yaw that faces the side.
func (s Side) Yaw() geom.Angle { return geom.Angle(s) * geom.QuarterTurn }

// Runner is the whole state of a body's movement.
type Runner struct {
	Feet     geom.Vec `wire:"point 20 18 /1024"`
	Velocity geom.Vec `wire:"measure 14 /128"`
	Move     Move     `wire:"count 5"`
	// Elapsed is the ticks since the move began, up to 255.
	Elapsed       uint8
	Grounded, Low bool
	// Pace counts up to fullPace as a sprint builds.
	Pace uint8 `wire:"count 6"`
	// Coyote is the ticks left in which a runner who has left an edge may still jump, and
	// Buffered those in which a press waits for something to jump from.
	Coyote, Buffered uint8 `wire:"count 4"`
	// Leapt and Flipped say which jumps have been made since the runner last stood.
	Leapt, Flipped bool
	// These are the ticks until the next dash, tackle, boosted slide, and hold on a wall.
	DashWait              uint8 `wire:"count 6"`
	TackleWait, SlideWait uint8 `wire:"count 7"`
	GripWait              uint8 `wire:"count 5"`
	// Wall is where the wall or ledge last held is. WallSpent says that it has been run
	// along since the runner last stood.
	Wall      Side `wire:"count 2"`
	WallSpent bool
	// Ledge is the height of the ledge that is held.
	Ledge float64 `wire:"measure 18 /1024"`
	// Exit is the speed at which a dash, a climb or a vault lets the runner go.
	Exit float64 `wire:"measure 9 /8"`
}

// Standing is a runner at rest.
func Standing(feet geom.Vec) Runner { return Runner{Feet: feet, Grounded: true} }

// Speed is over the ground, in metres a second.
func (r *Runner) Speed() float64 { return r.Velocity.Flat().Len() }

// Sprinting is how far the sprint has built, from 0 to 1.
func (r *Runner) Sprinting() float64 { return float64(min(r.Pace, fullPace)) / fullPace }

// Box is the space that the runner takes.
func (r *Runner) Box() geom.Box { return Box(r.Feet, r.Low) }

// Box is the space that a runner takes who stands on a point.
func Box(feet geom.Vec, low bool) geom.Box {
	if low {
		return geom.Standing(feet, HalfWidth, LowHeight)
	}
	return geom.Standing(feet, HalfWidth, Height)
}

func (r *Runner) begin(m Move) { r.Move, r.Elapsed = m, 0 }

// setLevel replaces the level part of the velocity.
func (r *Runner) setLevel(v geom.Vec) { r.Velocity.X, r.Velocity.Z = v.X, v.Z }
