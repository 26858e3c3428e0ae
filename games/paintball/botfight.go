package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// A bot fights between these ranges, in metres.
const (
	tooClose = 5
	tooFar   = 15
)

// fight aims and fires at the focus. It returns the direction to move in, given
// the way to the bot's goal.
func (b *brain) fight(c *game.Controls, way geom.Vec) geom.Vec {
	line := b.Believed.Sub(b.eye())
	b.pickAimError(line.Len())
	aim := line.Add(b.AimError)
	b.look(c, aim)
	const onTarget = 0.998 // the cosine of about 3.5°
	if b.burst(b.Hidden == 0 && geom.Look(c.Yaw, c.Pitch).Dot(aim.Unit()) > onTarget) {
		c.Buttons |= Fire
	}
	if b.Urgent || b.Hidden > 0 {
		return way
	}
	return b.footwork(c, line.Flat(), way)
}

// pickAimError picks a new error of aim every so often. It grows with range, but is
// never nothing, and is less for what holds still and does not shoot back.
func (b *brain) pickAimError(distance float64) {
	size := geom.Mul(b.difficulty.AimError, 0.6+distance/25)
	if b.Focus >= slotWanderers {
		size = geom.Mul(size, 0.7)
	}
	b.VaryAim(size, size, &b.Random)
}

// burst reports whether the trigger is held: for a few rounds, and then not for a while.
func (b *brain) burst(lined bool) bool {
	ready := b.MayFire(b.difficulty, &b.Random)
	if ready && lined {
		b.Bursting, b.Trigger = true, uint8(b.Random.Within(2*fireInterval, 5*fireInterval))
	}
	return b.Bursting && lined
}

// footwork closes to a good range, and dodges from side to side before whatever shoots back.
func (b *brain) footwork(c *game.Controls, line, way geom.Vec) geom.Vec {
	armed := b.Focus < slotWanderers
	turns := b.Strafe.Vary(25, 70, &b.Random)
	if turns {
		if armed && b.Random.OneIn(6) {
			c.Buttons |= Jump
		}
	}
	side := b.Strafe.Across(line).Scale(b.dodge)
	switch distance := line.Len(); {
	case distance > tooFar:
		return way
	case distance < tooClose:
		return side.Sub(line.Unit())
	case armed:
		return side
	default:
		c.Buttons |= Sights
		return way.Add(side.Scale(0.5))
	}
}
