package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestEachThingPaysItsShooterAloneOnceWhateverTheMode(t *testing.T) {
	for slot, want := range map[int]struct{ points, rounds int }{
		slotTargets: {100, 1}, slotWanderers: {250, 1}, slotHunters: {750, 3},
	} {
		s := newStage(t, options{wanderers: 1, targets: 1, hunters: 1}, 2)
		s.Command(ana, commandMode, int32(peaceful))
		s.clear(ana, slot, slot+1)
		assert.EqualValues(t, want.points, s.Standing(ana).Score)
		assert.EqualValues(t, want.rounds, s.Players[ana].Tally.Of(countShots))
		assert.EqualValues(t, want.rounds, s.Players[ana].Tally.Of(countHits))
		labels := s.heard(ana, scoreTable.Kind)
		require.Len(t, labels, 1)
		assert.InDelta(t, want.points, labels[0]["points"], exactly)
		assert.Less(t, labels[0].point().Distance(s.playerFeet(ana)), 10.0)

		assert.Len(t, s.heard(ben, popTable.Kind), 1)
		assert.Empty(t, s.heard(ben, scoreTable.Kind))
		assert.Zero(t, s.Standing(ben).Score)
		assert.Zero(t, s.Players[ben].Tally.Of(countShots))
	}
}

func TestMissCostsTwentyFiveButNeverTakesTheScoreBelowZero(t *testing.T) {
	s := newStage(t, options{}, 1)
	s.Players[ana].Earn(40)
	for _, want := range []int32{15, 0, 0} {
		s.fire(ana, geom.V(2, 0, 3))
		assert.Equal(t, want, s.Standing(ana).Score)
	}
	assert.Equal(t, fields{"x": 2, "y": 0, "z": 3, "player": 0, "points": -25}, s.heard(ana, scoreTable.Kind)[0])
}

func TestRoundMustPassWithinTheHitBox(t *testing.T) {
	s := newStage(t, options{}, 2)
	for at, hits := range map[geom.Vec]bool{
		geom.V(-0.26, 1, 0.25): true, geom.V(-0.26, 1, 0.27): false,
		geom.V(-0.26, 1.67, 0): true, geom.V(-0.26, 1.69, 0): false,
	} {
		s.Players[ben].Health = maxHealth
		s.fire(ana, at)
		assert.Equal(t, hits, s.Players[ben].Health < maxHealth, "at %v", at)
	}
}

func TestRoundStopsOnTheNearestBody(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.hit(ana, cat, 1)
	assert.Equal(t, []uint8{10, 9, 10}, []uint8{s.Players[ana].Health, s.Players[ben].Health, s.Players[cat].Health})
}

// lagTicks is how far behind the shooters of these tests see.
const lagTicks = 20

func TestRunnerIsHitWhereTheShooterSawThemAndNotWhereTheyAre(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.held[ben] = game.Controls{Forward: 127, Buttons: Sprint}
	s.run(10)
	early := s.shown(ana, playerTable.Kind)[0].point()
	s.run(1)
	drawn := early.Lerp(s.shown(ana, playerTable.Kind)[0].point(), 0.75)
	s.run(lagTicks - 1)
	s.lag = lagTicks + 0.25

	s.fire(ana, drawn.Raised(1))
	rewound, ok := s.Rewound(ben, s.input(ana))
	require.True(t, ok)
	assert.InDelta(t, 0, rewound.Distance(drawn), 1e-9)
	assert.EqualValues(t, 9, s.Players[ben].Health)
	s.hit(ana, ben, 1)
	assert.EqualValues(t, 9, s.Players[ben].Health)
}

func TestWandererAndDriftingTargetAreHitWhereTheShooterSawThem(t *testing.T) {
	s := newStage(t, options{wanderers: 1, targets: 1}, 1)
	s.lag = lagTicks
	w := &s.Wanderers[0]
	w.NPC.Body.Feet, w.NPC.Yaw, w.Running, w.Timeout = geom.V(0, 0, 5), 0, true, 600
	w.NPC.head(geom.V(0, 0, -6))
	s.Targets[0].Home, s.Targets[0].Drift = geom.V(0, 3, 0), drift{Z: 3, Phase: uint8(-(s.Tick + 30) / 2)}
	for _, slot := range []int{slotTargets, slotWanderers} {
		s.run(lagTicks)
		seen, _ := s.mark(ana, slot)
		s.run(lagTicks - 1)
		now, _ := s.mark(ana, slot)
		require.Greater(t, now.Distance(seen), 0.6)
		s.fire(ana, seen)
		assert.False(t, s.stands(ana, slot))
	}
}

func TestRewindNeverReachesAcrossAWarpOrARespawn(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.lag = lagTicks
	hittable := func() bool {
		_, ok := s.Rewound(ben, s.input(ana))
		return ok
	}
	s.run(30)
	s.hit(ana, ben, 10)
	assert.False(t, hittable())
	s.until(200, func() bool { return !s.Standing(ben).Down })
	assert.EqualValues(t, lagTicks, s.until(200, hittable))

	s.put(ben, s.arena.pads[0].Centre().Flat())
	s.run(1)
	assert.EqualValues(t, lagTicks, s.until(200, hittable))
}

func TestRoundAimedInTheLastLevelBreaksNothingOfTheNext(t *testing.T) {
	s := newStage(t, options{targets: 1}, 1)
	s.clear(ana, slotTargets, slots)
	s.until(300, func() bool { return s.Level.Number == 2 })
	s.lag = lagTicks
	s.fireAtSlot(ana, slotTargets)
	assert.True(t, s.stands(ana, slotTargets))
	s.lag = 0
	s.fireAtSlot(ana, slotTargets)
	assert.False(t, s.stands(ana, slotTargets), "a fresh level can be shot at once")
}
