package terrain

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// Noise is a smooth random surface that never repeats, for shaping ground. Its value is
// its seed.
type Noise uint64

// At is a height from -1 to 1, which changes over about one wavelength.
func (n Noise) At(x, z, wavelength float64) float64 {
	x, z = x/wavelength, z/wavelength
	column, row := math.Floor(x), math.Floor(z)
	corner := func(across, down int64) float64 {
		r := geom.Random{State: uint64(n) + uint64(int64(column)+across)<<32 + uint64(int64(row)+down)}
		return r.Between(-1, 1)
	}
	u, v := Ease(0, 1, x-column), Ease(0, 1, z-row)
	return geom.Lerp(geom.Lerp(corner(0, 0), corner(1, 0), u), geom.Lerp(corner(0, 1), corner(1, 1), u), v)
}

// Rough adds layers, each half the size of the last and turned against it, so that no
// grid shows. It stays within -1 and 1.
func (n Noise) Rough(x, z, wavelength float64, layers int) float64 {
	sum, weight := 0.0, 0.5
	for range layers {
		sum += geom.Mul(n.At(x, z, wavelength), weight)
		x, z = geom.Mul(x, 1.6)+geom.Mul(z, 1.2)+wavelength, geom.Mul(z, 1.6)-geom.Mul(x, 1.2)
		weight = geom.Mul(weight, 0.5)
	}
	return sum
}

// Ease goes smoothly from 0 to 1 as v goes from one value to another, which may be lower.
func Ease(from, to, v float64) float64 {
	t := geom.Clamp((v-from)/(to-from), 0, 1)
	return geom.Mul(geom.Mul(t, t), 3-geom.Mul(2, t))
}
