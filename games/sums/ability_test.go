package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestChainReactionSparksToThreeNearTheTarget(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -5), onAvenue(2, -6), onAvenue(-2, -6), onAvenue(2, -8), onAvenue(-2, -8), onAvenue(0, -13))
	s.empower(0, Scientist)
	s.solve(0)
	joys := s.joys()
	assert.Equal(t, []int{100 + 10 + 3*5, 90}, joys[:2])
	assert.ElementsMatch(t, []int{95, 95, 95, 100}, joys[2:6])
	assert.Equal(t, 100, joys[6], "too far")

	s.run(7 * second)
	s.solve(0)
	assert.Equal(t, joys[2:], s.joys()[2:], "it has worn off")
}

func TestSparkSparesTheGuardedAndTheCalm(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -5), onAvenue(2, -3), onAvenue(0, -11))
	s.Players[2].Person.Guard = true
	s.empower(0, Scientist)
	s.empower(3, Therapist)
	s.solve(0)
	assert.Equal(t, 100, s.joys()[2])
	assert.Equal(t, 100+3*calmJoy, s.joys()[3])
}

func TestLeverageDoublesWinsAndLosses(t *testing.T) {
	for name, c := range map[string]struct {
		executives []game.Player
		joys       []int
	}{
		"a win":         {[]game.Player{0}, []int{120, 80}},
		"a loss":        {[]game.Player{1}, []int{120, 80}},
		"on both sides": {[]game.Player{0, 1}, []int{140, 60}},
	} {
		s := newDuel(t)
		for _, p := range c.executives {
			s.empower(p, Executive)
		}
		s.solve(0)
		assert.Equal(t, c.joys, s.joys(), name)
	}
}

func TestFlourishDashesTheWayOfTheStickAndNotThroughWalls(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(-3, 20), geom.V(9, 0, 12))
	s.held[1].Right = 20
	for p := range game.Player(3) {
		s.empower(p, Artist)
	}
	s.held[1].Right = 0
	s.run(second)
	assert.InDelta(t, 0, s.Players[0].feet().Distance(onAvenue(0, -6.25)), 0.25)
	assert.InDelta(t, 0, s.Players[1].feet().Distance(onAvenue(3.25, 20)), 0.25)
	assert.Greater(t, s.Players[2].feet().Z, 10.0)
}

func TestNothingHitsAFlourish(t *testing.T) {
	s := newDuel(t)
	s.held[1].Yaw = geom.HalfTurn
	s.fire(0, 12)
	s.empower(1, Artist)
	s.run(second)
	assert.Empty(t, s.outcomes())
}

func TestAnswerJustAfterAFlourishIsWorthMore(t *testing.T) {
	for wait, joy := range map[int]int{second / 2: 114, 2 * second: 110} {
		s := newStage(t, onAvenue(0, 0), onAvenue(0, -12))
		s.empower(0, Artist)
		s.run(wait)
		s.shoot(0, 12)
		assert.Equal(t, joy, s.joys()[0])
	}
}

func TestCalmAbsorbsAnswersAndCheersThoseNear(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(3, -8))
	s.empower(1, Therapist)
	s.shoot(0, 12)
	s.run(4 * second)

	assert.Equal(t, []outcome{absorbed}, s.outcomes())
	assert.Equal(t, []int{100, 100 + 8*calmJoy, 100 + 8*calmJoy}, s.joys())
	assert.Zero(t, s.Standing(1).Score, "only right answers score")
	assert.EqualValues(t, answerPoints, s.Standing(0).Score)
}

func TestAbilityWaitsForItsRecharge(t *testing.T) {
	for c := range characters {
		s := newStage(t, onAvenue(0, 40))
		s.empower(0, c)
		s.held[0].Buttons = Ability
		s.run(int(abilities[c].lasts))
		for range abilities[c].every - abilities[c].lasts {
			assert.Equal(t, open, s.Players[0].Person.stance())
			s.run(1)
		}
		assert.Equal(t, empowered, s.Players[0].Person.stance())
	}
}
