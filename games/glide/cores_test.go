package glide

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

func TestTwoCraftAtOneCoreInOneTickAreAwardedItOnce(t *testing.T) {
	s := newSky(t, 0)
	pilots, core := s.arrive(2, farLink), geom.V(0, openAir, 0)
	s.match.Loose[0] = looseCore{At: core, Worth: 5, Left: uint16(looseTime)}
	for i, p := range pilots {
		p.launch(geom.V(0, 0, 30).Turned(uint8(2*i)).Add(core), geom.HalfTurn*geom.Angle(i))
		p.Craft.Phase = flying // both from the same tick
	}
	s.Until(2*time.Second, "the core is taken", func() bool { return s.looseEnergy() == 0 })
	for _, p := range pilots {
		require.InDelta(t, coreRadius-0.25, p.Craft.At.Distance(core), 0.25, "both have reached it in this very tick")
	}
	s.Run(2 * time.Second)

	assert.ElementsMatch(t, []int32{5, 0}, []int32{pilots[0].Score, pilots[1].Score})
	for _, p := range pilots {
		assert.InDelta(t, p.Score, p.Frame.Find(statusTable.Kind, slotStatuses+int(p.Frame.You)).Values[kinds[statusTable.Kind].Index("energy")], 0)
		assert.Nil(t, p.Frame.Find(coreTable.Kind, grownCores))
	}
}

func TestACoreCrossedAtFullSpeedBetweenTwoTicksIsCollected(t *testing.T) {
	for aside, want := range map[float64]int32{coreRadius - 0.01: 1, coreRadius + 0.01: 0} {
		s := newSky(t, 0)
		p := s.arrive(1, farLink)[0]
		p.controls = game.Controls{Buttons: Boost, Forward: -127}
		p.launch(geom.V(0, ceiling+60, 400), 0)
		s.Until(3*time.Second, "full speed", func() bool { return p.Craft.Speed == topSpeed })

		// The core lies beside the middle of one tick's path, and out of reach of both its ends.
		ahead := p.Craft
		hold(s.match.world, &ahead, p.controls, 5)
		from := ahead.At
		hold(s.match.world, &ahead, p.controls, 1)
		core := from.Lerp(ahead.At, 0.5).Add(geom.V(aside, 0, 0))
		require.Greater(t, min(core.Distance(from), core.Distance(ahead.At)), float64(coreRadius))
		require.InDelta(t, topSpeed, ahead.Speed, 1e-9)
		s.match.Loose[0] = looseCore{At: core, Worth: 1, Left: uint16(looseTime)}

		s.Run(300 * time.Millisecond)
		assert.Equal(t, want, p.Score, "%v m aside", aside)
	}
}

func TestACoreGoesInTheFrameThatReachesItLengthensTheTrailAndGrowsBack(t *testing.T) {
	s := newSky(t, 0)
	p := s.arrive(1, netsim.Conditions{Delay: 100 * time.Millisecond})[0]
	p.controls.Choice = 0
	s.Until(6*time.Second, "a newcomer who flies straight meets a core", func() bool { return len(p.cues[catchTable.Kind]) > 0 })
	assert.Zero(t, p.Score, "the host has not heard yet")
	caught := p.cues[catchTable.Kind][0].Point()
	shown := func() bool {
		for _, pose := range p.Frame.Poses {
			if pose.Kind == coreTable.Kind && pose.Point() == caught {
				return true
			}
		}
		return false
	}
	began := s.Now
	s.Run(3 * time.Second)
	assert.Len(t, p.cues[catchTable.Kind], int(p.Score))
	assert.Empty(t, p.cues[vanishTable.Kind])
	assert.Equal(t, reachFor(p.Score), p.Reach)
	assert.Greater(t, p.Reach, uint16(leastReach))

	s.Until(15*time.Second, "it grows back", shown)
	assert.Greater(t, s.Now-began, regrowTime.Duration())
}
