package geom_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
)

func TestSineAndCosineAgreeWithTheLibraryAtEveryAngle(t *testing.T) {
	worst := 0.0
	for n := range 1 << 16 {
		a := geom.Angle(n)
		sin, cos := a.SinCos()
		worst = max(worst, math.Abs(sin-math.Sin(a.Radians())), math.Abs(cos-math.Cos(a.Radians())))
	}
	assert.Less(t, worst, 1e-9)
}

func TestYawUndoesHeadingAtEveryAngle(t *testing.T) {
	worst := 0.0
	for n := range 1 << 16 {
		a := geom.Angle(n)
		worst = max(worst, (geom.Heading(a).Scale(3).Yaw() - a).Size())
	}
	assert.Zero(t, worst)
}

func TestYawGrowsToTheLeftAndPitchUpwards(t *testing.T) {
	assert.Zero(t, geom.Heading(0).Distance(geom.V(0, 0, -1)))
	assert.Zero(t, geom.Heading(geom.QuarterTurn).Distance(geom.V(-1, 0, 0)))
	assert.Zero(t, geom.V(0, 0, -1).Turned(1).Distance(geom.V(-1, 0, 0)))
	assert.Zero(t, geom.Look(123, geom.QuarterTurn).Distance(geom.V(0, 1, 0)))
	assert.Equal(t, geom.Angle(-5000), geom.Look(123, -5000).Pitch())
}

func TestTurningTakesTheShortWayRound(t *testing.T) {
	assert.Equal(t, geom.Angle(32100), geom.Angle(32000).Toward(-32000, 100))
	assert.Equal(t, geom.Angle(-32000), geom.Angle(32000).Toward(-32000, 5000))
}

func TestRayMeetsTheNearFaceOfABox(t *testing.T) {
	box := geom.Span(geom.V(-1, -1, -1), geom.V(1, 1, 1))
	for axis := range geom.Axis(3) {
		for _, side := range []float64{-1, 1} {
			ray := geom.Ray{From: axis.Vec(5 * side), Along: axis.Vec(-side)}
			assert.Equal(t, geom.Crossing{Enter: 4, Leave: 6, Normal: axis.Vec(side)}, ray.Box(box, 100))
			short, away := ray.Box(box, 3.9), geom.Ray{From: ray.From, Along: axis.Vec(side)}.Box(box, 100)
			assert.False(t, short.Hits())
			assert.False(t, away.Hits())
		}
	}
	beside := geom.Ray{From: geom.V(1.01, 0, 5), Along: geom.V(0, 0, -1)}.Box(box, 100)
	assert.False(t, beside.Hits())
}

func TestRayThroughTheCentreOfABallAlwaysHitsIt(t *testing.T) {
	centre := geom.V(3, 2, -7)
	for yaw := 0; yaw < 1<<16; yaw += 128 {
		along := geom.Heading(geom.Angle(yaw))
		ray := geom.Ray{From: centre.Sub(along.Scale(10)), Along: along}
		hit := ray.Ball(centre, 0.5, 100)
		require.True(t, hit.Hits())
		require.InDelta(t, 9.5, hit.Enter, 1e-6)
		wide, behind := ray.Ball(centre.Raised(0.51), 0.5, 100), ray.Ball(ray.At(-2), 0.5, 100)
		require.False(t, wide.Hits() || behind.Hits())
	}
}

func TestBoxesThatOnlyTouchDoNotOverlap(t *testing.T) {
	box := geom.Standing(geom.Vec{}, 1, 2)
	for axis := range geom.Axis(3) {
		assert.False(t, box.Overlaps(box.Shifted(axis.Vec(2))))
		assert.True(t, box.Overlaps(box.Shifted(axis.Vec(-1.999))))
	}
}

func TestRandomStreamIsSplitMix64(t *testing.T) {
	random := geom.Random{}
	assert.Equal(t, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4}, []uint64{random.Next(), random.Next()})
}

func TestRandomNumbersFillTheirRangeAndStayInIt(t *testing.T) {
	random, counts := geom.Random{State: 1}, map[int]int{}
	for range 5000 {
		counts[random.Within(-2, 2)]++
		require.InDelta(t, 3.5, random.Between(3, 4), 0.5)
		require.InDelta(t, 0, random.Scatter(2), 2)
	}
	assert.InDeltaMapValues(t, map[int]int{-2: 1000, -1: 1000, 0: 1000, 1: 1000, 2: 1000}, counts, 100)
}

func TestRoundIsTheLibrarysToTheBit(t *testing.T) {
	values := []float64{0, 0.25, math.SmallestNonzeroFloat64, math.Inf(1)}
	for power := range 64 {
		whole := math.Ldexp(1, power)
		values = append(values, whole-1, whole-0.5, whole, whole+0.5, whole+1)
	}
	for _, v := range values {
		for _, near := range []float64{math.Nextafter(v, 0), v, math.Nextafter(v, math.Inf(1))} {
			assert.Equal(t, math.Float64bits(math.Round(near)), math.Float64bits(geom.Round(near)), near)
			assert.Equal(t, math.Float64bits(math.Round(-near)), math.Float64bits(geom.Round(-near)), -near)
		}
	}
}
