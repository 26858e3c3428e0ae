package skirmish

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

// faceOff has player 0 aim this weapon at player 1, who faces them from a distance.
func faceOff(t *testing.T, w weapon, distance float64) *stage {
	t.Helper()
	s := newStage(t, freeForAll, onLane(-20), onLane(distance-20))
	s.arm(0, w)
	s.controls[1].Yaw = westwards
	return s
}

func TestHitBoxesHaveZonesAndFollowTheStance(t *testing.T) {
	for _, c := range []struct {
		name          string
		holds         game.Buttons
		height, aside float64
		want          struck
	}{
		{"head", 0, 1.5, 0, struckHead},
		{"chest", 0, 1, 0, struckBody},
		{"arm", 0, 1, 0.31, struckLimb},
		{"leg", 0, 0.4, 0, struckLimb},
		{"beside the head, within the box that moves", 0, 1.5, 0.3, struckNothing},
		{"over a crouch", Crouch, 1.5, 0, struckNothing},
		{"crouched head", Crouch, 1, 0, struckHead},
		{"crouched chest", Crouch, 0.55, 0, struckBody},
	} {
		s := faceOff(t, weaponOf(sniper, 0), 20)
		s.controls[1].Buttons = c.holds
		s.snipe(0, onLane(0).Add(geom.V(0, c.height, c.aside)))
		got := struckNothing
		for _, hit := range s.told(0, hitTable.Kind) {
			got = struck(hit["struck"])
		}
		assert.Equal(t, c.want, got, c.name)
	}
}

func TestSlidersLegsReachOutTheWayTheyFace(t *testing.T) {
	meets := func(st stance, yaw geom.Angle) bool {
		trace := combat.Trace{Ray: geom.Ray{From: geom.V(0.65, 0.2, 5), Along: geom.Z.Vec(-1)}, Slot: combat.NoSlot}
		trace.Distance = 10
		offerFigure(&trace, 0, &combat.Sample{Yaw: yaw, Crouch: 1, Stance: uint8(st)})
		return trace.Slot == 0
	}
	assert.True(t, meets(stanceSlide, eastwards))
	assert.False(t, meets(stanceSlide, westwards))
	assert.False(t, meets(stanceGround, eastwards))
}

func TestDamageGoesByZoneAndFallsWithRange(t *testing.T) {
	damage := func(distance, height float64) int {
		s := faceOff(t, weaponOf(rifle, 0), distance)
		s.snipe(0, s.avatar(1).Body.Feet.Raised(height))
		return maxHealth - s.health(1)
	}
	assert.Equal(t, []int{35, 26, 22}, []int{damage(10, 1.5), damage(10, 1), damage(10, 0.4)})
	assert.Equal(t, []int{26, 23, 19}, []int{damage(16, 1), damage(25, 1), damage(36, 1)})
}

func TestShotgunsPelletsAreOneBlowAndDoNotCarry(t *testing.T) {
	near, far := faceOff(t, weaponOf(shotgun, 0), 4), faceOff(t, weaponOf(shotgun, 0), 27)
	for _, s := range []*stage{near, far} {
		s.snipe(0, s.avatar(1).chest())
	}
	require.Len(t, near.told(0, hitTable.Kind), 1)
	assert.True(t, near.avatar(1).Down)
	assert.Empty(t, far.told(0, hitTable.Kind))
}

func TestLowCoverHidesSomeoneWhoCrouches(t *testing.T) {
	for holds, hits := range map[game.Buttons]int{0: 1, Crouch: 0} {
		s := newStage(t, freeForAll, onLane(0), onLane(24.25))
		s.controls[1].Buttons = holds
		s.run(crouchTicks)
		s.snipe(0, s.avatar(1).eye().Raised(0.1))
		assert.Len(t, s.told(0, hitTable.Kind), hits)
	}
}

func TestRoundsPassThroughTeamMates(t *testing.T) {
	s := newStage(t, teamDeathmatch, onLane(0), onLane(10), onLane(5))
	s.snipe(0, onLane(10).Raised(1))
	assert.Equal(t, maxHealth, s.health(2))
	assert.Less(t, s.health(1), maxHealth)
}

func TestOnlyTheTwoConcernedHearOfAHitAndEveryoneOfAKill(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10), onLane(-10))
	s.arm(0, weaponOf(sniper, 0))
	s.snipe(0, s.avatar(1).eye())
	for viewer, want := range map[game.Player][2]int{0: {1, 0}, 1: {0, 1}, 2: {0, 0}, game.Nobody: {0, 0}} {
		assert.Equal(t, want, [2]int{len(s.told(viewer, hitTable.Kind)), len(s.told(viewer, hurtTable.Kind))})
		assert.Equal(t, []named{{"victim": 1, "killer": 0, "cause": sniper, "headshot": 1, "streak": 1}}, s.told(viewer, killTable.Kind))
	}
	assert.InDelta(t, westwards.Radians(), s.told(1, hurtTable.Kind)[0]["bearing"], 0.1)
	assert.Subset(t, gametest.Counted(Game{}, s, 0), map[string]int32{"shots": 1, "hits": 1, "kills": 1, "headshots": 1, "damage": 100, "bestRange": 10})
	assert.Subset(t, gametest.Counted(Game{}, s, 1), map[string]int32{"deaths": 1})
}

func TestHealthComesBackAfterAWhileUnhurt(t *testing.T) {
	s := faceOff(t, weaponOf(revolver, 0), 5)
	s.snipe(0, s.avatar(1).chest())
	s.run(healDelay - 5)
	assert.Equal(t, 48, s.health(1))
	s.run(game.Second)
	assert.Equal(t, maxHealth, s.health(1))
}

func TestKnifeKillsAtOneStrokeEvenThroughArmour(t *testing.T) {
	s := faceOff(t, weaponOf(rifle, 0), 1.75)
	s.Players[1].Armour, s.controls[1].Buttons = maxArmour, Crouch
	s.run(crouchTicks)
	s.tap(0, Knife)
	require.True(t, s.avatar(1).Down)
	assert.Equal(t, byKnife, s.Players[1].Death.Cause)
}

func TestKnifeNeedsItsVictimNearAheadAndInTheOpen(t *testing.T) {
	for why, places := range map[string][]geom.Vec{
		"too far":        {onLane(0), onLane(2.5)},
		"behind":         {onLane(0), onLane(-1)},
		"through a wall": {geom.V(19.25, 0, 21.5), geom.V(20.5, 0, 21.5)},
	} {
		s := newStage(t, freeForAll, places...)
		s.tap(0, Knife)
		assert.Equal(t, maxHealth, s.health(1), why)
		s.tap(0, Fire)
		assert.Zero(t, s.avatar(0).Shots, "a miss leaves the hands busy")
	}
}

func TestShieldAfterASpawnEndsWithTimeOrAnAttack(t *testing.T) {
	s := faceOff(t, weaponOf(rifle, 0), 10)
	s.Players[0].Shield, s.Players[1].Shield = uint16(shieldTime), uint16(shieldTime)
	s.snipe(0, s.avatar(1).chest())
	assert.Equal(t, maxHealth, s.health(1))
	assert.Zero(t, s.Players[0].Shield)
	s.run(shieldTime)
	s.snipe(0, s.avatar(1).chest())
	assert.Less(t, s.health(1), maxHealth)
}

func TestFreshLifeTakesHalfDamageEvenAfterAnAttackButNotFromAKnife(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	s.spawnAt(1, onLane(10))
	s.run(swapTime)
	s.tap(1, Fire)
	s.land(1, &blow{by: 0, damage: 40})
	assert.Equal(t, maxHealth-20, s.health(1))
	s.run(freshTime - swapTime)
	s.land(1, &blow{by: 0, damage: 40})
	assert.Equal(t, maxHealth-60, s.health(1))

	s.spawnAt(1, onLane(1))
	s.Players[1].Shield = 0
	s.tap(0, Knife)
	assert.True(t, s.avatar(1).Down)
}
