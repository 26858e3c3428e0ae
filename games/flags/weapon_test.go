package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
)

func (f *fixture) ammo(p game.Player) *arms.Ammo {
	held := &f.avatar(p).Arms
	return held.AmmoOf(held.Weapon)
}

func (f *fixture) untilHands(p game.Player, hands arms.Hands) int {
	f.t.Helper()
	return f.until(10*second, "the hands", func() bool { return f.avatar(p).Arms.Hands == hands })
}

// pickupOf is the first of red's half.
func (f *fixture) pickupOf(item maps.Item) geom.Vec {
	for _, p := range f.place.Pickups {
		if p.Item == item {
			return p.At
		}
	}
	require.FailNow(f.t, "the map has no such pickup")
	return geom.Vec{}
}

func TestWeaponsAreTakenByJumpingUpToTheRacksAndLostOnDeath(t *testing.T) {
	f := skyline(t, 2)
	held := &f.avatar(ruby).Arms
	f.put(ruby, f.pickupOf(maps.RifleRack).Add(geom.V(0, -1.5, 1.875)), north)
	assert.Zero(t, held.Owned, "not from the roof beside the plinth")
	for rack := maps.RifleRack; rack >= maps.PlasmaRack; rack-- {
		require.True(t, f.travel(ruby, f.pickupOf(rack), lane.AnyRoute, anyButton).arrived)
		assert.EqualValues(t, rack, held.Weapon)
	}
	assert.EqualValues(t, 0b1111, held.Owned)

	f.controls[ruby] = game.Controls{}
	f.hurt(ruby, blow{by: bea, damage: maxHealth})
	assert.Equal(t, 4*second, f.until(5*second, "the respawn", func() bool { return !f.Standing(ruby).Down }))
	assert.Zero(t, held.Owned)
	assert.Equal(t, maxHealth, f.health(ruby))
	assert.Contains(t, f.place.Bases[0].Spawns, f.avatar(ruby).Runner.Feet)
}

func TestWeaponIsSwitchedOnOnceAndThenOnlyDrawn(t *testing.T) {
	f := faceOff(t, arms.Rifle, 10)
	held := &f.avatar(ruby).Arms
	held.Take(arms.Plasma)
	assert.Equal(t, arms.SwitchingOn, held.Hands)
	f.tap(ruby, Fire)
	f.untilHands(ruby, arms.Ready)
	assert.Zero(t, held.Shots, "it does not fire meanwhile")

	for _, c := range []struct {
		button game.Buttons
		want   arms.Weapon
	}{{Rifle, arms.Rifle}, {Katana, arms.Rifle}, {Next, arms.Plasma}, {Previous, arms.Rifle}, {Previous, arms.Plasma}} {
		f.tap(ruby, c.button)
		assert.Equal(t, c.want, held.Weapon)
		assert.Equal(t, arms.Drawing, held.Hands)
	}
}

func TestEachGunReloadsInItsOwnTimeWhenEmptyOrAsked(t *testing.T) {
	for gun, want := range map[arms.Weapon]struct {
		magazine, all uint16
		seconds       float64
	}{arms.Plasma: {15, 60, 1.3}, arms.Rail: {160, 480, 1.5}, arms.Rifle: {60, 240, 1.6}} {
		f := faceOff(t, gun, 10)
		ammo := f.ammo(ruby)
		assert.Equal(t, arms.Ammo{Loaded: want.magazine, Spare: want.all - want.magazine}, *ammo)
		ammo.Loaded = 0
		f.run(1)
		assert.InDelta(t, want.seconds, game.Tick(f.untilHands(ruby, arms.Ready)).Seconds(), 0.001)
		ammo.Loaded -= 3
		f.tap(ruby, Reload)
		f.untilHands(ruby, arms.Ready)
		assert.Equal(t, arms.Ammo{Loaded: want.magazine, Spare: want.all - 2*want.magazine - 3}, *ammo)

		*ammo = arms.Ammo{}
		f.hold(ruby, Fire, second)
		assert.Equal(t, maxHealth, f.health(bea), "a dry gun does nothing")
	}
}

func TestPlasmaBallTravelsAtFortyMetresASecondAndCanBeDodged(t *testing.T) {
	f := faceOff(t, arms.Plasma, 20)
	f.tap(ruby, Fire)
	assert.InDelta(t, 28, f.until(second, "the hit", func() bool { return f.health(bea) == maxHealth-1 }), 1)

	f.tap(ruby, Fire)
	f.controls[bea].Right = game.FullTilt
	f.run(second)
	assert.Equal(t, maxHealth-1, f.health(bea))
}

func TestPlasmaChargesToFiveShotsWorthInASecond(t *testing.T) {
	for ticks, extra := range map[int]int{20: 0, 45: 3, 75: 5} {
		f := faceOff(t, arms.Plasma, 10)
		f.controls[ruby].Pitch, f.controls[ruby].Buttons = 4000, Fire // the press's own ball goes high
		f.run(1)
		f.controls[ruby].Pitch = 0
		f.hold(ruby, Fire, ticks)
		f.run(second / 2)
		assert.Equal(t, maxHealth-extra, f.health(bea), "held for %d ticks", ticks)
		assert.EqualValues(t, 15-1-extra, f.ammo(ruby).Loaded)
	}
}

func TestRifleFiresFifteenASecondAndEveryTwoHitsTakeAHealth(t *testing.T) {
	f := faceOff(t, arms.Rifle, 6)
	f.hold(ruby, Fire, second)
	assert.EqualValues(t, 45, f.ammo(ruby).Loaded)
	assert.Equal(t, []int{0, 1, 0, 1, 0, 1, 0, 1, 0, 1}, told[int](f, hitTable.Kind, "damage"))
	assert.Equal(t, []cause{byRifle}, told[cause](f, killTable.Kind, "cause"))
}

func TestGunsReachOnlySoFarAndNotThroughWalls(t *testing.T) {
	for _, c := range []struct {
		gun      arms.Weapon
		distance float64
		hurts    bool
	}{{arms.Rail, 29, true}, {arms.Rail, 32, false}, {arms.Rifle, 58, true}, {arms.Rifle, 62, false}} {
		f := faceOff(t, c.gun, c.distance)
		f.controls[ruby].Pitch = -100
		f.hold(ruby, Fire, second)
		assert.Equal(t, c.hurts, f.health(bea) < maxHealth, "%+v", c)
	}
	for _, weapon := range []arms.Weapon{arms.Plasma, arms.Rail, arms.Rifle} {
		f := faceOff(t, weapon, 10)
		f.put(ruby, geom.V(-5, 17, 0), east)
		f.put(bea, geom.V(5, 17, 0), west) // behind the clock
		f.hold(ruby, Fire, second)
		f.run(second)
		assert.Equal(t, maxHealth, f.health(bea))
	}
}

func TestNothingHurtsATeamMate(t *testing.T) {
	for weapon := arms.Unarmed; weapon <= arms.Rifle; weapon++ {
		f := faceOff(t, weapon, 2)
		f.put(rex, onPlaza(1), west)
		f.hold(ruby, Fire, 5)
		f.run(second / 2)
		f.tap(ruby, Tackle)
		f.run(second / 2)
		assert.NotEmpty(t, told[game.Player](f, hitTable.Kind, "victim"), "it passes through to the enemy")
		assert.NotContains(t, told[game.Player](f, hitTable.Kind, "victim"), rex)
	}
}

func TestArcHurtsAtOnceSlowsAndLingersForThreeSeconds(t *testing.T) {
	f := faceOff(t, arms.Rail, 10)
	f.tap(ruby, Fire)
	assert.Equal(t, maxHealth-1, f.health(bea))
	f.controls[bea] = game.Controls{Forward: game.FullTilt, Buttons: Sprint, Yaw: east}
	f.run(second)
	assert.Equal(t, maxHealth-2, f.health(bea))
	assert.InDelta(t, 3, f.avatar(bea).Runner.Speed(), 0.01)
	f.run(3 * second)
	assert.Equal(t, 1, f.health(bea))
	assert.Greater(t, f.avatar(bea).Runner.Speed(), 6.0)
}

func TestHeldArcKillsAndDisintegrates(t *testing.T) {
	f := faceOff(t, arms.Rail, 10)
	f.hold(ruby, Fire, second+5)
	f.until(4*second, "the kill", func() bool { return f.Standing(bea).Down })
	assert.Equal(t, byRail, f.Players[bea].Death.Cause)
	assert.EqualValues(t, 1, f.Standing(ruby).Kills)
}

func TestRailOverheatsAfterTwoSecondsForTwoSeconds(t *testing.T) {
	f := faceOff(t, arms.Rail, 40)
	f.controls[ruby].Buttons = Fire
	f.run(1)
	assert.Equal(t, 2*second, f.untilHands(ruby, arms.Ready))
	assert.InDelta(t, 2*second, f.untilHands(ruby, arms.Arcing), 1)
}

func TestShotIsJudgedWhereItsShooterSawTheTarget(t *testing.T) {
	for lag, hits := range map[game.Moment]bool{0: false, 15: true} {
		f := faceOff(t, arms.Rifle, 5)
		f.lag, f.controls[bea].Right = lag, game.FullTilt
		f.run(14)
		f.tap(ruby, Fire)
		assert.Equal(t, hits, f.Players[bea].Grazed)
	}
}

func TestPacksGiveWhatIsNeededAndComeBack(t *testing.T) {
	f := faceOff(t, arms.Plasma, 10)
	f.arm(ruby, arms.Rail)
	f.arm(ruby, arms.Rifle)
	s := &f.Players[ruby]
	for _, item := range []maps.Item{maps.HealthPack, maps.AmmoPack, maps.CellPack} {
		f.put(ruby, f.pickupOf(item), north)
	}
	assert.Empty(t, told[int](f, takenTable.Kind, "item"), "one who needs nothing leaves them")

	s.Health, s.Avatar.Arms.Ammo = 1, [3]arms.Ammo{{Loaded: 1}, {Loaded: 1}, {Loaded: 1}}
	for _, c := range []struct {
		item        maps.Item
		gain, after int
		have        func() int
	}{
		{maps.HealthPack, 2, 20, func() int { return int(s.Health) }},
		{maps.AmmoPack, 20, 10, func() int { return int(s.Avatar.Arms.AmmoOf(arms.Plasma).Spare) }},
		{maps.CellPack, 160, 20, func() int { return int(s.Avatar.Arms.AmmoOf(arms.Rail).Spare) }},
	} {
		before := c.have()
		f.put(ruby, f.pickupOf(c.item), north)
		assert.Equal(t, before+c.gain, c.have())
		assert.Equal(t, c.after*second, f.until(30*second, "it is back", func() bool { return c.have() == before+2*c.gain }))
	}
	assert.EqualValues(t, 160, s.Avatar.Arms.AmmoOf(arms.Rifle).Spare)
}

func TestAnnouncerFollowsTakedownsAndAim(t *testing.T) {
	f := faceOff(t, arms.Plasma, 5)
	for range 7 {
		f.Players[bea].Health = maxHealth
		f.tap(ruby, Fire)
		f.run(second / 4)
	}
	for range 10 {
		f.Spawn(bea)
		f.hurt(bea, blow{by: ruby, damage: maxHealth})
	}
	f.run(1)
	assert.Equal(t, []call{callStart, callSharp, callDouble, callTriple, callFive, callTen}, told[call](f, callTable.Kind, "call"))
	last := &f.events[len(f.events)-1]
	assert.True(t, last.Reaches(ruby) && !last.Reaches(rex))
}
