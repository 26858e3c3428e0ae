package geom

import "math/bits"

// Random is a seeded stream, SplitMix64. Unlike those of math/rand it is plain
// data, so it is saved with the state that holds it. Every State is valid.
type Random struct{ State uint64 }

// Next is 64 random bits.
func (r *Random) Next() uint64 {
	r.State += 0x9e3779b97f4a7c15
	z := r.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Fork is a new stream, whose use leaves this one alone.
func (r *Random) Fork() Random { return Random{r.Next()} }

// Below is a whole number from 0 up to n, which is positive and never returned.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Next(), uint64(n))
	return int(high)
}

// Within is a whole number from lo to hi, both included.
func (r *Random) Within(lo, hi int) int { return lo + r.Below(hi-lo+1) }

// OneIn is true once in n times.
func (r *Random) OneIn(n int) bool { return r.Below(n) == 0 }

// Between is a number from lo up to hi.
func (r *Random) Between(lo, hi float64) float64 {
	return Lerp(lo, hi, Mul(float64(r.Next()>>11), 0x1p-53))
}

// Scatter is a number within limit of zero, and more often near it.
func (r *Random) Scatter(limit float64) float64 { return r.Between(0, limit) - r.Between(0, limit) }

// Angle is any direction.
func (r *Random) Angle() Angle { return Angle(r.Next()) }
