package glide

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

func TestClientAndHostDoNotDriftAtAllOver280Metres(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, netsim.Conditions{Delay: farLink.Delay, Jitter: farLink.Jitter, Loss: 0.05})[0]
	var hosted, drawn []geom.Vec
	ticks := map[game.Tick]geom.Vec{}
	for _, leg := range []game.Controls{
		{Right: 127}, {Right: -90, Forward: -60}, {Buttons: Boost, Forward: 70}, {Forward: 127}, {Right: 50, Forward: 127}, {Right: -128},
	} {
		p.controls = leg
		end := s.Now + 2*time.Second
		s.Until(3*time.Second, "the leg ends", func() bool {
			if _, noted := ticks[p.Moved]; !noted {
				ticks[p.Moved], hosted = p.Craft.At, append(hosted, p.Craft.At)
			}
			return s.Now >= end
		})
		drawn = append(drawn, p.Body().Point())
		tick, now := game.Tick(p.Frame.Now), p.Frame.Now
		s.Until(time.Second, "the host gets there", func() bool {
			ticks[p.Moved] = p.Craft.At
			return p.Moved > tick
		})
		assert.InDelta(t, 0, ticks[tick].Lerp(ticks[tick+1], float64(now)-float64(tick)).Distance(drawn[len(drawn)-1]), 1e-9)
	}

	var flown float64
	for i := 1; i < len(hosted); i++ {
		flown += hosted[i].Distance(hosted[i-1])
	}
	assert.Greater(t, flown, 280.0)
	assert.Zero(t, p.Stats().Mispredictions, "every snapshot had the very bits that were predicted")
}

// hold flies a craft from open air for a time.
func hold(w *world, c *craft, controls game.Controls, ticks game.Tick) {
	for range ticks {
		c.step(w, controls)
	}
}

func TestFlight(t *testing.T) {
	w := newWorld(7)
	start := craft{At: geom.V(0, openAir, 500), Speed: cruiseSpeed, Charge: 1}
	after := func(controls game.Controls, seconds game.Tick) craft {
		c := start
		hold(w, &c, controls, seconds*game.Second)
		return c
	}

	t.Run("BankingTurnsThatWay", func(t *testing.T) {
		c := after(game.Controls{Right: 127}, 1)
		assert.Greater(t, c.Bank, 1.0)
		assert.Greater(t, c.At.X, 10.0)
		hold(w, &c, game.Controls{}, game.Second)
		assert.InDelta(t, 0, c.Bank, 0.01, "letting go levels out")
	})
	t.Run("DivingGainsSpeedAndClimbingLosesIt", func(t *testing.T) {
		c := after(game.Controls{Forward: -127}, 3)
		assert.Greater(t, c.Speed, cruiseSpeed+15.0)
		low := c.At.Y
		hold(w, &c, game.Controls{Forward: 127}, 3*game.Second)
		assert.Greater(t, c.At.Y, low+25)
		assert.Less(t, c.Speed, cruiseSpeed+1.0)
	})
	t.Run("AStallDropsTheNoseGently", func(t *testing.T) {
		c := start
		c.At.Y = 150
		hold(w, &c, game.Controls{Forward: 127}, 4*game.Second)
		high := c.At.Y
		hold(w, &c, game.Controls{Forward: 127}, 2*game.Second)
		assert.Positive(t, c.stall())
		assert.Less(t, c.Pitch, fullClimb/2)
		assert.InDelta(t, high-3, c.At.Y, 3)
	})
	t.Run("BoostSpendsItsCharge", func(t *testing.T) {
		c := after(game.Controls{Buttons: Boost}, 1)
		assert.Greater(t, c.Speed, cruiseSpeed+18.0)
		hold(w, &c, game.Controls{Buttons: Boost}, 2*game.Second)
		assert.False(t, c.Boosting)
	})
	t.Run("ACraftThatCirclesInAThermalRises", func(t *testing.T) {
		c := craft{At: w.thermals[1].Add(geom.V(-20, 70, 0)), Speed: cruiseSpeed}
		low := c.At.Y
		hold(w, &c, game.Controls{Right: 127}, 4*game.Second)
		assert.Greater(t, c.At.Y, low+40)
		assert.InDelta(t, 1, c.Charge, 1e-9)
	})
	t.Run("NoStickLeavesTheRangeOrGoesUnderTheFloor", func(t *testing.T) {
		for seed := range uint64(8) {
			c, roam := start, netsim.Roam(seed, 0, Boost)
			c.Yaw = geom.HalfTurn
			for range 60 * game.Second {
				controls := roam()
				controls.Right, controls.Forward = controls.Right*int8(seed%2), int8(127-36*int(seed))
				c.step(w, controls)
				if c.At.Flat().Len() > rangeRadius+110 || c.At.Y > ceiling+70 || c.At.Y < w.floor(c.At) {
					require.Failf(t, "out of the air", "seed %d: %+v", seed, c)
				}
			}
		}
	})
}

func TestHittingTheFloorCostsHalfTheTrailAndPutsYouBackInTheAir(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, farLink)[0]
	p.Energy = 20
	p.launch(geom.V(560, openAir, 100), 0)
	s.Run(time.Second)
	before := p.Stats().Mispredictions
	p.controls.Forward = -127
	s.Until(15*time.Second, "the craft hits", func() bool { return p.Craft.Phase == tumbling })
	assert.EqualValues(t, 10, p.Score)
	assert.EqualValues(t, 10, s.looseEnergy())

	s.Until(2*time.Second, "it flies again", func() bool { return p.Craft.Phase == flying })
	assert.Greater(t, p.Craft.At.Y-s.match.world.floor(p.Craft.At), 30.0)
	assert.Len(t, p.cues[crashTable.Kind], 1)
	assert.Equal(t, before, p.Stats().Mispredictions, "the crash and the way up are predicted")
}

func TestEveryWorldIsFitToFly(t *testing.T) {
	var peaks []float64
	for seed := range uint64(8) {
		w, random := newWorld(seed), geom.Random{}
		peaks = append(peaks, w.ground.Bounds.Max.Y)
		assert.InDelta(t, 140, w.ground.Bounds.Max.Y, 45, "the peak stands well under the ceiling")
		for yaw := 0; yaw < math.MaxUint16; yaw += 200 {
			require.InDelta(t, seaBed, w.ground.Height(geom.Heading(geom.Angle(yaw)).Scale(1000)), 1e-6, "the grid ends in deep water")
		}
		for _, cores := range w.strings {
			for _, at := range cores {
				require.GreaterOrEqual(t, at.Y, w.floor(at)+coreClearance)
				require.Less(t, at.Flat().Len(), float64(rangeRadius))
				require.Less(t, at.Sub(cores[0]).Flat().Len()+coreRadius+2, float64(stringSpan))
			}
		}
		for range 10 {
			c := craft{Speed: cruiseSpeed}
			c.At, c.Yaw = w.launch(&random)
			for range 10 * game.Second {
				c.step(w, game.Controls{})
				if c.Phase != flying {
					require.Failf(t, "a newcomer who touches nothing crashes", "seed %d at %v", seed, c.At)
				}
			}
		}
	}
	assert.Len(t, slices.Compact(peaks), 8, "each seed has its own")
}
