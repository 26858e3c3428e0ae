// Package parkour is how a runner moves: every move, as one function of the runner, an
// intent and the ground. It imports only game, geom, terrain and move, and knows no other player.
package parkour

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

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
	Feet, Velocity geom.Vec
	Move           Move
	// Elapsed is the ticks since the move began, up to 255.
	Elapsed       uint8
	Grounded, Low bool
	// Pace counts up to fullPace as a sprint builds.
	Pace uint8
	// Coyote is the ticks left in which a runner who has left an edge may still jump, and
	// Buffered those in which a press waits for something to jump from.
	Coyote, Buffered uint8
	// Leapt and Flipped say which jumps have been made since the runner last stood.
	Leapt, Flipped bool
	// These are the ticks until the next dash, tackle, boosted slide, and hold on a wall.
	DashWait, TackleWait, SlideWait, GripWait uint8
	// Wall is where the wall or ledge last held is. WallSpent says that it has been run
	// along since the runner last stood.
	Wall      Side
	WallSpent bool
	// Ledge is the height of the ledge that is held.
	Ledge float64
	// Exit is the speed at which a dash, a climb or a vault lets the runner go.
	Exit float64
}

// Columns is the lines of a table for the runner in a predicted state. They reach 512 m
// from the origin.
func Columns[T any](of func(*T) *Runner) game.Table[T] {
	return game.Table[T]{
		game.Number(game.Measure("x", 20, 10), func(t *T) *float64 { return &of(t).Feet.X }),
		game.Number(game.Measure("y", 18, 10), func(t *T) *float64 { return &of(t).Feet.Y }),
		game.Number(game.Measure("z", 20, 10), func(t *T) *float64 { return &of(t).Feet.Z }),
		game.Number(game.Measure("vx", 14, 7), func(t *T) *float64 { return &of(t).Velocity.X }),
		game.Number(game.Measure("vy", 14, 7), func(t *T) *float64 { return &of(t).Velocity.Y }),
		game.Number(game.Measure("vz", 14, 7), func(t *T) *float64 { return &of(t).Velocity.Z }),
		game.Number(game.Count("move", 5), func(t *T) *Move { return &of(t).Move }),
		game.Number(game.Count("elapsed", 8), func(t *T) *uint8 { return &of(t).Elapsed }),
		game.Bool("grounded", func(t *T) *bool { return &of(t).Grounded }),
		game.Bool("low", func(t *T) *bool { return &of(t).Low }),
		game.Number(game.Count("pace", 6), func(t *T) *uint8 { return &of(t).Pace }),
		game.Number(game.Count("coyote", 4), func(t *T) *uint8 { return &of(t).Coyote }),
		game.Number(game.Count("buffered", 4), func(t *T) *uint8 { return &of(t).Buffered }),
		game.Bool("leapt", func(t *T) *bool { return &of(t).Leapt }),
		game.Bool("flipped", func(t *T) *bool { return &of(t).Flipped }),
		game.Number(game.Count("dashWait", 6), func(t *T) *uint8 { return &of(t).DashWait }),
		game.Number(game.Count("tackleWait", 7), func(t *T) *uint8 { return &of(t).TackleWait }),
		game.Number(game.Count("slideWait", 7), func(t *T) *uint8 { return &of(t).SlideWait }),
		game.Number(game.Count("gripWait", 5), func(t *T) *uint8 { return &of(t).GripWait }),
		game.Number(game.Count("wall", 2), func(t *T) *Side { return &of(t).Wall }),
		game.Bool("wallSpent", func(t *T) *bool { return &of(t).WallSpent }),
		game.Number(game.Measure("ledge", 18, 10), func(t *T) *float64 { return &of(t).Ledge }),
		game.Number(game.Measure("exit", 9, 3), func(t *T) *float64 { return &of(t).Exit }),
	}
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
