package skirmish

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// using has player 0 use a reward, facing east from the first place.
func using(t *testing.T, m mode, r reward, places ...geom.Vec) *stage {
	t.Helper()
	s := newStage(t, m, places...)
	s.Players[0].Rewards = 1 << r
	s.tap(0, Radar<<r)
	return s
}

func TestStreakEarnsEachRewardInTurnAndADeathEndsItButKeepsThem(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	var held []uint8
	for range 8 {
		s.slay(0, 1, byKnife)
		held = append(held, s.Players[0].Rewards)
	}
	assert.Equal(t, []uint8{0, 0, 0b1, 0b11, 0b11, 0b111, 0b111, 0b1111}, held)
	assert.Len(t, s.told(0, kindEarned), 4)
	assert.Empty(t, s.told(1, kindEarned))

	s.slay(1, 0, byKnife)
	s.tap(0, Reward)
	status := s.shown(0, slotStatus)
	assert.Equal(t, []float64{0, 0b1111}, []float64{status["streak"], status["rewards"]}, "nor can they be used while down")
}

func TestKillsByRewardsEarnNoMore(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	s.slay(0, 1, byMortar)
	s.slay(0, 1, bySentry)
	assert.EqualValues(t, 2, s.Standing(0).Kills)
	assert.Zero(t, s.Players[0].Streak)
}

func TestRewardButtonUsesOneAtATimeAndNeverWastesOne(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0))
	playerState := &s.Players[0]
	playerState.Rewards = 1<<radarSweep | 1<<bodyArmour
	s.tap(0, Reward)
	assert.EqualValues(t, 1<<bodyArmour, playerState.Rewards)
	playerState.Rewards |= 1 << radarSweep
	s.tap(0, Reward)
	assert.EqualValues(t, 1<<radarSweep, playerState.Rewards, "a sweep is running already")
	assert.Len(t, s.told(game.Nobody, kindUsed), 2)
}

func TestRadarShowsATeamWhereEnemiesWereAtEachSweep(t *testing.T) {
	s := using(t, teamDeathmatch, radarSweep, onLane(0), geom.V(4, 0, 22), onLane(5))
	contact := func(viewer game.Player) named { return s.shown(viewer, slotContacts+1) }
	assert.InDelta(t, 4, contact(2)["x"], 0)
	assert.Nil(t, s.shown(0, 1), "the body itself stays hidden")
	assert.Nil(t, s.shown(1, slotContacts))
	assert.InDelta(t, 1, s.shown(1, slotStatus+1)["swept"], 0)

	s.put(1, geom.V(-8, 0, 22))
	s.run(game.Second)
	assert.InDelta(t, 4, contact(0)["x"], 0)
	s.run(game.Second)
	assert.InDelta(t, -8, contact(0)["x"], 0)
	s.run(radarTime)
	assert.Nil(t, contact(0))
}

func TestArmourTakesDamageFirstAndIsLostWithALife(t *testing.T) {
	s := using(t, freeForAll, bodyArmour, onLane(0), onLane(10))
	s.land(0, &blow{by: 1, damage: maxArmour + 10})
	assert.Equal(t, maxHealth-10, s.health(0))
	s.Players[0].Armour = maxArmour
	s.spawn(0)
	assert.Zero(t, s.Players[0].Armour)
}

func TestMortarWarnsThenShellsWhereItsCallerLookedButNotUnderARoof(t *testing.T) {
	open := geom.V(26, 0, -18)
	s := using(t, freeForAll, mortarStrike, onLane(0), open)
	assert.InDelta(t, 27.5, s.shown(1, slotStrikes)["x"], 0)
	s.run(strikeWarning - 5)
	assert.Equal(t, maxHealth, s.health(1))
	s.run(shellingTime + 5)
	assert.Equal(t, byMortar, s.Players[1].Death.Cause)
	assert.Len(t, s.told(1, kindBurst), strikeShells)

	indoors := geom.V(23, 0, 0.75)
	s.put(1, indoors)
	s.Players[0].Strike = strike{At: indoors, Left: uint16(shellingTime + 1)}
	s.run(1)
	assert.Equal(t, maxHealth, s.health(1))
}

func TestSentryShootsEnemiesForItsOwnerAndNobodyElse(t *testing.T) {
	s := using(t, teamDeathmatch, sentryGun, onLane(0), onLane(-12), onLane(-6))
	took := s.until(5*game.Second, func() bool { return s.avatar(1).Down })
	assert.Greater(t, took, 2*game.Second, "it has to turn, and gives a warning")
	assert.Equal(t, bySentry, s.Players[1].Death.Cause)
	assert.EqualValues(t, 1, s.Standing(0).Kills)
	assert.Equal(t, []int{maxHealth, maxHealth}, []int{s.health(0), s.health(2)})
}

func TestSentrySeesThroughNeitherWallsNorSmokeAndRunsOut(t *testing.T) {
	s := using(t, freeForAll, sentryGun, onLane(0), geom.V(6, 0, -11), onLane(18))
	for s.Players[0].Sentry.Left > 0 {
		s.Clouds[0] = cloud{At: onLane(10), Left: uint16(cloudTime / 2)}
		s.run(1)
	}
	assert.Zero(t, s.Players[0].Sentry.Shots)
	assert.InDelta(t, float64(sentryTime), float64(s.Tick), 2)
}

func TestSentryIsDestroyedByRoundsAKnifeOrBlasts(t *testing.T) {
	for name, attack := range map[string]func(*stage){
		"rounds": func(s *stage) { s.tap(1, Fire) },
		"knife":  func(s *stage) { s.tap(1, Knife) },
		"blasts": func(s *stage) { s.burst(1, fragBurst, onLane(0).Raised(grenadeRadius)); s.run(1) },
	} {
		s := using(t, freeForAll, sentryGun, onLane(0), onLane(3))
		gun := &s.Players[0].Sentry
		s.put(0, geom.V(0, 0, 22))
		for tries := 0; gun.Left > 0 && tries < 50; tries++ {
			s.Players[1].Health, s.Players[1].Armour = maxHealth, maxArmour
			s.aimAt(1, sentryBox(gun.Feet).Centre())
			attack(s)
		}
		assert.Nil(t, s.shown(1, slotSentries), name)
		assert.True(t, slices.ContainsFunc(s.told(0, kindBurst), func(b named) bool { return b["wreck"] == 1 }), name)
	}
}

func TestSentryIsNeverPlacedInsideAWall(t *testing.T) {
	for arena := range info.Maps {
		s, random := stageOf(t, setupOf(arena, freeForAll, 1), 1), geom.Random{State: 1}
		for _, node := range s.ways.Nodes() {
			s.avatar(0).Body.Feet, s.avatar(0).Yaw = node.Feet, random.Angle()
			s.placeSentry(0)
			gun := &s.Players[0].Sentry
			require.True(t, s.clear(s.avatar(0).eye(), gun.eye().Raised(node.Feet.Y-gun.Feet.Y+0.5)), "from %v", node.Feet)
			require.Zero(t, s.arena.world.Obstructs(geom.Standing(gun.eye(), 0.25, 0.1)), "from %v", node.Feet)
		}
	}
}
