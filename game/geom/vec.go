// Package geom is the simulation's arithmetic: vectors, angles and shapes that
// give the same bits on every processor. It imports nothing of Volley's.
//
// Compilers may fuse a product with a sum and round once instead of twice, and
// they do so on some processors only. Every product here is therefore wrapped
// in a conversion, which forces the rounding. Code that multiplies elsewhere in
// the simulation goes through [Mul].
package geom

import "math"

// Mul is a*b, rounded before anything is added to it.
func Mul(a, b float64) float64 { return float64(a * b) }

// Lerp is the value a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + Mul(b-a, t) }

// Clamp is v, held within lo and hi.
func Clamp(v, lo, hi float64) float64 { return max(lo, min(v, hi)) }

// Vec is a point or a direction in metres. Y is up.
type Vec struct{ X, Y, Z float64 }

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale is v times k.
func (v Vec) Scale(k float64) Vec { return Vec{Mul(v.X, k), Mul(v.Y, k), Mul(v.Z, k)} }

// Dot is the dot product.
func (v Vec) Dot(w Vec) float64 { return Mul(v.X, w.X) + Mul(v.Y, w.Y) + Mul(v.Z, w.Z) }

// Len is the length. IEEE 754 fixes every bit of a square root.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Lerp is the point a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Distance is how far it is from v to w.
func (v Vec) Distance(w Vec) float64 { return w.Sub(v).Len() }

// Flat is v without its height.
func (v Vec) Flat() Vec { return Vec{v.X, 0, v.Z} }

// Raised is v, moved up.
func (v Vec) Raised(height float64) Vec { return Vec{v.X, v.Y + height, v.Z} }

// Unit is v at a length of one, or zero if v is.
func (v Vec) Unit() Vec {
	length := v.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{v.X / length, v.Y / length, v.Z / length}
}

// Capped is v, shortened to limit if it is longer.
func (v Vec) Capped(limit float64) Vec {
	if length := v.Len(); length > limit {
		return v.Scale(limit / length)
	}
	return v
}

// Turned is v after some quarter turns of yaw, which lose no precision.
func (v Vec) Turned(quarters uint8) Vec {
	for range quarters % 4 {
		v.X, v.Z = v.Z, -v.X
	}
	return v
}

// Round is math.Round, bit for bit, in a few instructions.
func Round(v float64) float64 {
	const belowHalf = 0.5 - 1.0/(1<<54) // a whole half would carry this very number up to 1
	return math.Trunc(float64(v) + math.Copysign(belowHalf, v))
}

// Snap is the multiple of step that is nearest to v.
func Snap(v, step float64) float64 { return Mul(Round(v/step), step) }

// Snapped is v with each part snapped to a multiple of step.
func (v Vec) Snapped(step float64) Vec { return Vec{Snap(v.X, step), Snap(v.Y, step), Snap(v.Z, step)} }

// Axis is one of the three directions of a [Vec].
type Axis uint8

// Axes.
const (
	X Axis = iota
	Y
	Z
)

// Vec is the vector of that length along the axis.
func (a Axis) Vec(length float64) Vec {
	switch a {
	case X:
		return Vec{X: length}
	case Y:
		return Vec{Y: length}
	default:
		return Vec{Z: length}
	}
}

// On is the part of v along an axis.
func (v Vec) On(a Axis) float64 {
	switch a {
	case X:
		return v.X
	case Y:
		return v.Y
	default:
		return v.Z
	}
}
