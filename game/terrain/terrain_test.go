package terrain_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

func hills() *terrain.Grid {
	return terrain.New(30, 20, 2, func(x, z float64) float64 { return 9 * terrain.Noise(7).Rough(x, z, 11, 3) })
}

// The page's test of its mesh has the same cell and the same heights.
func TestACellIsCutFromItsFirstCornerToItsLast(t *testing.T) {
	corners := map[[2]float64]float64{{-1, -1}: 0, {1, -1}: 4, {-1, 1}: 8, {1, 1}: 2}
	l := terrain.New(1, 1, 2, func(x, z float64) float64 { return corners[[2]float64{x, z}] })

	assert.Equal(t, []float32{0, 4, 8, 2}, l.Heights)
	assert.Equal(t, geom.Box{Min: geom.V(-1, 0, -1), Max: geom.V(1, 8, 1)}, l.Bounds)
	for at, want := range map[geom.Vec]float64{{}: 1, {X: 0.5, Z: -0.5}: 2.5, {X: -0.5, Z: 0.5}: 4.5, {X: 1, Z: 1}: 2, {X: 50, Z: -50}: 4} {
		assert.InDelta(t, want, l.Height(at), 1e-12, "at %v", at)
	}
	assert.Equal(t, geom.V(-2, 1, 1).Unit(), l.Normal(geom.V(0.5, 0, -0.5)))
}

func TestARayStopsWhereItFirstGoesUnderTheGround(t *testing.T) {
	l, random, hits := hills(), geom.Random{State: 1}, 0
	under := func(at geom.Vec) bool { return l.Bounds.Nearest(at).Flat() == at.Flat() && at.Y < l.Height(at)-1e-9 }
	for n := range 2000 {
		yaw := random.Angle()
		if n%2 == 0 {
			yaw &= geom.HalfTurn | geom.QuarterTurn | geom.QuarterTurn/2 // along the edges
		}
		from := geom.V(float64(random.Within(-28, 28)), 0, float64(random.Within(-18, 18)))
		ray := geom.Ray{From: from.Raised(l.Height(from) + random.Between(0.1, 12)), Along: geom.Look(yaw, geom.FromRadians(random.Between(-1.6, 0.3)))}
		free := 40.0
		if hit, ok := l.Cast(ray, free); ok {
			free, hits = hit.Distance, hits+1
			require.InDelta(t, l.Height(ray.At(free)), ray.At(free).Y, 1e-9)
			require.Negative(t, hit.Normal.Dot(ray.Along))
		}
		for d := 0.0; d < free; d += 0.05 {
			if under(ray.At(d)) {
				require.Failf(t, "the ray passes through the ground", "%v at %v", ray, d)
			}
		}
	}
	assert.Greater(t, hits, 1000)
}

func TestARayFromUnderTheGroundHitsAtOnceAndOneBesideItMisses(t *testing.T) {
	l, down := hills(), geom.V(0, -1, 0)
	hit, ok := l.Cast(geom.Ray{From: geom.V(3, -50, 3), Along: down}, 10)
	assert.True(t, ok)
	assert.Zero(t, hit.Distance)

	_, ok = l.Cast(geom.Ray{From: geom.V(31, 20, 0), Along: down}, 100)
	assert.False(t, ok)
}

func TestNoiseIsSmoothBoundedAndItsSeedsOwn(t *testing.T) {
	var apart float64
	for x := -50.0; x < 50; x += 0.01 {
		here := terrain.Noise(1).Rough(x, 0.7*x, 10, 4)
		require.LessOrEqual(t, math.Abs(here), 1.0)
		require.InDelta(t, here, terrain.Noise(1).Rough(x+0.01, 0.7*x, 10, 4), 0.01)
		apart = max(apart, math.Abs(here-terrain.Noise(99).Rough(x, 0.7*x, 10, 4)))
	}
	assert.Greater(t, apart, 0.3)
}
