package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestBotsAloneClearThreeLevelsAndNoneIsStuckForTenSeconds(t *testing.T) {
	var slowest, stillest game.Tick
	for seed := range sweep(3, 20) {
		s := botStage(t, info.DefaultSetup(seed), info.DefaultBots)
		// A bot is stuck for as long as it stays within two metres of one spot.
		var spots [maxPlayers]geom.Vec
		var since [maxPlayers]game.Tick
		slowest = max(slowest, s.until(5*60*game.Second, func() bool {
			for p := range s.skills {
				if feet := s.playerFeet(p); feet.Distance(spots[p]) > 2 {
					spots[p], since[p] = feet, s.Tick
				}
				stillest = max(stillest, s.Tick-since[p])
			}
			return s.Level.Number > 3
		}))
		require.Less(t, stillest, 10*game.Second, "seed %d", seed)
	}
	t.Logf("slowest three levels %.0f s; longest on one spot %.1f s", slowest.Seconds(), stillest.Seconds())
}

func TestLoneBotOfTheLeastSkillClearsALevel(t *testing.T) {
	s := botStage(t, options{wanderers: 3, targets: 5}.setup(1), 1)
	s.skills[ana] = 0
	s.until(5*60*game.Second, func() bool { return s.Level.NextIn > 0 })
}

// secondsToWin is the mean time that a bot takes to put down a player who
// sidesteps in the open and never fires.
func secondsToWin(t *testing.T, skill int) float64 {
	t.Helper()
	const duels = 30
	s, total := newStage(t, options{}, 2), game.Tick(0)
	s.skills[ben] = skill
	for range duels {
		s.put(ana, geom.V(-5, 0, 0))
		s.put(ben, geom.V(5, 0, 0))
		s.Players[ben].Avatar.Yaw, s.Players[ana].Bubble, s.Players[ana].Fresh = geom.QuarterTurn, 0, 0
		total += s.until(5*60*game.Second, func() bool {
			s.held[ana].Forward = int8(s.Tick/50%2*254 - 127)
			return s.Standing(ana).Down
		})
		s.run(downTime)
	}
	return total.Seconds() / duels
}

func TestSkillDecidesHowSoonABotWinsAndTheDefaultLeavesANewcomerTime(t *testing.T) {
	low, usual, high := secondsToWin(t, 2), secondsToWin(t, 4), secondsToWin(t, game.MaxSkill)
	t.Logf("skill 2: %.1f s, 4: %.1f s, 7: %.1f s", low, usual, high)
	// One who lands a round in five needs 50 rounds and a reload: a little over 8 s.
	assert.Greater(t, usual, 9.0)
	assert.Greater(t, low, usual)
	assert.Less(t, high, 5.0)
}

func TestBotNeedsTimeToReactAndCannotSnapRound(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.skills[ben] = 4
	s.put(ana, geom.V(0, 0, 4)) // behind it, within earshot
	yaw := s.Players[ben].Avatar.Yaw
	took := s.until(3*game.Second, func() bool {
		require.Less(t, (s.Players[ben].Avatar.Yaw - yaw).Size(), 0.08)
		yaw = s.Players[ben].Avatar.Yaw
		return s.Players[ben].Tally.Of(countShots) > 0
	})
	assert.Greater(t, took, game.Second/2)
}

func TestBotsSpareANewArrivalAndDoNotAllPileOnOnePlayer(t *testing.T) {
	s := stageOf(t, options{}.setup(1), 7)
	most := 0
	for tick := range 12 * game.Second {
		s.put(ana, geom.Vec{})
		s.Players[ana].Health = maxHealth
		for p := ben; p < 7; p++ {
			s.skills[p], s.Players[p].Bubble = 4, 2 // so that they have no eyes for each other
			s.put(p, geom.Heading(geom.Angle(p)*10000).Scale(4))
		}
		s.run(1)
		gang := count(s.Players[ben:7], func(s *playerState) bool { return s.Bot.Focus == int16(ana) })
		require.False(t, gang > 0 && tick < 6*game.Second-1)
		most = max(most, gang)
	}
	assert.Equal(t, 2, most)
}

func TestBotLeavesAlonePlayersItCannotHurt(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.skills[ben] = game.MaxSkill
	s.Command(ana, commandMode, int32(pve))
	s.run(10 * game.Second)
	assert.Zero(t, s.Players[ben].Tally.Of(countShots))
}

func TestBotFetchesHealthWhenHurtAndPerksNearbyAndReloadsInPeace(t *testing.T) {
	s := newStage(t, options{}, 1)
	s.skills[ana] = 4
	s.Players[ana].Health, s.Players[ana].Avatar.Ammo = 2, 5
	s.until(8*game.Second, func() bool { return s.Players[ana].Health == maxHealth })

	s.put(ana, geom.V(-6, 0, 0))
	s.loosen(doubleJump, geom.V(5.5, 0, 5.5), perkLife)
	s.until(6*game.Second, func() bool { return s.Players[ana].Avatar.has(doubleJump) })
	assert.EqualValues(t, magazine, s.Players[ana].Avatar.Ammo)
}

func TestThinkingChangesNothingButTheBotsOwnMind(t *testing.T) {
	s := botStage(t, info.DefaultSetup(1), 4)
	for range 5 * game.Second {
		s.run(1)
		before, random := s.state, s.Random
		s.Think(ana, 4)
		before.Players[ana].Bot = s.Players[ana].Bot
		require.Equal(t, random, s.Random)
		if before != s.state {
			require.Equal(t, before, s.state)
		}
	}
}
