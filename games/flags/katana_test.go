package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

// swing begins the cut that a push of the stick chooses, with the button held for some ticks.
func (f *fixture) swing(cut arms.Cut, ticks int) {
	c := &f.controls[ruby]
	c.Right = [...]int8{arms.FromLeft: -game.FullTilt, arms.FromRight: game.FullTilt, arms.Thrust: 0}[cut]
	c.Forward = [...]int8{arms.Thrust: game.FullTilt}[cut]
	c.Buttons = Fire
	f.run(1)
	c.Right, c.Forward = 0, 0
	f.hold(ruby, Fire, ticks-1)
}

func TestEachCutHasItsDamageAndReachAndAChargeAddsToBoth(t *testing.T) {
	const charged = 35
	for _, c := range []struct {
		cut          arms.Cut
		held, damage int
		reach        float64
	}{
		{arms.Slash, 1, 4, 2.2}, {arms.FromLeft, 1, 3, 2.6}, {arms.FromRight, 1, 3, 2.6}, {arms.Thrust, 1, 3, 3.2},
		{arms.Thrust, 20, 3, 3.2}, {arms.Thrust, charged, 5, 3.7}, {arms.FromLeft, charged, 5, 3.1},
	} {
		for beyond, damage := range map[float64]int{-0.1: c.damage, 0.1: 0} {
			f := faceOff(t, arms.Katana, c.reach+parkour.HalfWidth+beyond)
			f.swing(c.cut, c.held)
			f.untilHands(ruby, arms.Ready)
			assert.Equal(t, maxHealth-damage, f.health(bea), "%+v, %v beyond", c, beyond)
		}
	}
}

func TestChargedCutIsWiderAndSlower(t *testing.T) {
	var lengths []int
	for _, held := range []int{1, 35} {
		f := faceOff(t, arms.Katana, 2)
		f.controls[ruby].Yaw += geom.QuarterTurn / 2
		f.swing(arms.Slash, held)
		f.untilHands(ruby, arms.Striking)
		lengths = append(lengths, f.untilHands(ruby, arms.Ready))
		assert.Equal(t, held > 1, f.health(bea) < maxHealth)
	}
	assert.Greater(t, lengths[1], lengths[0])
}

func TestCutShocksTheWayTheBladeGoes(t *testing.T) {
	for cut, side := range map[arms.Cut]float64{arms.FromLeft: 1, arms.FromRight: -1} {
		f := faceOff(t, arms.Katana, 2)
		f.swing(cut, 1)
		r := &f.avatar(bea).Runner
		f.until(second, "the shock", func() bool { return r.Move == parkour.Stumble })
		assert.Greater(t, side*r.Velocity.Z, 2.0) // the cutter's right is south
		assert.Less(t, f.until(second, "it passes", func() bool { return r.Move == parkour.Run }), second/2)
	}
}

func TestKatanaKillTakesTheLimbThatItCrossed(t *testing.T) {
	for _, c := range []struct {
		cut   arms.Cut
		pitch geom.Angle
		want  limb
	}{
		{arms.Slash, 0, head}, {arms.FromLeft, 0, rightArm}, {arms.FromRight, 0, leftArm},
		{arms.FromLeft, -4000, rightLeg}, {arms.FromRight, -4000, leftLeg},
	} {
		f := faceOff(t, arms.Katana, 2)
		f.Players[bea].Health, f.controls[ruby].Pitch = 1, c.pitch
		f.swing(c.cut, 1)
		f.run(second / 2)
		assert.Equal(t, []limb{c.want}, told[limb](f, killTable.Kind, "limb"), "%+v", c)
	}
}

func TestDoubleClickedThrustLungesAndSpendsTheDash(t *testing.T) {
	f := faceOff(t, arms.Katana, 6)
	f.swing(arms.Thrust, 1)
	f.tap(ruby, Fire)
	assert.Equal(t, parkour.Dash, f.avatar(ruby).Runner.Move)
	f.untilHands(ruby, arms.Ready)
	assert.Equal(t, maxHealth-3, f.health(bea))

	f.swing(arms.Thrust, 1)
	f.tap(ruby, Fire)
	assert.Equal(t, arms.Thrust, f.avatar(ruby).Arms.Cut, "without a dash there is no lunge")
}

func TestDoubleClickedDiagonalThrowsAWaveThatFloorsACarrier(t *testing.T) {
	for distance, hits := range map[float64]bool{15: true, 17: false} {
		f := faceOff(t, arms.Katana, distance)
		f.flagOf(red).become(carried, f.homeOf(red), bea)
		f.swing(arms.FromLeft, 1)
		f.tap(ruby, Fire)
		f.run(70)
		assert.Equal(t, hits, f.health(bea) == maxHealth-waveDamage)
		assert.Equal(t, hits, f.avatar(bea).Runner.Move == parkour.Floored)
		assert.Equal(t, hits, f.flagOf(red).State == dropped)
	}
}

func TestDoubleClickedSlashLeapsAndStrikesBeforeLanding(t *testing.T) {
	f := faceOff(t, arms.Katana, 6)
	f.swing(arms.Slash, 1)
	f.tap(ruby, Fire)
	f.until(second, "the blow", func() bool { return f.Standing(bea).Down })
	assert.False(t, f.avatar(ruby).Runner.Grounded)
}

func locked(t *testing.T) *fixture {
	t.Helper()
	f := faceOff(t, arms.Katana, 2)
	f.arm(bea, arms.Katana)
	f.controls[ruby].Buttons = Fire
	f.run(3)
	f.controls[ruby].Buttons = 0
	f.tap(bea, Fire)
	f.untilHands(ruby, arms.Locked)
	require.Equal(t, arms.Locked, f.avatar(bea).Arms.Hands)
	require.Equal(t, 2*maxHealth, f.health(ruby)+f.health(bea))
	return f
}

func TestBladeLockIsWonByEightClicksAhead(t *testing.T) {
	f := locked(t)
	for _, p := range []game.Player{ruby, ruby, bea, bea, bea, bea, bea, bea, bea, bea, bea} {
		f.tap(p, Fire)
	}
	assert.Equal(t, maxHealth, f.health(ruby))
	f.tap(bea, Fire)
	assert.Equal(t, maxHealth-lockDamage, f.health(ruby))
	assert.Negative(t, f.avatar(ruby).Runner.Velocity.X, "thrown back")
	assert.Equal(t, arms.Ready, f.avatar(bea).Arms.Hands)
	assert.Equal(t, []contact{bladesLock, lockWon}, told[contact](f, blowTable.Kind, "blow"))
}

func TestBladeLockEndsWhenOneStepsOutOrLeavesOrTimeRunsOut(t *testing.T) {
	f := locked(t)
	stood := f.avatar(bea).Runner.Feet
	f.controls[bea].Forward = -game.FullTilt
	f.run(23)
	assert.Equal(t, stood, f.avatar(bea).Runner.Feet)
	assert.LessOrEqual(t, f.untilHands(ruby, arms.Ready), 3)

	f = locked(t)
	f.Leave(bea)
	assert.Equal(t, 1, f.untilHands(ruby, arms.Ready))
	assert.InDelta(t, int(lockTime), locked(t).untilHands(ruby, arms.Ready), 2)
}

func TestCutFromBehindIsNoLock(t *testing.T) {
	f := faceOff(t, arms.Katana, 2)
	f.arm(bea, arms.Katana)
	f.controls[bea].Yaw, f.controls[bea].Buttons = east, Fire
	f.controls[ruby].Buttons = Fire
	f.run(1)
	f.controls[bea].Buttons, f.controls[ruby].Buttons = 0, 0
	f.run(second)
	assert.Equal(t, 1, f.health(bea))
}
