// Package move walks bodies through a world of boxes, wedges and moving cover,
// and casts rays through the same world. It imports only game and geom.
//
// Every position is a multiple of [Grid], and so must be every face of a solid
// and every size of a [Gait]. Sums of such numbers are exact, so a body rests
// against a wall with no gap and no tolerance, and rounding it for the wire
// changes nothing.
package move

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

const gridBits = 10

// Grid is the step of every position: about a millimetre.
const Grid = 1.0 / (1 << gridBits)

// Mask is a set of the things that a solid may stop.
type Mask uint8

// Masks.
const (
	Players Mask = 1 << iota
	NPCs
	Shots
	Bodies     = Players | NPCs
	Everything = Bodies | Shots
)

// Solid is a box, or a wedge within a box.
type Solid struct {
	geom.Box
	Stops Mask
	// Wedge slopes the top from the box's bottom edge on one side to its top edge
	// on the other.
	Wedge bool
	// Turns is the way that a wedge rises, in quarter turns of yaw from -Z.
	Turns uint8
	// mover counts from 1 in a solid that stands for a mover at one moment.
	mover uint8
}

// Top is the highest that the solid's top is under a box, rounded up to the grid.
func (s *Solid) Top(under geom.Box) float64 {
	if !s.Wedge {
		return s.Max.Y
	}
	// Turned back, every wedge rises towards -Z.
	wedge, box := s.Turned(-s.Turns), under.Turned(-s.Turns)
	size := wedge.Size()
	rise := geom.Mul(geom.Clamp(wedge.Max.Z-box.Min.Z, 0, size.Z), size.Y) / size.Z
	return s.Min.Y + geom.Mul(math.Ceil(rise/Grid), Grid)
}

// Blocks reports whether the solid and a box share any volume.
func (s *Solid) Blocks(box geom.Box) bool { return overlap(&s.Box, &box) && box.Min.Y < s.Top(box) }

// Cross is where a ray crosses the solid, within its reach.
func (s *Solid) Cross(ray geom.Ray, reach float64) geom.Crossing {
	crossing := ray.Box(s.Box, reach)
	if s.Wedge && crossing.Hits() {
		size := s.Turned(-s.Turns).Size()
		crossing.Clip(ray, s.Centre(), geom.V(0, size.Z, size.Y).Unit().Turned(s.Turns))
	}
	return crossing
}
