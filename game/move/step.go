package move

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	coyoteTicks   = 6
	bufferedTicks = 7
	// fastestFall is in metres a second.
	fastestFall = 40
)

// Step moves a body through one tick, and reports whether it jumped. It reads
// nothing but its arguments and the map, so a replay gives the same bits.
func (w *World) Step(b *Body, g *Gait, intent Intent, tick game.Tick) (jumped bool) {
	b.accelerate(g, intent.Velocity)
	jumped = b.jump(g, intent)
	if !b.Grounded {
		b.Velocity.Y = max(b.Velocity.Y-geom.Mul(g.Gravity, game.TickSeconds), -fastestFall)
	}

	// Placing a rider at this tick is all that it takes to carry it.
	box := g.Box(w.Place(b.Feet, b.Carrier, game.Moment(tick)))
	travel := b.Velocity.Scale(game.TickSeconds).Snapped(Grid)
	near := w.along(box, travel, g, tick)
	if intruder := near.intruder(box); intruder != nil {
		box = w.unstuck(box, *intruder, g, tick)
		near = w.along(box, travel, g, tick)
	}
	box = b.stride(near, box, g, travel)
	box = b.settle(near, box, g, travel.Y)

	if b.Carrier != 0 && !w.over(box, b.Carrier, tick) {
		b.Carrier = 0
	}
	b.Feet = g.feet(box).Sub(w.Place(geom.Vec{}, b.Carrier, game.Moment(tick)))
	return jumped
}

// along is what a box may meet in one tick's travel. Each of the two level moves may step up.
func (w *World) along(box geom.Box, travel geom.Vec, g *Gait, tick game.Tick) surroundings {
	return w.near(box.Swept(travel).Grown(geom.V(0, g.Step+g.Step+Grid, 0)), g.Is, tick)
}

func (b *Body) accelerate(g *Gait, want geom.Vec) {
	grip := g.GroundGrip
	if !b.Grounded {
		if want == (geom.Vec{}) {
			return // a jump keeps its speed when the stick is let go
		}
		grip = g.AirGrip
	}
	b.Velocity = b.Velocity.Add(want.Sub(b.Velocity).Flat().Capped(geom.Mul(grip, game.TickSeconds)))
}

func (b *Body) jump(g *Gait, intent Intent) bool {
	if intent.Jump && !b.JumpHeld {
		b.Buffered = bufferedTicks
	}
	b.JumpHeld = intent.Jump
	footing := b.Grounded || b.Coyote > 0
	if b.Buffered == 0 || (!footing && b.AirJumps >= intent.AirJumps) {
		b.Buffered -= min(b.Buffered, 1)
		return false
	}
	if !footing {
		b.AirJumps++
	}
	b.Velocity.Y, b.Grounded, b.Coyote, b.Buffered = g.JumpSpeed, false, 0, 0
	return true
}

// stride makes the level part of a move, one axis at a time, so that a body
// slides along whatever stops it.
func (b *Body) stride(near surroundings, box geom.Box, g *Gait, travel geom.Vec) geom.Box {
	step := g.AirStep
	if b.Grounded {
		step = g.Step
	}
	box, stopped := near.slide(box, geom.X, travel.X, step)
	if stopped {
		b.Velocity.X = 0
	}
	box, stopped = near.slide(box, geom.Z, travel.Z, step)
	if stopped {
		b.Velocity.Z = 0
	}
	return box
}

// settle makes the upright part of a move, and finds what the body stands on.
func (b *Body) settle(near surroundings, box geom.Box, g *Gait, rise float64) geom.Box {
	if b.Grounded {
		if lowered, ground := near.drop(box, g.Step); ground != nil {
			b.land(ground)
			return lowered
		}
		b.Grounded, b.Coyote = false, coyoteTicks
		return box
	}
	b.Coyote -= min(b.Coyote, 1)
	if rise > 0 {
		lifted, stopped := near.lift(box, rise)
		if stopped {
			b.Velocity.Y = 0
		}
		return lifted
	}
	lowered, ground := near.drop(box, -rise)
	if ground != nil {
		b.land(ground)
	}
	return lowered
}

func (b *Body) land(on *Solid) {
	b.Grounded, b.Carrier, b.Velocity.Y, b.Coyote, b.AirJumps = true, on.mover, 0, 0, 0
}

// over reports whether a box is above a mover. A rider who jumps stays with the
// mover for as long as it is, and so comes down on the same spot.
func (w *World) over(box geom.Box, carrier uint8, tick game.Tick) bool {
	if int(carrier) > len(w.movers) {
		return false
	}
	m := &w.movers[carrier-1]
	return m.Box.Shifted(m.Offset(tick)).OverlapsInPlan(box)
}

// unstuck frees a box that a mover has run into, or has carried into a solid.
func (w *World) unstuck(box geom.Box, from Solid, g *Gait, tick game.Tick) geom.Box {
	return w.near(from.Grown(box.Size()), g.Is, tick).escape(box, &from)
}

// Walk is where a body ends that goes a distance along one level axis among the
// fixed solids and then drops by at most fall. It fails if the body is stopped,
// or finds no ground.
func (w *World) Walk(g *Gait, feet geom.Vec, axis geom.Axis, distance, fall float64) (end geom.Vec, ok bool) {
	box := g.Box(feet)
	strides := math.Ceil(math.Abs(distance) / g.AirStep)
	near := w.fixedNear(box.Swept(axis.Vec(distance)).Grown(geom.V(0, max(fall, geom.Mul(strides, g.Step))+Grid, 0)), g.Is)
	for range int(strides) {
		var stopped bool
		box, stopped = near.slide(box, axis, distance/strides, g.Step)
		if stopped {
			return feet, false
		}
	}
	box, ground := near.drop(box, fall)
	return g.feet(box), ground != nil
}
