package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/maps"
)

// scheduled is a match of three that the room has given a minute.
func scheduled(t *testing.T, place int) *fixture {
	t.Helper()
	setup := info.DefaultSetup(1)
	setup.Map, setup.Length = place, game.Minute
	return fixtureOf(t, setup, 3)
}

func (f *fixture) reach(phase game.Phase) {
	f.t.Helper()
	f.until(61*second, "the phase comes", func() bool { return f.Phase == phase })
}

func TestSuddenDeathIsWonByACaptureEvenWithoutTheOwnFlag(t *testing.T) {
	f := scheduled(t, maps.Skyline)
	f.reach(game.Overtime)
	f.steal(bea, onPlaza(0))
	f.capture(ruby)
	assert.True(t, f.Over())
	assert.Equal(t, game.TeamScores{1, 0}, f.TeamScores)
	assert.EqualValues(t, 1, f.Players[rex].Tally.Of(countWins))
}

func TestSuddenDeathEndsAStandOffButLetsALoneCarrierRunOn(t *testing.T) {
	for _, standOff := range []bool{true, false} {
		f := scheduled(t, maps.Skyline)
		f.steal(bea, onPlaza(0))
		if standOff {
			f.capture(ruby)
		}
		f.reach(game.Overtime)
		f.run(2)
		assert.False(t, f.Over())
		assert.Equal(t, !standOff, f.carries(bea))
	}
}

func TestSuddenDeathThatRunsOutGoesToTheFurthestCarryAndThenToPoints(t *testing.T) {
	for winner, carry := range map[uint8]bool{blue: true, red: false} {
		f := scheduled(t, maps.Skyline)
		f.kill(bea, blow{by: ruby})
		f.reach(game.Overtime)
		if carry {
			f.steal(ruby, geom.V(-31, 26, -57))
			f.steal(bea, onPlaza(0))
			f.run(1)
			f.kill(bea, blow{by: ruby})
		}
		f.reach(game.Over)
		assert.Equal(t, winner, f.TeamScores.Leader())
		assert.Equal(t, winner == blue, f.Players[bea].Tally.Of(countWins) == 1)
	}
}

func TestMoreTimeCallsOffSuddenDeath(t *testing.T) {
	f := scheduled(t, maps.Skyline)
	f.reach(game.Overtime)
	f.Extend(game.Minute)
	f.capture(ruby)
	assert.False(t, f.Over())
}

func TestWarmUpOutlastsItsCapturesAndLeavesNothingBehind(t *testing.T) {
	f := scheduled(t, maps.Skyline)
	f.WarmUp()
	for range f.goal {
		f.capture(ruby)
	}
	f.steal(bea, onPlaza(0))
	require.Equal(t, game.WarmUp, f.Phase)
	f.Start()
	f.reach(game.Playing)
	assert.Zero(t, f.TeamScores)
	assert.Equal(t, atHome, f.flagOf(red).State)
	f.run(second)
	assert.Equal(t, []call{callStart}, told[call](f, callTable.Kind, "call"))
}

// pass takes a player through so many of the course's gates, and gives them this long for the run.
func (f *fixture) pass(p game.Player, gates int, took game.Tick) {
	f.tap(p, Reload)
	for _, gate := range f.place.Gates[:gates] {
		f.put(p, gate.At, south)
	}
	f.avatar(p).Lap.Clock = uint16(took) - 1
	f.tap(p, Tackle)
}

func TestCourseOfASetLengthRanksByBestTimeAndThenByGates(t *testing.T) {
	f := scheduled(t, maps.Course)
	all := len(f.place.Gates)
	f.pass(ruby, all, 40*game.Second)
	f.pass(ruby, all, 50*game.Second)
	f.pass(bea, all, 25*game.Second)
	f.pass(rex, 4, game.Second)
	f.reach(game.Over)
	assert.Equal(t, game.Minute, f.Ended, "with no sudden death")
	f.pass(ruby, all, 20*game.Second)
	for p, score := range map[game.Player]int32{bea: 4000, ruby: 2500, rex: 4} {
		assert.Equal(t, score, f.Standing(p).Score)
		assert.Zero(t, f.Standing(p).Team)
		assert.Equal(t, p == bea, f.Players[p].Tally.Of(countWins) == 1)
	}
}
