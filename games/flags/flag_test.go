package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/parkour"
)

// steal has a player take the other team's flag to a point.
func (f *fixture) steal(p game.Player, to geom.Vec) {
	f.put(p, f.homeOf(other(f.Players[p].team())), north)
	require.True(f.t, f.carries(p))
	f.put(p, to, west)
}

func (f *fixture) capture(p game.Player) { f.steal(p, f.homeOf(f.Players[p].team())) }

func (f *fixture) news() []news { return told[news](f, newsTable.Kind, "news") }

func TestFlagIsTakenByAnEnemyAndCapturedAtTheirOwnBase(t *testing.T) {
	f := skyline(t, 2)
	f.put(ruby, f.homeOf(red), north)
	assert.Empty(t, f.news(), "not by its own team")
	f.capture(ruby)
	assert.Equal(t, []news{flagTaken, flagCaptured}, f.news())
	assert.Equal(t, game.TeamScores{1, 0}, f.TeamScores)
	assert.Equal(t, atHome, f.flagOf(blue).State)
	assert.EqualValues(t, capturePoints, f.Standing(ruby).Score)
}

func TestTakingTheFlagFromItsStandRestoresHealthAndPickingItUpDoesNot(t *testing.T) {
	f := skyline(t, 4)
	f.hurt(bea, blow{by: ruby, damage: 3})
	f.hurt(bob, blow{by: ruby, damage: 3})
	f.steal(bea, onPlaza(0))
	assert.Equal(t, maxHealth, f.health(bea))
	f.hurt(bea, blow{by: ruby, damage: maxHealth})
	assert.EqualValues(t, 1, f.Players[ruby].Tally.Of(countStops))
	f.put(bob, onPlaza(0), north)
	require.True(t, f.carries(bob))
	assert.Equal(t, maxHealth-3, f.health(bob))
}

func TestCaptureWaitsForTheOwnFlagToBeHome(t *testing.T) {
	f := skyline(t, 4)
	f.steal(bea, onPlaza(0))
	f.capture(ruby)
	assert.Zero(t, f.TeamScores)
	f.hurt(bea, blow{by: rex, damage: maxHealth})
	f.put(rex, onPlaza(0), north)
	f.run(1)
	assert.Equal(t, []news{flagTaken, flagTaken, flagDropped, flagReturned, flagCaptured}, f.news())
	assert.EqualValues(t, 1, f.Players[rex].Tally.Of(countReturns))
}

func TestDroppedFlagGoesHomeAfterTenSecondsUnlessTakenOn(t *testing.T) {
	f := skyline(t, 4)
	f.steal(bea, onPlaza(0))
	f.hurt(bea, blow{by: ruby, damage: maxHealth})
	f.run(9 * second)
	f.put(bob, onPlaza(0), north)
	f.run(2 * second)
	assert.True(t, f.carries(bob))
	f.hurt(bob, blow{by: ruby, damage: maxHealth})
	assert.Equal(t, 10*second, f.until(11*second, "home", func() bool { return f.flagOf(red).State == atHome }))
}

func TestCarrierWhoFallsOrGoesDropsTheFlagWhereTheyLastStood(t *testing.T) {
	edge := geom.V(-33, 26, 90)
	for name, end := range map[string]func(*fixture){
		"falls": func(f *fixture) { f.controls[bea].Forward = game.FullTilt; f.run(2 * second) },
		"dies over a gap": func(f *fixture) {
			f.controls[bea].Forward = game.FullTilt
			f.run(30)
			f.hurt(bea, blow{damage: maxHealth})
		},
		"leaves":       func(f *fixture) { f.Leave(bea) },
		"drops out":    func(f *fixture) { f.SetPresent(bea, false) },
		"changes team": func(f *fixture) { f.SetTeam(bea, red) },
	} {
		f := skyline(t, 2)
		f.steal(bea, edge)
		end(f)
		assert.Equal(t, dropped, f.flagOf(red).State, name)
		assert.Less(t, f.flagOf(red).At.Distance(edge), 1.5, name)
		assert.InDelta(t, 26, f.flagOf(red).At.Y, 0, name)
	}
}

func tackled(t *testing.T) *fixture {
	t.Helper()
	f := skyline(t, 4)
	f.steal(bea, onPlaza(4))
	f.put(ruby, onPlaza(0), east)
	f.tap(ruby, Tackle)
	f.until(second/2, "the tackle lands", func() bool { return f.flagOf(red).State == dropped })
	return f
}

func TestTackleFloorsACarrierAndTheFlagCannotBeSentHomeForTwoSeconds(t *testing.T) {
	f := tackled(t)
	assert.Equal(t, parkour.Floored, f.avatar(bea).Runner.Move)
	assert.Equal(t, maxHealth, f.health(bea))
	f.put(ruby, onPlaza(4), east)
	f.put(bea, onPlaza(4), east)
	assert.InDelta(t, 2*second, f.until(3*second, "home", func() bool { return f.flagOf(red).State != dropped }), 2)
	assert.Equal(t, atHome, f.flagOf(red).State, "nor can the one who lost it take it back")
}

func TestTackledCarriersTeamMateCanGrabTheFlagAtOnce(t *testing.T) {
	f := tackled(t)
	f.put(bob, onPlaza(4), east)
	assert.True(t, f.carries(bob))
}

func TestTackleMissesWhoeverIsOutOfReachOrBehind(t *testing.T) {
	for _, distance := range []float64{7, -1.25} {
		f := faceOff(t, 0, distance)
		f.tap(ruby, Tackle)
		f.run(second / 2)
		assert.Equal(t, parkour.Run, f.avatar(bea).Runner.Move)
	}
}

func TestThirdCaptureEndsTheMatchAndTheNextBeginsAfterTheResult(t *testing.T) {
	f := skyline(t, 2)
	for range 3 {
		require.False(t, f.Over())
		f.capture(bea)
	}
	assert.True(t, f.Over())
	assert.Equal(t, blue, f.TeamScores.Leader())
	f.put(ruby, f.homeOf(blue), north)
	assert.False(t, f.carries(ruby), "nothing counts while the result is up")

	assert.InDelta(t, int(game.ResultTime), f.until(20*second, "the result closes", func() bool { return f.TimeLeft == 1 }), 2)
	assert.EqualValues(t, 3, f.Players[bea].Tally.Of(countCaptures))
	assert.EqualValues(t, 1, f.Players[bea].Tally.Of(countWins))
	assert.Zero(t, f.Players[ruby].Tally.Of(countWins))
	f.run(1)
	assert.Equal(t, game.Course{Round: 1, Phase: game.Playing, TimeLeft: uint32(8 * game.Minute), Began: f.Began}, f.Course)
	assert.Contains(t, f.place.Bases[0].Spawns, f.avatar(ruby).Runner.Feet)
	assert.Zero(t, f.Standing(bea).Score)
}

func TestClockRunsOnlyWithAnOpponentAndOnlyAMatchInWhichNothingHappensIsDrawn(t *testing.T) {
	f := skyline(t, 1)
	f.run(second)
	assert.EqualValues(t, 8*game.Minute, f.TimeLeft)
	assert.True(t, f.Waiting())

	f = skyline(t, 2)
	assert.Equal(t, 720*second, f.until(730*second, "the end", func() bool { return f.Over() }))
	assert.Zero(t, f.TeamScores.Leader())
	assert.Equal(t, []call{callStart, callLastMinute, callSuddenDeath, callResult}, told[call](f, callTable.Kind, "call"))
}

func TestLeaderSetsTheCapturesAndTheMinutes(t *testing.T) {
	f := skyline(t, 0)
	f.Match = newMatch(game.Setup{Options: []int32{optionCaptures: 1, optionMinutes: 2}})
	f.Join(ruby, game.Standing{Team: red})
	f.SetPresent(ruby, true)
	assert.EqualValues(t, 2*game.Minute, f.TimeLeft)
	f.capture(ruby)
	assert.True(t, f.Over())
}

func TestFullTeamsHaveASpawnEachAndTheirChosenCharacters(t *testing.T) {
	f, spawns := skyline(t, maxPlayers), map[geom.Vec]bool{}
	f.controls[bea].Choice = 4
	f.run(1)
	for p := range game.Player(maxPlayers) {
		spawns[f.avatar(p).Runner.Feet] = true
	}
	assert.Len(t, spawns, maxPlayers)
	assert.EqualValues(t, 4, f.card(bea).Values[kinds[cardTable.Kind].Index("character")])
}
