package skirmish

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

func TestEachModeEndsAtItsKillsShowsTheWinnerAndStartsAgain(t *testing.T) {
	const goal = 15
	for _, m := range []mode{freeForAll, teamDeathmatch, duel} {
		s := newStage(t, m, onLane(0), onLane(10))
		s.slay(0, 1, byKnife)
		for range goal {
			require.False(t, s.Over())
			s.slay(1, 0, byKnife)
		}
		want := named{
			"mode": float64(m), "over": 1, "waiting": 0, "warmUp": 0, "suddenDeath": 0, "seconds": 0, "goal": float64(goal),
			"first": float64(goal), "second": 1, "leader": 1, "leadingTeam": 0,
		}
		if m == teamDeathmatch {
			want["first"], want["second"], want["leader"], want["leadingTeam"] = 1, float64(goal), -1, 2
		}
		assert.Equal(t, want, s.shown(game.Nobody, slotContest))

		s.slay(0, 1, byKnife)
		assert.Equal(t, maxHealth, s.health(1), "nothing hurts on the end screen")
		s.until(game.ResultTime, func() bool { return s.TimeLeft == 1 })
		assert.Equal(t, m == duel, s.Standing(0).Yields)
		assert.False(t, s.Standing(1).Yields)
		assert.EqualValues(t, 1, s.Players[1].Tally.Of(countWins))
		s.run(1)
		contest := s.shown(0, slotContest)
		assert.Equal(t, []float64{0, 600, 0}, []float64{contest["over"], contest["seconds"], contest["first"]})
		assert.Zero(t, int(s.Standing(1).Score)+int(s.Players[1].Rewards))
		assert.Zero(t, s.Players[1].Tally.Of(countWins))
	}
}

func TestClockEndsAMatchAndWaitsForAnOpponent(t *testing.T) {
	setup := setupOf(bazaar, freeForAll, 1)
	setup.Options[optionMinutes] = 1
	s := stageOf(t, setup, 1)
	s.run(10 * game.Second)
	assert.True(t, s.Waiting())
	s.Join(1, game.Standing{})
	s.SetPresent(1, true)
	assert.False(t, s.Waiting())
	assert.Equal(t, 60*game.Second, s.until(70*game.Second, func() bool { return s.Over() }))
	assert.Equal(t, lead{Player: game.Nobody}, s.lead(), "a draw")
}

func TestKillsOptionReplacesTheModesGoal(t *testing.T) {
	setup := setupOf(harbour, duel, 1)
	setup.Options[optionKills] = 1
	s := stageOf(t, setup, 2)
	s.slay(0, 1, byKnife)
	assert.True(t, s.Over())
}

// resize has players join or leave until there are so many.
func (s *stage) resize(players int) {
	for p := range game.Player(maxPlayers) {
		if joined := s.Players[p].Joined; int(p) < players && !joined {
			s.Join(p, game.Standing{Team: uint8(1 + p%2)})
		} else if int(p) >= players && joined {
			s.Leave(p)
		}
	}
	s.run(1)
}

func TestGoalFollowsTheNumberOfPlayersUntilTheLastStretch(t *testing.T) {
	s := newStage(t, teamDeathmatch, onLane(0), onLane(10))
	s.resize(12)
	assert.Subset(t, s.shown(0, slotContest), named{"goal": 150})
	s.resize(6)
	assert.EqualValues(t, 65, s.Goal)
	s.TeamScores[0] = 40
	s.resize(2)
	assert.EqualValues(t, 45, s.Goal, "nobody wins because others leave")
	s.resize(12)
	assert.EqualValues(t, 45, s.Goal, "nor loses a win because others come")
	s.Restart()
	assert.EqualValues(t, 150, s.Goal)

	s.playTo(20)
	s.resize(4)
	assert.EqualValues(t, 20, s.Goal, "the option is the same at any size")
}

// scheduled is a match of two that the room has given a minute.
func scheduled(t *testing.T, m mode) *stage {
	t.Helper()
	setup := setupOf(harbour, m, 1)
	setup.Length = game.Minute
	s := stageOf(t, setup, 2)
	s.Players[0].Human = true
	return s
}

func TestLevelMatchGoesToSuddenDeathWhichTheNextKillWins(t *testing.T) {
	for _, m := range []mode{freeForAll, teamDeathmatch, duel} {
		s := scheduled(t, m)
		s.slay(0, 1, byKnife)
		s.slay(1, 0, byKnife)
		s.until(game.Minute, func() bool { return s.Phase == game.Overtime })
		assert.Subset(t, s.shown(0, slotContest), named{"suddenDeath": 1, "seconds": 30})
		s.slay(1, 0, byKnife)
		require.True(t, s.Over())
		assert.Equal(t, []uint32{0, 1}, []uint32{s.Players[0].Tally.Of(countWins), s.Players[1].Tally.Of(countWins)})
	}
}

func TestNothingEndsOrRestartsAWarmUp(t *testing.T) {
	for _, m := range []mode{freeForAll, teamDeathmatch, duel} {
		s := newStage(t, m, onLane(0), onLane(10))
		s.playTo(1)
		s.WarmUp()
		s.slay(0, 1, byKnife)
		s.Leave(1)
		assert.Zero(t, s.Round)
		assert.Subset(t, s.shown(0, slotContest), named{"warmUp": 1, "over": 0, "seconds": 0, "first": 1})
		s.Start()
		s.run(game.CountdownTime)
		assert.Subset(t, s.shown(0, slotContest), named{"warmUp": 0, "seconds": 600, "first": 0})
	}
}

func TestDuelOfASetLengthEndsOnTimeWhoeverLeavesAndKeepsItsLoserWhileTheResultIsHeld(t *testing.T) {
	s := scheduled(t, duel)
	s.slay(0, 1, byKnife)
	s.run(game.Minute / 2)
	s.resize(1)
	s.resize(2)
	s.until(game.Minute/2, func() bool { return s.Over() })
	s.HoldResult()
	assert.False(t, s.Yields(1))
	s.CloseResult()
	assert.True(t, s.Yields(1))
}

func TestDuelStartsAgainWhenOneSideLeaves(t *testing.T) {
	s := newStage(t, duel, onLane(0), onLane(10))
	s.slay(0, 1, byKnife)
	s.Leave(1)
	assert.Zero(t, s.Standing(0).Kills)
}

func TestTeamKeepsTheKillsOfThoseWhoLeaveAndPaysForAssists(t *testing.T) {
	s := newStage(t, teamDeathmatch, onLane(0), onLane(10), onLane(-5))
	s.land(1, &blow{by: 2, damage: 30})
	s.slay(0, 1, byKnife)
	assert.Equal(t, []int32{pointsKill, pointsAssist}, []int32{s.Standing(0).Score, s.Standing(2).Score})
	assert.EqualValues(t, 1, s.Players[2].Tally.Of(countAssists))
	s.Leave(0)
	assert.Equal(t, lead{Player: game.Nobody, Team: 1, First: 1}, s.lead())
}

func TestChangeOfTeamIsARespawnThatCostsNoDeathAndLeavesNoSentry(t *testing.T) {
	s := using(t, teamDeathmatch, sentryGun, onLane(0))
	s.SetTeam(0, 2)
	assert.Equal(t, game.Standing{Team: 2, Down: true, Color: teamColors[1]}, s.Standing(0))
	assert.Zero(t, s.Players[0].Sentry.Left)
	s.until(downTime+1, s.Players[0].standing)
	assert.Positive(t, s.avatar(0).Body.Feet.X, "in the new team's half")
}

func TestDroppingOutBrieflyIsNoWayToHealOrMove(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	s.land(0, &blow{by: 1, damage: 70})
	s.SetPresent(0, false)
	s.run(9 * game.Second)
	s.SetPresent(0, true)
	assert.Equal(t, 30, s.health(0))
	assert.Equal(t, onLane(0), s.avatar(0).Body.Feet)
}

func TestRespawnWaitsALittleWhileEverySpotIsWatched(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	s.arena.spawns = []geom.Vec{onLane(-20), onLane(5)}
	s.slay(0, 1, byKnife)
	assert.InDelta(t, float64(downTime+longestWait), float64(s.until(10*game.Second, s.Players[1].standing)), 6)
	assert.Equal(t, onLane(-20), s.avatar(1).Body.Feet, "and then takes the furthest")
}

func TestSavedStateThatBreaksARuleIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*playerState){
		"team":    func(s *playerState) { s.Team = 3 },
		"loadout": func(s *playerState) { s.Avatar.Loadout = 0 },
		"grenade": func(s *playerState) { s.Grenades[0].Burst = shellBurst },
		"target":  func(s *playerState) { s.Sentry.Target = maxPlayers },
		"focus":   func(s *playerState) { s.Bot.Memory.Focus = slots },
		"place":   func(s *playerState) { s.Avatar.Body.Feet.X = 100 },
	} {
		s := newStage(t, teamDeathmatch, onLane(0))
		spoil(&s.Players[0])
		assert.ErrorIs(t, s.Load(s.Save(nil)), save.ErrRules, name)
	}
}
