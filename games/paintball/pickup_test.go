package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// take has a player pick a perk up off the ground.
func (s *stage) take(p game.Player, k perk) {
	s.loosen(k, s.playerFeet(p), perkLife)
	s.run(1)
}

func (s *stage) loosePerks() []fields {
	var loose []fields
	for _, p := range s.shown(game.Nobody, kindPerk) {
		if p["secret"] == 0 {
			loose = append(loose, p)
		}
	}
	return loose
}

func TestHealthPackHealsOnlyTheHurtAndIsBackInTwentyFiveSeconds(t *testing.T) {
	s := newStage(t, options{}, 2)
	packs := s.shown(ana, kindHealthPack)
	require.Len(t, packs, 2)
	s.hit(ana, ben, 7)
	s.put(ana, packs[0].point())
	s.run(1)
	assert.Empty(t, s.heard(ana, kindHealed))

	s.put(ben, packs[0].point())
	s.run(1)
	assert.EqualValues(t, 10, s.Players[ben].Health)
	s.Players[ana].Health = 1
	assert.Equal(t, 25*game.Second, s.until(2000, func() bool { return s.Players[ana].Health == 10 }))
	assert.Len(t, s.heard(ana, kindHealed), 2)
}

func TestPerkGoesToOnePlayerAndIsGoneForAll(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.put(ben, s.playerFeet(ana))
	s.take(ana, rapidFire)
	assert.Equal(t, []fields{{"x": -6, "y": 0, "z": 0, "player": 0, "perk": 0}}, s.heard(ben, kindPerkTaken))
	assert.Empty(t, s.loosePerks())
	assert.False(t, s.Players[ben].Avatar.has(rapidFire))
}

func TestEachPerkBendsItsRuleForFifteenSeconds(t *testing.T) {
	for k, c := range map[perk]struct {
		measure      func(*stage) float64
		with, normal float64
	}{
		rapidFire:  {func(s *stage) float64 { return float64(s.roundsIn(80)) }, 20, 10},
		sprinter:   {func(s *stage) float64 { return s.pace(game.Controls{Forward: 127}) }, 8.25, 5.5},
		bigClip:    {func(s *stage) float64 { return float64(s.Players[ana].Avatar.Ammo) }, 60, 30},
		doubleJump: {(*stage).leap, 2.43, 1.22},
	} {
		s := newStage(t, options{}, 1)
		s.take(ana, k)
		taken := s.Tick - 1 // the input of that tick already has it
		assert.InDelta(t, c.with, c.measure(s), 0.05, "perk %d", k)
		s.until(1000, func() bool { return !s.Players[ana].Avatar.has(k) })
		assert.Equal(t, 15*game.Second, s.Tick-taken)
		assert.InDelta(t, c.normal, c.measure(s), 0.05, "perk %d", k)
	}
}

func TestShieldStopsEveryRoundForSixSeconds(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.take(ben, shield)
	s.hit(ana, ben, int(6*game.Second-1))
	assert.EqualValues(t, 10, s.Players[ben].Health)
	s.hit(ana, ben, 1)
	assert.EqualValues(t, 9, s.Players[ben].Health)
}

func TestArenaAddsAPerkEachIntervalUpToThreeBesidesTheSecretOnes(t *testing.T) {
	s := newStage(t, options{perkSeconds: 2}, 0)
	for _, want := range []int{1, 2, 3, 3} {
		s.run(2 * game.Second)
		assert.Len(t, s.loosePerks(), want)
	}
	offered := map[float64]bool{}
	for range 20 {
		s.run(perkLife)
		for _, p := range s.loosePerks() {
			offered[p["perk"]] = true
		}
	}
	assert.Len(t, offered, int(perkKinds))
}

func TestSecretRoomKeepsAStrongPerkAndRestocksFortySecondsAfterItIsTaken(t *testing.T) {
	s := newStage(t, options{perkSeconds: 120}, 1)
	s.run(100 * game.Second)
	hidden := s.shown(ana, kindPerk)
	require.Len(t, hidden, 3)
	for _, p := range hidden {
		assert.Contains(t, []perk{rapidFire, shield}, perk(p["perk"]))
	}
	s.put(ana, hidden[0].point())
	s.run(1)
	s.put(ana, geom.Vec{})
	assert.Equal(t, 40*game.Second, s.until(3000, func() bool { return s.Pickups[0].Waiting }))
}

func TestOneThingInSevenDropsAWeakPerkForTwelveSeconds(t *testing.T) {
	s := newStage(t, options{perkSeconds: 120}, 1)
	const broken = 700
	drops := 0
	for range broken {
		clear(s.Pickups[secretRooms:])
		s.Targets[0] = target{Floating: true, Home: geom.V(3.5, 3, 0.5)}
		s.fire(ana, s.Targets[0].Home)
		for _, p := range s.loosePerks() {
			drops++
			assert.Contains(t, []perk{sprinter, bigClip, doubleJump}, perk(p["perk"]))
			assert.Equal(t, geom.V(3.5, 0, 0.5), p.point())
			if drops == 1 {
				assert.Equal(t, 12*game.Second, s.until(1000, func() bool { return !s.Pickups[secretRooms].Waiting }))
			}
		}
	}
	assert.InDelta(t, broken/7, drops, 25)
}

func TestIntervalOfZeroTurnsEveryPerkOff(t *testing.T) {
	s := newStage(t, options{targets: 24}, 1)
	s.finishLevel()
	s.run(5 * game.Second)
	assert.Empty(t, s.shown(ana, kindPerk))
	assert.Empty(t, s.heard(ana, kindPerkTaken))
}
