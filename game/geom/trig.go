package geom

import "math"

// Parts of a turn. A half turn is the same angle either way round.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = -1 << 15
)

// SinCos is the sine and cosine of a, exact at every quarter turn.
func (a Angle) SinCos() (sin, cos float64) {
	quarter := uint16(a+QuarterTurn/2) >> 14
	x := (a - Angle(quarter)*QuarterTurn).Radians()
	// Within an eighth of a turn these terms of Taylor's series are good to 2e-10.
	xx := Mul(x, x)
	sin = Mul(x, series(xx, 1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800))
	cos = series(xx, 1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800)
	for range quarter {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// Atan2 is the angle whose sine and cosine are in the ratio of y to x, to within
// one step. It is zero when both are.
func Atan2(y, x float64) Angle {
	rise, run := math.Abs(y), math.Abs(x)
	if rise == 0 && run == 0 {
		return 0
	}
	// Abramowitz and Stegun 4.4.47, which is good to 1e-5 between 0 and 1.
	t := min(rise, run) / max(rise, run)
	a := FromRadians(Mul(t, series(Mul(t, t), 0.9998660, -0.3302995, 0.1801410, -0.0851330, 0.0208351)))
	if rise > run {
		a = QuarterTurn - a
	}
	if x < 0 {
		a = HalfTurn - a
	}
	if y < 0 {
		a = -a
	}
	return a
}

// series is the polynomial in x with these terms, lowest first.
func series(x float64, terms ...float64) float64 {
	sum := 0.0
	for i := len(terms) - 1; i >= 0; i-- {
		sum = Mul(sum, x) + terms[i]
	}
	return sum
}

// Size is how far a is from zero either way, in radians.
func (a Angle) Size() float64 { return math.Abs(a.Radians()) }

// Toward is a, turned at most limit the short way to goal.
func (a Angle) Toward(goal, limit Angle) Angle { return a + max(-limit, min(goal-a, limit)) }

// Heading is the level unit vector of a yaw.
func Heading(yaw Angle) Vec {
	sin, cos := yaw.SinCos()
	return Vec{-sin, 0, -cos}
}

// Look is the unit vector of a yaw and a pitch.
func Look(yaw, pitch Angle) Vec {
	sin, cos := pitch.SinCos()
	return Heading(yaw).Scale(cos).Raised(sin)
}

// Yaw is the yaw that looks along v.
func (v Vec) Yaw() Angle { return Atan2(-v.X, -v.Z) }

// Pitch is the pitch that looks along v.
func (v Vec) Pitch() Angle { return Atan2(v.Y, v.Flat().Len()) }

// Yawed is v, turned about the upright by a yaw.
func (v Vec) Yawed(yaw Angle) Vec {
	sin, cos := yaw.SinCos()
	return Vec{Mul(v.X, cos) + Mul(v.Z, sin), v.Y, Mul(v.Z, cos) - Mul(v.X, sin)}
}
