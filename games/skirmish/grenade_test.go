package skirmish

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

func TestGrenadeBouncesOffAWallAndComesToRest(t *testing.T) {
	s := newStage(t, freeForAll, geom.V(25, 0, -19.5))
	s.tap(0, Frag)
	g := &s.Players[0].Grenades[0]
	s.until(releaseTime, func() bool { return g.Fuse > 0 })
	s.until(game.Second, func() bool { return g.Velocity.X < 0 })
	assert.InDelta(t, 28, g.At.X, 0.1)
	s.until(game.Tick(fuses[fragBurst]), func() bool { return g.Velocity == geom.Vec{} })
	assert.InDelta(t, 0, g.At.Y, 2*grenadeRadius)
	assert.GreaterOrEqual(t, g.Bounces, uint8(3))
}

func TestNoThrowEndsInsideASolidOrOffTheMap(t *testing.T) {
	for arena := range info.Maps {
		a, random := newArena(setupOf(arena, freeForAll, 1)), geom.Random{State: 1}
		for range 400 {
			eye := a.posts[random.Below(len(a.posts))].Raised(standingEye)
			g := throw(fragBurst, &salvo{eye: eye, yaw: random.Angle(), pitch: random.Angle() / 2})
			for !g.fly(a.world) {
				require.True(t, a.bounds.Contains(g.At), "from %v to %v", eye, g.At)
			}
			require.Zero(t, a.world.Obstructs(geom.Standing(g.At, 1e-6, 1e-6))&move.Shots, "from %v to %v", eye, g.At)
		}
	}
}

func TestEachLifeHasOneFragAndOneTacticalGrenade(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-20), onLane(20))
	for range 2 {
		for _, button := range [...]game.Buttons{Frag, Tactical} {
			s.tap(0, button)
			s.run(3 * game.Second)
		}
	}
	bursts := s.told(1, burstTable.Kind)
	require.Len(t, bursts, 2)
	assert.Equal(t, []burst{fragBurst, flashBurst}, []burst{burst(bursts[0]["burst"]), burst(bursts[1]["burst"])})
}

func TestBlastKillsNearbyFallsOffAndSparesTeamMates(t *testing.T) {
	s := newStage(t, teamDeathmatch, onLane(-5), onLane(2), onLane(1), onLane(4.5), onLane(-20), onLane(7))
	s.burst(0, fragBurst, onLane(0).Raised(grenadeRadius))
	assert.True(t, s.avatar(1).Down)
	assert.Equal(t, maxHealth, s.health(2))
	assert.InDelta(t, 42, s.health(3), 3)
	assert.Equal(t, maxHealth, s.health(5))
	assert.InDelta(t, 57, s.health(0), 3, "the thrower is not spared")
	assert.EqualValues(t, 1, s.Players[0].Tally.Of(countBlasts))
}

func TestFragHasAKillCamOnlyIfItsThrowerIsInView(t *testing.T) {
	for thrower, want := range map[geom.Vec]game.Tick{onLane(-10): downTime, geom.V(0, 0, 22): 0} {
		s := newStage(t, freeForAll, thrower, onLane(2))
		s.burst(0, fragBurst, onLane(1).Raised(grenadeRadius))
		assert.Equal(t, want, s.TakeHighlights()[0].Respawn)
	}
}

func TestCoverBlocksABlast(t *testing.T) {
	// Two are behind low cover, and the last is behind containers.
	s := newStage(t, freeForAll, onLane(-20), onLane(24), onLane(24), geom.V(20, 0, -12))
	s.controls[1].Buttons = Crouch
	s.run(crouchTicks)
	s.burst(0, fragBurst, geom.V(19.5, 0.5, -16.5))
	assert.Equal(t, maxHealth, s.health(1))
	assert.Less(t, s.health(2), maxHealth, "a head over the cover is in the open")
	assert.Equal(t, maxHealth, s.health(3))
}

func TestOwnFragCostsADeathAndEarnsNothing(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0))
	s.burst(0, fragBurst, onLane(0.5).Raised(grenadeRadius))
	assert.Equal(t, game.Standing{Deaths: 1, Down: true, Color: colors[0]}, s.Standing(0))
}

func TestFlashBlindsByFacingDistanceAndCover(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-21), onLane(-4), onLane(-16), onLane(4), geom.V(6, 0, -11))
	s.burst(0, flashBurst, onLane(0).Raised(1))
	blind := func(p game.Player) game.Tick { return game.Tick(s.Players[p].Blind) }
	assert.Equal(t, flashTime, blind(1))
	assert.IsDecreasing(t, []game.Tick{blind(1), blind(2), blind(3), blind(4)})
	assert.Zero(t, blind(4))
	assert.InDelta(t, 1, s.shown(1, slotStatus+1)["blind"], 0)
	s.run(flashTime)
	assert.Zero(t, s.shown(1, slotStatus+1)["blind"])
}

func TestSmokeHidesFromBotsButStopsNoRound(t *testing.T) {
	s := newStage(t, freeForAll, onLane(-10), onLane(10))
	s.burst(0, smokeBurst, onLane(0))
	s.run(cloudSwell)
	assert.InDelta(t, cloudRadius, s.shown(1, slotClouds)["radius"], 0)
	assert.False(t, s.visible(s.avatar(0).eye(), s.avatar(1).eye()))
	s.snipe(0, s.avatar(1).chest())
	assert.Less(t, s.health(1), maxHealth)
	s.run(cloudTime)
	assert.True(t, s.visible(s.avatar(0).eye(), s.avatar(1).eye()))
}
