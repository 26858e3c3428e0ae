package rules

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/kit"
)

const radius = 0.5

// Ball is drawn, since it embeds a Thing. Its other fields stay on the host.
type Ball struct {
	kit.Thing
	Velocity geom.Vec
	Touched  game.Player
}

// roll moves the ball through one tick.
func (b *Ball) roll() {
	const gravity, drag, bounce = 18, 0.985, 0.65
	b.Velocity = b.Velocity.Flat().Scale(drag).Raised(b.Velocity.Y - game.PerTick(gravity))
	inNet := math.Abs(b.At.X) > halfLength-radius
	b.At = b.At.Add(b.Velocity.Scale(game.TickSeconds))
	if b.At.Y < 0 {
		b.At.Y, b.Velocity.Y = 0, geom.Mul(-b.Velocity.Y, bounce)
	}

	length, width := halfLength-radius, halfWidth-radius
	if inNet || math.Abs(b.At.Z) < halfGoal-radius {
		length += netDepth
	}
	if inNet {
		width = halfGoal - radius
	}
	rebound(&b.At.X, &b.Velocity.X, length)
	rebound(&b.At.Z, &b.Velocity.Z, width)
}

// rebound keeps a coordinate within a limit. The least rebound stops the ball from dying against a wall.
func rebound(at, speed *float64, limit float64) {
	const bounce, least = 0.7, 3
	if math.Abs(*at) > limit {
		*speed = math.Copysign(max(least, geom.Mul(math.Abs(*speed), bounce)), -*at)
		*at = math.Copysign(limit, *at)
	}
}
