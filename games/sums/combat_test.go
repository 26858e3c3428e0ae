package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestRightAnswerScoresAndTakesJoyFromWhoeverItHits(t *testing.T) {
	s := newDuel(t)
	s.shoot(0, 12)
	assert.Equal(t, []int{110, 90}, s.joys())
	assert.EqualValues(t, 30, s.Standing(0).Score)
	assert.NotEqual(t, 12, s.answer(0))
	assert.Equal(t, 12, s.answer(1), "the target's own problem stays")
}

func TestWrongAnswerIsSeenByNobodyElse(t *testing.T) {
	s := newDuel(t)
	before, _ := s.Players[0].personAndStatus()
	s.shoot(0, 13)
	after, _ := s.Players[0].personAndStatus()
	assert.Equal(t, before, after)
	assert.Empty(t, s.events)
	for _, viewer := range []game.Player{1, game.Nobody} {
		assert.Equal(t, game.Hidden, s.Priority(viewer, s.slots.status(0)))
	}
	assert.Zero(t, info.ScoreboardFigures)
}

func TestShotStopsAtTheFirstPersonAWallOrItsRange(t *testing.T) {
	planter, fountain := geom.V(9, 0, 9), geom.Vec{}
	for name, c := range map[string]struct {
		spots []geom.Vec
		joys  []int
	}{
		"the first of two": {[]geom.Vec{onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, -4)}, []int{110, 100, 90}},
		"out of range":     {[]geom.Vec{onAvenue(0, 0), onAvenue(0, -12.5)}, []int{100, 100}},
		"wide":             {[]geom.Vec{onAvenue(0, 0), onAvenue(1.25, -6)}, []int{100, 100}},
		"at one's back":    {[]geom.Vec{onAvenue(0, 0), onAvenue(0, 0.5)}, []int{100, 100}},
		"behind a planter": {[]geom.Vec{planter.Add(geom.V(0, 0, 3)), planter.Add(geom.V(0, 0, -3))}, []int{100, 100}},
		"over the water":   {[]geom.Vec{fountain.Add(geom.V(0, 0, 4)), fountain.Add(geom.V(0, 0, -4))}, []int{110, 90}},
	} {
		s := newStage(t, c.spots...)
		s.shoot(0, 12)
		assert.Equal(t, c.joys, s.joys(), name)
	}
}

func TestArmsAimNoFartherThanTheirSwing(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(-3, -5.25), onAvenue(-3, 0))
	s.held[0].Pitch = geom.QuarterTurn
	s.shoot(0, 12)
	assert.Equal(t, []int{110, 90, 100}, s.joys())
}

func TestShotIsJudgedWhereItsShooterSawTheTarget(t *testing.T) {
	for lag, joy := range map[game.Moment]int{0: 100, 18: 90} {
		s := newStage(t, onAvenue(0, 0), onAvenue(-3, -4))
		s.lag, s.held[1].Right = lag, game.FullTilt
		s.until(second, "the target has crossed", func() bool { return s.Players[1].feet().X > 1 })
		s.shoot(0, 12)
		assert.Equal(t, joy, s.joys()[1], "seen %v ticks behind", lag)
	}
}

func TestJoyHasACeilingButTheScoreStillRises(t *testing.T) {
	s := newDuel(t)
	s.Players[0].Joy = 195
	s.solve(0)
	assert.Equal(t, []int{200, 90}, s.joys())
	assert.EqualValues(t, 30, s.Standing(0).Score)
}

func TestAtNoJoyAPlayerIsOutUntilTheyAskToPlayAgain(t *testing.T) {
	s := newDuel(t)
	s.Players[1].Joy, s.Players[1].Score = 4, 70
	s.fire(0, 12)
	s.until(second, "the target is out", func() bool { return s.Standing(1).Down })
	assert.Equal(t, []int{110, 0}, s.joys())
	assert.EqualValues(t, 1, s.Standing(0).Kills)

	feet := s.Players[1].feet()
	s.held[1] = game.Controls{Forward: game.FullTilt, Yaw: geom.HalfTurn}
	s.press(1, Again)
	s.shoot(1, 12)
	s.solve(0)
	require.True(t, s.Standing(1).Down, "the first press was too soon")
	assert.Equal(t, feet, s.Players[1].feet())
	assert.Len(t, s.outcomes(), 1, "one who is out neither shoots nor is hit")

	s.held[1].Choice = Choice(-1, Therapist)
	s.press(1, Again)
	assert.Equal(t, game.Standing{Human: true, Score: 70, Deaths: 1, Color: colors[1]}, s.Standing(1))
	assert.Equal(t, 100, s.joys()[1])
	assert.Equal(t, Therapist, s.Players[1].Person.Character)
}

func TestPlayerWhoIsOutComesBackUnaskedAndCannotSoonBePutOutAgain(t *testing.T) {
	s := newDuel(t)
	s.Players[1].Joy = 4
	s.solve(0)
	s.until(int(outTime), "the player is back", func() bool { return !s.Standing(1).Down })
	for wait, down := range []bool{false, true} {
		s.run(wait * int(sparedTime))
		target := &s.Players[1]
		target.Person.Body.Feet, target.Person.Guard, target.Joy = onAvenue(0, -8), false, 4
		s.run(second)
		s.solve(0)
		assert.Equal(t, down, s.Standing(1).Down)
	}
}

func TestGuardLastsUntilARightAnswerAndCostsTheShooterNothing(t *testing.T) {
	s := newDuel(t)
	s.Players[1].Person.Guard = true
	s.held[1].Right = 5
	s.press(1, Ability)
	s.held[1].Right = 0
	s.slip(1)
	s.run(60 * second)
	s.solve(0)
	assert.Equal(t, []int{110, 100}, s.joys())
	assert.EqualValues(t, 30, s.Standing(0).Score)

	s.solve(1)
	s.solve(0)
	assert.Equal(t, []int{120, 90}, s.joys())
}

func TestSlowPlayerLosesOnlySoMuchBetweenAnswers(t *testing.T) {
	s := newDuel(t)
	for range 5 {
		s.solve(0)
	}
	assert.Equal(t, startJoy-mercyJoy, s.joys()[1])
	s.solve(1)
	s.solve(0)
	assert.Equal(t, startJoy-mercyJoy-stake, s.joys()[1])
}

func TestCharacterCannotChangeInMidFight(t *testing.T) {
	s := newDuel(t)
	s.Players[1].Person.Guard = true
	s.held[0].Choice, s.held[1].Choice = Choice(-1, Artist), Choice(-1, Artist)
	s.run(1)
	assert.Equal(t, []Character{Scientist, Artist}, []Character{s.Players[0].Person.Character, s.Players[1].Person.Character})
}

func TestEventsReachOnlyThoseWhomTheyName(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(2, 0))
	s.shoot(0, 12)
	reached := map[game.Kind][]game.Player{}
	for _, e := range s.events {
		for p := game.Nobody; p < 3; p++ {
			if e.Reaches(p) {
				reached[e.Kind] = append(reached[e.Kind], p)
			}
		}
	}
	assert.Equal(t, map[game.Kind][]game.Player{judgedTable.Kind: {0}, takenTable.Kind: {0, 1}}, reached)
}
