package paintball

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

// pace is the speed that some controls settle at, in metres a second.
func (s *stage) pace(c game.Controls) float64 {
	s.put(ana, geom.Vec{})
	s.held[ana] = c
	s.run(game.Second / 4)
	from := s.playerFeet(ana)
	s.run(game.Second / 4)
	return 4 * from.Distance(s.playerFeet(ana))
}

// roundsIn is how many rounds a held trigger sends at the sky.
func (s *stage) roundsIn(ticks game.Tick) uint32 {
	before := s.Players[ana].Tally.Of(countShots)
	s.held[ana] = game.Controls{Buttons: Fire, Pitch: maxPitch}
	s.run(ticks)
	s.held[ana] = game.Controls{}
	return s.Players[ana].Tally.Of(countShots) - before
}

// leap is how high a player gets who presses jump again at the top.
func (s *stage) leap() (height float64) {
	for tick := range 2 * game.Second {
		s.held[ana].Buttons = 0
		if tick == 0 || tick == 20 {
			s.held[ana].Buttons = Jump
		}
		s.run(1)
		height = max(height, s.playerFeet(ana).Y)
	}
	return height
}

func TestPaceFollowsTheControls(t *testing.T) {
	s := newStage(t, options{}, 1)
	for name, c := range map[string]struct {
		game.Controls
		want float64
	}{
		"walking":              {game.Controls{Forward: 127}, 5.5},
		"diagonally":           {game.Controls{Forward: -128, Right: -128}, 5.5},
		"half the stick":       {game.Controls{Right: 64}, 2.77},
		"sprinting":            {game.Controls{Forward: 127, Buttons: Sprint}, 8.5},
		"sprinting backwards":  {game.Controls{Forward: -127, Buttons: Sprint}, 5.5},
		"sprinting and firing": {game.Controls{Forward: 127, Buttons: Sprint | Fire}, 5.5},
		"through the sights":   {game.Controls{Forward: 127, Buttons: Sprint | Sights}, 3.25},
	} {
		assert.InDelta(t, c.want, s.pace(c.Controls), 0.05, name)
	}
}

func TestStandingJumpClearsLowCoverOnly(t *testing.T) {
	height := newStage(t, options{}, 1).leap()
	assert.Greater(t, height, lowCover)
	assert.Less(t, height+playerGait.AirStep, tallCover)
}

func TestPitchStopsShortOfStraightUp(t *testing.T) {
	s := newStage(t, options{}, 2)
	for pitch, want := range map[geom.Angle]float64{math.MaxInt16: 1.53, math.MinInt16: -1.53} {
		s.held[ana].Pitch = pitch
		s.run(1)
		assert.InDelta(t, want, s.shown(ben, playerTable.Kind)[0]["pitch"], 0.02)
	}
}

func TestHeldTriggerEmptiesTheMagazineAndReloads(t *testing.T) {
	s := newStage(t, options{}, 1)
	assert.EqualValues(t, 15, s.roundsIn(2*game.Second))
	assert.EqualValues(t, 15, s.roundsIn(2*game.Second))
	assert.Zero(t, s.roundsIn(game.Second), "it is reloading")
	s.run(game.Second / 2)
	assert.EqualValues(t, 30, s.Players[ana].Avatar.Ammo)
}

func TestReloadNeedsRoomInTheMagazineAndTakesASecondAndAHalf(t *testing.T) {
	s := newStage(t, options{}, 1)
	s.press(ana, Reload)
	assert.EqualValues(t, 1, s.roundsIn(1))
	s.press(ana, Reload)
	assert.EqualValues(t, 90, s.until(200, func() bool { return s.Players[ana].Avatar.Ammo == 30 }))
}

func TestTenthHitPutsAPlayerDownAndPaysTheShooter(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.hit(ana, ben, 9)
	assert.Equal(t, game.Standing{Color: colors[ana]}, s.Standing(ana))
	assert.InDelta(t, 1, s.shown(cat, vitalsTable.Kind)[ben]["health"], exactly)

	s.hit(ana, ben, 1)
	assert.Equal(t, game.Standing{Score: 1000, Kills: 1, Color: colors[ana]}, s.Standing(ana))
	assert.Equal(t, game.Standing{Deaths: 1, Down: true, Color: colors[ben]}, s.Standing(ben))
	assert.Equal(t, []fields{{"victim": 1, "killer": 0}}, s.heard(cat, killTable.Kind))
	assert.InDelta(t, -math.Pi/2, s.shown(cat, vitalsTable.Kind)[ben]["fall"], 0.1, "along the shot")
	assert.Len(t, s.heard(ana, hitTable.Kind), 10)
	assert.Empty(t, s.heard(ben, hitTable.Kind))
}

func TestHitTellsOnlyItsVictimWhereItCameFrom(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.hit(ana, ben, 1)
	s.Players[ben].grant(shield)
	s.hit(cat, ben, 1)
	hurts := s.heard(ben, hurtTable.Kind)
	require.Len(t, hurts, 2)
	assert.InDeltaMapValues(t, fields{"player": 1, "bearing": math.Pi / 2, "blocked": 0}, hurts[0], 0.05)
	assert.InDeltaMapValues(t, fields{"player": 1, "bearing": -math.Pi / 2, "blocked": 1}, hurts[1], 0.05)
	assert.Empty(t, s.heard(ana, hurtTable.Kind))
}

func TestHealthComesBackAPointEveryTwoSecondsAndAHitRestartsTheWait(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.hit(ana, ben, 2)
	s.run(game.Second)
	s.hit(ana, ben, 1)
	for want := uint8(8); want <= 10; want++ {
		assert.Equal(t, 2*game.Second, s.until(200, func() bool { return s.Players[ben].Health == want }))
	}
	s.run(5 * game.Second)
	assert.EqualValues(t, 10, s.Players[ben].Health)
}

func TestDownPlayerCanDoNothingAndCannotBeShotButStillFalls(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.hit(ana, ben, 9)
	s.Players[ben].grant(sprinter)
	s.press(ben, Jump)
	s.run(5)
	s.hit(ana, ben, 1)
	require.Positive(t, s.playerFeet(ben).Y)

	s.held[ben] = game.Controls{Buttons: Fire | Jump | Sights, Forward: 127, Yaw: 9000, Pitch: 9000}
	s.run(game.Second)
	a := s.Players[ben].Avatar
	assert.Equal(t, geom.Vec{}, s.playerFeet(ben))
	assert.Zero(t, a.Yaw|a.Pitch)
	assert.Zero(t, a.Shots)
	assert.Equal(t, handsReady, a.Hands)
	assert.False(t, a.has(sprinter))

	s.hit(ana, cat, 1)
	assert.EqualValues(t, 9, s.Players[cat].Health, "the round passes over the fallen")
}

func TestRespawnComesAfterTwoAndAHalfSecondsWholeFarAwayAndInABubble(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.hit(ben, ana, 10)
	generation := s.entities()[ana].Generation
	assert.EqualValues(t, 150, s.until(200, func() bool { return !s.Standing(ana).Down }))
	assert.NotEqual(t, generation, s.entities()[ana].Generation)
	assert.GreaterOrEqual(t, s.playerFeet(ana).Distance(s.playerFeet(ben)), 20.0)

	s.put(ana, geom.V(5, 0, 0))
	s.run(3*game.Second - 2)
	assert.InDelta(t, 1, s.shown(ben, vitalsTable.Kind)[ana]["bubble"], exactly)
	s.hit(ben, ana, 1)
	assert.EqualValues(t, 10, s.Players[ana].Health)
	s.hit(ben, ana, 1)
	assert.EqualValues(t, 9, s.Players[ana].Health)
}

func TestFullRoomSpawnsApart(t *testing.T) {
	s := stageOf(t, info.DefaultSetup(2), maxPlayers)
	for p := range game.Player(maxPlayers) {
		for other := range p {
			assert.Greater(t, s.playerFeet(p).Distance(s.playerFeet(other)), 8.0)
		}
	}
}

func TestPlayersHurtEachOtherOnlyIfBothChosePVP(t *testing.T) {
	s := newStage(t, options{}, 2)
	for shooter := range int32(3) {
		for victim := range int32(3) {
			s.Command(ana, commandMode, shooter)
			s.Command(ben, commandMode, victim)
			s.Players[ben].Health = maxHealth
			s.hit(ana, ben, 1)
			assert.Equal(t, shooter == 0 && victim == 0, s.Players[ben].Health < maxHealth)
			assert.InDelta(t, victim, s.shown(ana, vitalsTable.Kind)[ben]["mode"], exactly)
		}
	}
	assert.NotPanics(t, func() { s.Command(game.Nobody, commandMode, 1) })
}

func TestRoundCarriesOnThroughAPlayerWhoIsNotFighting(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.Command(ben, commandMode, int32(pve))
	s.hit(ana, cat, 1)
	assert.EqualValues(t, 9, s.Players[cat].Health)
}

func TestAbsentPlayerIsOutOfTheWorldAndComesBackWithTheScoreAndABubble(t *testing.T) {
	s := newStage(t, options{}, 3)
	s.Players[ben].Earn(300)
	s.SetPresent(ben, false)
	s.hit(ana, cat, 1)
	assert.EqualValues(t, 9, s.Players[cat].Health)
	assert.Len(t, s.shown(game.Nobody, playerTable.Kind), 2)

	s.run(10 * game.Second)
	s.SetPresent(ben, true)
	assert.Equal(t, []fields{{"score": 300, "levelPoints": 0, "shieldSeconds": 0, "bubbleSeconds": 3, "killer": 0}}, s.shown(ben, statusTable.Kind))
}

func TestDroppingOutForAMomentNeitherHealsNorRaisesNorProtects(t *testing.T) {
	s := newStage(t, options{}, 2)
	dropAndReturn := func() {
		s.SetPresent(ben, false)
		s.run(9 * game.Second)
		s.SetPresent(ben, true)
	}
	s.hit(ana, ben, 9)
	dropAndReturn()
	assert.Equal(t, geom.Vec{}, s.playerFeet(ben))
	s.hit(ana, ben, 1)
	require.True(t, s.Standing(ben).Down)
	dropAndReturn()
	assert.InDelta(t, 2.5, s.until(200, func() bool { return !s.Standing(ben).Down }).Seconds(), 0.02)
}

func TestNewcomerInheritsNothingButTheStandingItIsGiven(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.Command(ana, commandMode, int32(peaceful))
	s.roundsIn(game.Second)
	generation := s.entities()[ana].Generation
	s.Leave(ana)
	s.Join(ana, game.Standing{Score: 50, Kills: 2, Deaths: 3})
	s.SetPresent(ana, true)
	assert.Equal(t, game.Standing{Score: 50, Kills: 2, Deaths: 3, Color: colors[ana]}, s.Standing(ana))
	assert.Equal(t, pvp, s.Players[ana].Mode)
	assert.Empty(t, gametest.Counted(Game{}, s, ana))
	assert.NotEqual(t, generation, s.entities()[ana].Generation)
}

func TestPlayersWearDistinctCoolColours(t *testing.T) {
	s, worn := newStage(t, options{}, 0), map[uint32]bool{}
	for p := range game.Player(maxPlayers) {
		color := s.Standing(p).Color
		worn[color] = true
		assert.Less(t, color>>16, max(color>>8&0xff, color&0xff), "red leads in %06x", color)
	}
	assert.Len(t, worn, maxPlayers)
}

func TestTallyCountsWhatItsOwnerDid(t *testing.T) {
	s := newStage(t, options{}, 2)
	s.hit(ana, ben, 3)
	s.roundsIn(10)
	s.hit(ana, ben, 1)
	s.press(ana, Reload|Jump)
	s.run(2 * game.Second)
	s.held[ana] = game.Controls{Buttons: Sights, Forward: 127}
	s.run(game.Second)
	assert.Equal(t, map[string]int32{
		"shots": 5, "hits": 4, "bestStreak": 3, "bestRange": 6, "walked": 3, "jumps": 1, "reloads": 1, "seconds": 3, "sightedSeconds": 1,
	}, gametest.Counted(Game{}, s, ana))
	assert.Equal(t, map[string]int32{"seconds": 3}, gametest.Counted(Game{}, s, ben))
}

func TestTallyKeepsPointsWonAndLostApart(t *testing.T) {
	s := newStage(t, options{}, 1)
	for _, points := range []int32{40, pointsMiss, pointsMiss, 100} {
		s.score(ana, points, geom.Vec{})
	}
	assert.Equal(t, map[string]int32{"score": 140, "penalties": 40}, gametest.Counted(Game{}, s, ana))
}

func TestBodyShowsHowLateItsInputIs(t *testing.T) {
	s := newStage(t, options{}, 1)
	s.run(1)
	for _, want := range []uint8{0, 10, 15} {
		assert.Equal(t, want, s.entities()[ana].Age)
		for range 10 {
			s.Step()
		}
	}
	assert.Equal(t, game.Hidden, s.Priority(ana, int(ana)))
}
