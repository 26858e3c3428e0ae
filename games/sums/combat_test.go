package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestRightAnswerTakesJoyAndReplacesItsProblemAlone(t *testing.T) {
	for place, want := range []struct{ answer, joy int }{{12, 10}, {6, 12}, {42, 15}} {
		s := newDuel(t)
		before := s.players[1].Sheet.Problems
		s.shoot(0, want.answer)

		assert.Equal(t, []int{100 + want.joy, 100 - want.joy}, s.joys())
		assert.EqualValues(t, want.joy, s.Standing(0).Score)
		assert.NotEqual(t, want.answer, s.answer(1, place))
		before[place] = s.players[1].Sheet.Problems[place]
		assert.Equal(t, before, s.players[1].Sheet.Problems)
	}
}

func TestZeroIsAnAnswerAndAnEmptyBoxIsNone(t *testing.T) {
	s := newDuel(t)
	s.players[1].Sheet.Problems[subtraction] = problem{4, 4}
	s.shoot(0, -1)
	assert.Zero(t, s.players[0].Person.Last.Number)
	s.shoot(0, 0)
	assert.Equal(t, []outcome{right}, s.outcomes())
}

func TestWrongAnswerBouncesBackAndHitsAShooterWhoStays(t *testing.T) {
	s := newDuel(t)
	before := s.players[1].Sheet
	s.shoot(0, 13)
	assert.Equal(t, []outcome{wrong}, s.outcomes())
	assert.Equal(t, []int{90, 100}, s.joys())
	assert.Equal(t, before, s.players[1].Sheet)
}

func TestBounceCanBeSteppedOutOfAndHurtsNobodyElse(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, 2))
	s.fire(0, 13)
	s.until(second, "the shot bounces", func() bool { return len(s.outcomes()) > 0 })
	s.run(second / 4) // a person's time to react
	s.held[0].Right = game.FullTilt
	s.run(second / 2)
	s.held[0].Right = 0
	s.run(second)
	assert.Equal(t, []int{100, 100, 100}, s.joys())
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

func TestPasserByDoesNotTurnARightAnswerIntoAMistake(t *testing.T) {
	for name, c := range map[string]struct {
		answer int
		joys   []int
	}{
		"right for the one behind": {12, []int{110, 90, 100}},
		"right for neither":        {13, []int{90, 100, 100}},
	} {
		s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, -4))
		s.players[2].Sheet.Problems[addition] = problem{1, 1}
		s.shoot(0, c.answer)
		assert.Equal(t, c.joys, s.joys(), name)
		assert.Len(t, s.outcomes(), 1, name)
	}
}

func TestArmsAimNoFartherThanTheirSwing(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(-3, -5.25), onAvenue(-3, 0))
	s.held[0].Pitch = geom.QuarterTurn
	s.shoot(0, 12)
	assert.Equal(t, []int{110, 90, 100}, s.joys())
}

func TestOnePressIsOneShotAndAnEarlyOneKeepsItsAnswer(t *testing.T) {
	s := newDuel(t)
	s.held[0] = game.Controls{Buttons: Shoot, Choice: Choice(12, Scientist)}
	s.run(2 * second)
	assert.Len(t, s.outcomes(), 1)

	s.press(0, 0)
	s.fire(0, 6)
	s.run(1)
	s.fire(0, 42)
	s.held[0].Choice = Choice(1, Scientist)
	assert.EqualValues(t, 6, s.players[0].Person.Last.Answer, "it is reloading")
	s.run(2 * second)
	assert.Equal(t, []outcome{right, right, right}, s.outcomes())
}

func TestShotIsJudgedWhereItsShooterSawTheTarget(t *testing.T) {
	for lag, joy := range map[game.Moment]int{0: 100, 18: 90} {
		s := newStage(t, onAvenue(0, 0), onAvenue(-3, -4))
		s.lag, s.held[1].Right = lag, game.FullTilt
		s.until(second, "the target has crossed", func() bool { return s.players[1].feet().X > 1 })
		s.shoot(0, 12)
		assert.Equal(t, joy, s.joys()[1], "seen %v ticks behind", lag)
	}
}

func TestAnswerToAProblemThatHasJustGone(t *testing.T) {
	for name, c := range map[string]struct {
		after int
		lag   game.Moment
		want  outcome
		joy   int
	}{
		"counts while its shooter still sees it": {after: 10, lag: 15, want: right, joy: 110},
		"costs nothing for a while":              {after: second, lag: 15, want: late, joy: 100},
		"is wrong in the end":                    {after: 3 * second, want: wrong, joy: 90},
	} {
		s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, -16))
		s.lag, s.held[2].Yaw = c.lag, geom.HalfTurn
		s.fire(0, 12)
		s.run(c.after)
		s.shoot(2, 12)
		assert.Equal(t, []outcome{right, c.want}, s.outcomes(), name)
		assert.Equal(t, c.joy, s.joys()[2], name)
	}
}

func TestShooterCannotScoreOneProblemTwice(t *testing.T) {
	var s sheet
	l := lessonOf(setupWith(nil))
	s.Problems = [problemsEach]problem{{7, 5}, {9, 3}, {6, 7}}
	s.replace(0, problem{1, 1}, 4, 100)
	o, _, _ := s.judge(&l, 12, 4, 90)
	assert.Equal(t, late, o)
}

func TestJoyHasACeilingButTheScoreStillRises(t *testing.T) {
	s := newDuel(t)
	s.players[0].Joy = 195
	s.shoot(0, 42)
	assert.Equal(t, []int{200, 85}, s.joys())
	assert.EqualValues(t, 15, s.Standing(0).Score)
}

func TestAtNoJoyAPlayerIsOutUntilTheyAskToPlayAgain(t *testing.T) {
	s := newDuel(t)
	s.players[1].Joy, s.players[1].Tally.Score = 4, 70
	s.fire(0, 12)
	s.until(second, "the target is out", func() bool { return s.Standing(1).Down })
	assert.Equal(t, []int{104, 0}, s.joys())
	assert.EqualValues(t, 1, s.Standing(0).Kills)

	feet := s.players[1].feet()
	s.held[1] = game.Controls{Forward: game.FullTilt, Yaw: geom.HalfTurn}
	s.press(1, Again)
	s.shoot(1, 12)
	s.shoot(0, 6)
	require.True(t, s.Standing(1).Down, "the first press was too soon")
	assert.Equal(t, feet, s.players[1].feet())
	assert.Len(t, s.outcomes(), 1, "one who is out neither shoots nor is hit")

	s.held[1].Choice = Choice(-1, Therapist)
	s.press(1, Again)
	assert.Equal(t, game.Standing{Score: 70, Deaths: 1, Color: colors[1]}, s.Standing(1))
	assert.Equal(t, 100, s.joys()[1])
	assert.Equal(t, Therapist, s.players[1].Person.Character)
}

func TestOwnBounceCanPutAPlayerOutAndIsNobodysKill(t *testing.T) {
	s := newDuel(t)
	s.players[0].Joy = 10
	s.shoot(0, 13)
	assert.True(t, s.Standing(0).Down)
	assert.Zero(t, s.Standing(0).Kills+s.Standing(1).Kills)
}

func TestGuardLetsShotsThroughUntilItsPlayerMovesOrShoots(t *testing.T) {
	for name, c := range map[string]struct {
		controls game.Controls
		lasts    int
	}{
		"still":    {game.Controls{}, 15 * second},
		"moving":   {game.Controls{Right: 5}, 2*second + 1},
		"shooting": {game.Controls{Buttons: Shoot, Choice: Choice(1, Scientist)}, 1},
		"ability":  {game.Controls{Buttons: Ability}, 1},
	} {
		s := newDuel(t)
		s.players[1].Person.Guard, s.held[1] = guardTime, c.controls
		s.run(c.lasts - 1)
		assert.Equal(t, guarded, s.players[1].Person.stance(), name)
		s.run(1)
		assert.NotEqual(t, guarded, s.players[1].Person.stance(), name)
	}
	s := newDuel(t)
	s.players[1].Person.Guard = guardTime
	s.shoot(0, 12)
	assert.Empty(t, s.outcomes())
}

func TestCharacterCannotChangeInMidFight(t *testing.T) {
	s := newDuel(t)
	s.players[1].Person.Guard = guardTime
	s.held[0].Choice, s.held[1].Choice = Choice(-1, Artist), Choice(-1, Artist)
	s.run(1)
	assert.Equal(t, []Character{Scientist, Artist}, []Character{s.players[0].Person.Character, s.players[1].Person.Character})
}

func TestDroppingOutIsNoEscapeFromABounce(t *testing.T) {
	s := newDuel(t)
	s.fire(0, 13)
	s.until(second, "the shot bounces", func() bool { return len(s.outcomes()) > 0 })
	s.SetPresent(0, false)
	s.run(second)
	s.SetPresent(0, true)
	s.run(second)
	assert.Equal(t, []int{90, 100}, s.joys())
}

func TestEventsReachOnlyThoseWhomTheyName(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(2, 0))
	s.shoot(0, 12)
	reached := map[game.Kind][]game.Player{}
	for _, e := range s.events {
		for p := game.Nobody; p < 3; p++ {
			if s.Reaches(p, &e) {
				reached[e.Kind] = append(reached[e.Kind], p)
			}
		}
	}
	assert.Equal(t, map[game.Kind][]game.Player{kindJudged: {0}, kindTaken: {0, 1}}, reached)
}
