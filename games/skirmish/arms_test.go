package skirmish

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func armed(t *testing.T, w weapon) *stage {
	t.Helper()
	s := newStage(t, freeForAll, onLane(0))
	s.arm(0, w)
	return s
}

func TestAutomaticFiresWhileHeldAndAnyOtherGunOnceAPull(t *testing.T) {
	for index := range guns {
		s, g := armed(t, weaponOf(index, 0)), &guns[index]
		s.controls[0].Buttons = Fire
		s.run(game.Tick(g.interval)*4 + 1)
		want := 1
		if g.automatic {
			want = 5
		}
		assert.Equal(t, want, int(g.magazine-s.avatar(0).Ammo[s.avatar(0).Drawn]), g.name)
	}
}

func TestClickThatComesALittleEarlyFiresWhenTheGunIsReady(t *testing.T) {
	s := armed(t, weaponOf(revolver, 0))
	s.tap(0, Fire)
	s.tap(0, Fire)
	s.run(game.Tick(guns[revolver].interval) - 8)
	s.tap(0, Fire)
	assert.EqualValues(t, 1, s.avatar(0).Shots)
	s.run(game.Second)
	assert.EqualValues(t, 2, s.avatar(0).Shots, "the click that came far too early is dropped")
}

func TestEmptyGunReloadsByItselfInItsOwnTime(t *testing.T) {
	for _, w := range [...]weapon{weaponOf(smg, 0), weaponOf(lmg, largeMagazine)} {
		s, g := armed(t, w), w.gun()
		a := s.avatar(0)
		s.controls[0].Buttons = Fire
		s.until(20*game.Second, func() bool { return a.Hands == handsReloading })
		assert.EqualValues(t, g.magazine, a.Shots)
		s.controls[0].Buttons = 0
		assert.EqualValues(t, g.reload, s.until(10*game.Second, func() bool { return a.Ammo[primary] == g.magazine }))
	}
}

func TestSwapBreaksOffAReloadAndDoesNotWorkABolt(t *testing.T) {
	s := armed(t, weaponOf(sniper, 0))
	a := s.avatar(0)
	s.tap(0, Fire)
	s.tap(0, Reload)
	require.Equal(t, handsReloading, a.Hands)
	s.tap(0, Swap)
	assert.Equal(t, pistol, a.weapon().index())
	s.tap(0, Swap)
	s.run(swapTime)
	s.tap(0, Fire)
	assert.Equal(t, guns[sniper].magazine-1, a.Ammo[primary])
}

func TestRecoilTurnsTheAimThatRoundsFollowAndThenSettles(t *testing.T) {
	s := armed(t, weaponOf(rifle, 0))
	a := s.avatar(0)
	s.controls[0].Buttons = Fire | Sights
	s.run(game.Second)
	g := a.weapon().gun()
	next := a.salvo(s.arena, &g)
	assert.Zero(t, a.Pitch)
	assert.InDelta(t, 0.045, next.pellet(0, 1).Along.Y, 0.015)
	assert.InDelta(t, 0.045, s.shown(game.Nobody, 0)["pitch"], 0.02, "others see it too")

	s.controls[0].Buttons = 0
	s.until(game.Second, func() bool { return a.RecoilPitch == 0 && a.RecoilYaw == 0 })
}

func TestSpreadNarrowsThroughTheSightsAndACrouchAndWidensOnTheMove(t *testing.T) {
	spread := func(c game.Controls, ticks game.Tick) float64 {
		s := armed(t, weaponOf(rifle, 0))
		s.controls[0] = c
		s.run(ticks)
		return s.avatar(0).spread(&guns[rifle])
	}
	aim := game.Tick(guns[rifle].aim)
	assert.IsIncreasing(t, []float64{
		spread(game.Controls{Buttons: Sights}, aim), spread(game.Controls{Buttons: Sights}, aim-1),
		spread(game.Controls{Buttons: Crouch}, aim), spread(game.Controls{}, aim), spread(running(0), aim), spread(running(Jump), aim),
	})
}

func TestPelletsFillTheirConeAndDifferWithTheShotsNumber(t *testing.T) {
	var mean geom.Vec
	widest := 0.0
	for shot := range uint64(500) {
		v, next := salvo{yaw: 5000, pitch: 9000, spread: 0.05, seed: shot}, salvo{yaw: 5000, pitch: 9000, spread: 0.05, seed: shot + 1}
		require.NotEqual(t, v.pellet(0, 8), next.pellet(0, 8))
		for n := range 8 {
			off := v.pellet(n, 8).Along.Sub(v.line().Along)
			mean, widest = mean.Add(off.Scale(1.0/4000)), max(widest, off.Len())
		}
	}
	assert.InDelta(t, 0.0495, widest, 0.0005)
	assert.Less(t, mean.Len(), 0.001)
}

func TestEveryAttachmentGivesAndTakes(t *testing.T) {
	bare := guns[rifle]
	with := func(a attachments) gun { return weaponOf(rifle, a).gun() }
	assert.True(t, with(optic).zoom > bare.zoom && with(optic).aim > bare.aim)
	assert.True(t, with(grip).climb < bare.climb && with(grip).pace < bare.pace)
	assert.True(t, with(suppressor).suppressed && with(suppressor).near < bare.near)
	assert.True(t, with(largeMagazine).magazine == 45 && with(largeMagazine).reload > bare.reload)
}

func TestEveryBuildFitsThePredictedState(t *testing.T) {
	for index := range guns {
		for _, w := range builds(index) {
			g, a := w.gun(), avatar{}
			a.equip(loadoutWith(w))
			a.Busy, a.Aim, a.Cooldown[w.holster()] = g.reload, g.aim, g.interval
			snapped := a
			avatarTable.Snap(&snapped)
			assert.Equal(t, a, snapped, g.name)
		}
	}
}

func TestStoredLoadoutsKeepTheirMeaning(t *testing.T) {
	assert.Equal(t, [...]loadout{17048, 21169, 1858, 795, 25220}, presets)
	for _, l := range presets {
		assert.True(t, l.possible())
	}
}

func TestLoadoutChangesAtOnceEarlyInALifeAndOtherwiseInTheNext(t *testing.T) {
	s := newStage(t, freeForAll, onLane(0), onLane(10))
	a := s.avatar(0)
	choose := func(l loadout) loadout {
		s.controls[0].Choice = uint16(l)
		s.run(swapTime + 1)
		return a.Loadout
	}
	assert.Equal(t, presets[smg], choose(presets[smg]))
	s.controls[0].Pitch = maxPitch
	s.tap(0, Fire)
	assert.Equal(t, presets[smg], choose(presets[lmg]), "not once it has been used")

	s.slay(1, 0, byKnife)
	s.until(5*game.Second, s.Players[0].standing)
	assert.Equal(t, presets[lmg], a.Loadout)
	s.run(refitTime)
	assert.Equal(t, presets[lmg], choose(presets[sniper]), "nor late in a life")
}
