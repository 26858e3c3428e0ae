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
	for m, goal := range map[mode]int{freeForAll: 25, teamDeathmatch: 50, duel: 15} {
		s := newStage(t, m, onLane(0), onLane(10))
		s.slay(0, 1, byKnife)
		for range goal {
			require.False(t, s.Over())
			s.slay(1, 0, byKnife)
		}
		want := named{
			"mode": float64(m), "round": 0, "over": 1, "waiting": 0, "seconds": 12, "goal": float64(goal),
			"first": float64(goal), "second": 1, "leader": 1, "leadingTeam": 0,
		}
		if m == teamDeathmatch {
			want["first"], want["second"], want["leader"], want["leadingTeam"] = 1, float64(goal), -1, 2
		}
		assert.Equal(t, want, s.shown(game.Nobody, slotContest))

		s.slay(0, 1, byKnife)
		assert.Equal(t, maxHealth, s.health(1), "nothing hurts on the end screen")
		s.until(game.ResultTime, func() bool { return s.Closing() })
		assert.Equal(t, m == duel, s.Standing(0).Yields)
		assert.False(t, s.Standing(1).Yields)
		assert.EqualValues(t, 1, s.Players[1].Tally.Of(countWins))
		s.run(1)
		contest := s.shown(0, slotContest)
		assert.Equal(t, []float64{1, 0, 600, 0}, []float64{contest["round"], contest["over"], contest["seconds"], contest["first"]})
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
