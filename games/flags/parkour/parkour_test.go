package parkour_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/terrain"
	"github.com/volley-game/volley/games/flags/maps"
	. "github.com/volley-game/volley/games/flags/parkour" //nolint:revive // The moves read as the prose that they are.
)

var (
	north, east = geom.V(0, 0, -1), geom.V(1, 0, 0)
	// roof has its edge at z = 0, and floor has none.
	roof  = layout.Span(-50, 50, -30, 0, 0, 100)
	floor = layout.Span(-50, 50, -30, 0, -100, 100)
)

// track is a runner who starts at z = 30, facing north, among some boxes.
type track struct {
	Runner
	t      *testing.T
	ground Ground
	in     Intent
}

func newTrack(t *testing.T, boxes ...geom.Box) *track {
	t.Helper()
	var solids []move.Solid
	for _, box := range boxes {
		solids = append(solids, move.Solid{Box: box, Stops: move.Everything})
	}
	return &track{Standing(geom.V(0, 0, 30)), t, Ground{World: move.NewWorld(solids, nil), Gravity: EarthGravity}, Intent{Facing: north}}
}

func (k *track) run(ticks int) {
	for range ticks {
		k.Step(&k.ground, k.in)
		k.in.Jump, k.in.Dash, k.in.Tackle = false, false, false
	}
}

func (k *track) until(what string, done func() bool) (ticks int) {
	k.t.Helper()
	for ; !done(); ticks++ {
		require.Less(k.t, ticks, 600, what)
		k.run(1)
	}
	return ticks
}

func (k *track) untilMove(m Move) int {
	k.t.Helper()
	return k.until("the move", func() bool { return k.Move == m })
}

func (k *track) sprintTo(z float64) *track {
	k.in.Stick, k.in.Sprint = north, true
	k.until("the mark", func() bool { return k.Feet.Z <= z })
	return k
}

func (k *track) jump() {
	k.in.Jump = true
	k.run(1)
}

func (k *track) dash() {
	k.in.Dash = true
	k.run(1)
}

func (k *track) apex() (height float64) {
	k.until("the top", func() bool { return k.Velocity.Y <= 0 })
	return k.Feet.Y
}

// lands reports whether the runner gets to stand on a roof, and does not fall past it.
func (k *track) lands() bool {
	k.until("the end", func() bool { return k.Grounded || k.Feet.Y < -8 })
	return k.Grounded
}

func TestWalkAnswersWithinAnEighthOfASecond(t *testing.T) {
	k := newTrack(t, floor)
	k.in.Stick = north
	assert.LessOrEqual(t, k.until("walking", func() bool { return k.Speed() >= WalkSpeed }), 7)
	k.in.Stick = geom.Vec{}
	assert.LessOrEqual(t, k.until("standing", func() bool { return k.Speed() == 0 }), 7)
}

func TestSprintBuildsOverASecondAndOnlyForwards(t *testing.T) {
	k := newTrack(t, floor)
	k.in.Stick, k.in.Sprint = north, true
	assert.InDelta(t, 62, k.until("full pace", func() bool { return k.Speed() >= SprintSpeed }), 4)
	k.in.Stick = east
	k.run(120)
	assert.InDelta(t, WalkSpeed, k.Speed(), 0.01)
}

func TestMomentumLastsThroughAJumpAndAGentleTurnButNotAReversal(t *testing.T) {
	turned := func(each geom.Angle, ticks int) float64 {
		k := newTrack(t, floor).sprintTo(10)
		k.Velocity = north.Scale(12)
		for range ticks {
			k.in.Facing = k.in.Facing.Yawed(each)
			k.in.Stick = k.in.Facing
			k.run(1)
		}
		return k.Speed()
	}
	assert.Greater(t, turned(geom.QuarterTurn/20, 20), 10.5)
	assert.Less(t, turned(geom.QuarterTurn/2, 4), 10.0)

	k := newTrack(t, floor).sprintTo(10)
	k.jump()
	k.in.Stick = geom.Vec{}
	k.apex()
	assert.InDelta(t, SprintSpeed, k.Speed(), 0.01)
}

func TestCornerThatIsOnlyClippedCostsNoSpeed(t *testing.T) {
	for overlap, passes := range map[float64]bool{0.125: true, 0.25: true, 0.375: false} {
		k := newTrack(t, floor, layout.Span(HalfWidth-overlap, 9, 0, 9, -2, 0)).sprintTo(2)
		k.run(20)
		assert.Equal(t, passes, k.Speed() > SprintSpeed-0.01, "by %v m", overlap)
	}
}

func TestSecondJumpWorksOnceUntilLanding(t *testing.T) {
	k := newTrack(t, floor)
	for range 2 {
		k.jump()
		assert.InDelta(t, 1.2, k.apex(), 0.05)
		k.jump()
		assert.Equal(t, Flip, k.Move)
		assert.InDelta(t, 2.3, k.apex(), 0.1)
		k.jump()
		assert.Negative(t, k.Velocity.Y, "there is no third")
		k.untilMove(Run)
	}
}

func TestHalfGravityDoublesAJumpsHeightAndTime(t *testing.T) {
	earth, moon := newTrack(t, floor), newTrack(t, floor)
	moon.ground.Gravity /= 2
	earth.jump()
	moon.jump()
	assert.InEpsilon(t, 2*earth.apex(), moon.apex(), 0.05)
	assert.InEpsilon(t, 2*earth.untilMove(Run), moon.untilMove(Run), 0.1)
}

func TestJumpStillWorksJustAfterAnEdge(t *testing.T) {
	for late, want := range map[int]Move{CoyoteTicks - 2: Jump, CoyoteTicks: Flip} {
		k := newTrack(t, roof).sprintTo(1)
		k.untilMove(Fall)
		k.run(late)
		k.jump()
		assert.Equal(t, want, k.Move, "%d ticks late", late)
	}
}

func TestJumpPressedJustBeforeLandingIsKeptForTheGround(t *testing.T) {
	k := newTrack(t, floor)
	k.jump()
	k.until("nearly down", func() bool { return k.Velocity.Y < 0 && k.Feet.Y < 0.4 })
	k.jump()
	assert.Negative(t, k.Velocity.Y, "the second jump is not spent on it")
	k.untilMove(Run)
	k.run(1)
	assert.Equal(t, Jump, k.Move)
}

func TestDashGoesTheWayOfTheStickOnceASecond(t *testing.T) {
	k := newTrack(t, floor)
	k.in.Stick = east
	k.dash()
	ticks := 1 + k.untilMove(Run)
	assert.InDelta(t, 4.2, k.Feet.X, 0.2)
	assert.Greater(t, k.Speed(), WalkSpeed, "it leaves speed behind it")
	for ; k.Move != Dash; ticks++ {
		k.dash()
	}
	assert.Equal(t, 61, ticks)
}

func TestElevenMetreGapTakesADashOrASecondJump(t *testing.T) {
	leap := func(then func(*track)) bool {
		k := newTrack(t, roof, layout.Span(-50, 50, -30, 0, -50, -11)).sprintTo(0)
		k.jump()
		k.apex()
		then(k)
		return k.lands()
	}
	assert.False(t, leap(func(*track) {}))
	assert.True(t, leap((*track).dash))
	for _, wait := range []int{0, 10, 20, 28} {
		assert.True(t, leap(func(k *track) { k.run(wait); k.jump() }), "a second jump %d ticks past the top", wait)
	}
}

func TestSlidePassesUnderAGapOfOnePointTwoMetres(t *testing.T) {
	sign := layout.Span(-50, 50, maps.SlotHeight, 9, -1, 0)
	upright := newTrack(t, floor, sign).sprintTo(1)
	upright.run(60)
	assert.Positive(t, upright.Feet.Z)

	k := newTrack(t, floor, sign).sprintTo(2.5)
	k.in.Crouch = true
	k.run(1)
	assert.Equal(t, Slide, k.Move)
	assert.Greater(t, k.Speed(), SprintSpeed+2)
	k.in.Crouch = false // a tap is enough
	k.untilMove(Run)
	assert.Less(t, k.Feet.Z, -1.0)
	assert.Greater(t, k.Speed(), 8.0)
}

func TestCrouchAtAWalkIsNoSlideAndLastsWhileThereIsNoHeadroom(t *testing.T) {
	k := newTrack(t, floor, layout.Span(-50, 50, maps.SlotHeight, 9, 20, 28))
	k.in.Stick, k.in.Crouch = north, true
	k.until("under it", func() bool { return k.Feet.Z < 26 })
	k.in.Crouch = false
	k.jump()
	assert.Equal(t, Crouch, k.Move)
	k.untilMove(Run)
	assert.Less(t, k.Feet.Z, 20.0)
}

func TestSlideIsBoostedOnlyOnceInAWhile(t *testing.T) {
	k := newTrack(t, floor).sprintTo(10)
	k.in.Crouch = true
	k.run(2)
	k.jump()
	k.until("landed", func() bool { return k.Grounded })
	landing := k.Speed()
	assert.Greater(t, landing, 10.0, "a jump keeps a slide's speed")
	k.untilMove(Slide)
	assert.LessOrEqual(t, k.Speed(), landing)
}

// hanging has jumped at a wall from rest.
func hanging(t *testing.T, height float64) *track {
	t.Helper()
	k := newTrack(t, floor, layout.Span(-50, 50, 0, height, 0, 29.5))
	k.jump()
	k.run(50)
	return k
}

func TestLedgeIsGrabbedUpToTwoPointFourMetresAboveTheFeet(t *testing.T) {
	for height, want := range map[float64]Move{1: Run, 2: Hang, 3.5: Hang, 3.75: Run} {
		assert.Equal(t, want, hanging(t, height).Move, "a wall of %v m", height)
	}
	assert.InDelta(t, 3.5-HangDepth, hanging(t, 3.5).Feet.Y, 0.01)

	away := newTrack(t, floor, layout.Span(-50, 50, 0, 3, 0, 29.5))
	away.in.Facing = east
	away.jump()
	away.run(50)
	assert.Equal(t, Run, away.Move, "it has to be faced")
}

func TestHangEndsInAClimbADropOrAJumpOff(t *testing.T) {
	for name, c := range map[string]struct {
		in     Intent
		height float64
		behind bool
	}{
		"forward":           {Intent{Facing: north, Stick: north}, 3, false},
		"jump":              {Intent{Facing: north, Jump: true}, 3, false},
		"back":              {Intent{Facing: north, Stick: north.Scale(-1)}, 0, false},
		"crouch":            {Intent{Facing: north, Crouch: true}, 0, false},
		"jump looking away": {Intent{Facing: north.Scale(-1), Jump: true}, 0, true},
	} {
		k := hanging(t, 3)
		k.in = c.in
		assert.Less(t, k.until(name, func() bool { return k.Grounded }), 60, name)
		assert.InDelta(t, c.height, k.Feet.Y, 0, name)
		assert.Equal(t, c.behind, k.Feet.Z > 33, name)
	}
}

func TestWellTimedJumpVaultsALedgeAndKeepsItsSpeed(t *testing.T) {
	over := func(takeOff float64) (Move, float64) {
		k := newTrack(t, floor, layout.Span(-50, 50, 0, 2, -50, 0)).sprintTo(takeOff)
		k.jump()
		k.until("the ledge", func() bool { return k.Move != Jump })
		how := k.Move
		k.lands()
		return how, k.Speed()
	}
	how, speed := over(3.25)
	assert.Equal(t, Vault, how)
	assert.InDelta(t, SprintSpeed, speed, 0.01)
	how, speed = over(1)
	assert.Equal(t, Hang, how)
	assert.Less(t, speed, WalkSpeed)
}

// viaduct is 17 m along a wall that is so far to the runner's right.
func viaduct(t *testing.T, gap float64) *track {
	t.Helper()
	wall := layout.Span(HalfWidth+gap, 9, -30, 12, -21, 4)
	return newTrack(t, roof, wall, layout.Span(-50, 50, -30, 0, -50, -17)).sprintTo(0)
}

func TestWallRunNeedsAJumpBesideAWallAndFacingAlongIt(t *testing.T) {
	starts := func(gap float64, off geom.Angle, jumps bool) bool {
		k := viaduct(t, gap)
		k.in.Facing, k.in.Jump = geom.Heading(off), jumps
		k.run(3)
		return k.Move == WallRun
	}
	const degree = geom.QuarterTurn / 90
	assert.True(t, starts(0.4375, 0, true))
	assert.True(t, starts(0.25, 48*degree, true))
	assert.True(t, starts(0.25, -48*degree, true))
	assert.False(t, starts(0.5625, 0, true))
	assert.False(t, starts(0.25, 55*degree, true))
	assert.False(t, starts(0.25, 0, false))
}

func TestWallRunLastsASecondWhileForwardIsHeldAndOnceAWall(t *testing.T) {
	k := viaduct(t, 0.25)
	k.jump()
	k.jump() // a press this early is taken as part of the first
	assert.Equal(t, 59, k.untilMove(Fall))
	assert.InDelta(t, 0.4, k.Feet.Y, 0.3)
	assert.False(t, k.lands(), "the wall alone does not carry a runner over")

	k = viaduct(t, 0.25)
	k.jump()
	k.in.Stick = geom.Vec{}
	assert.Equal(t, 1, k.untilMove(Fall))
}

func TestKickOffAndDashCarryAWallRunOverSeventeenMetres(t *testing.T) {
	for _, kickAt := range []int{30, 45, 58} {
		k := viaduct(t, 0.25)
		k.jump()
		k.run(kickAt)
		k.jump()
		require.Equal(t, Kick, k.Move)
		assert.Negative(t, k.Velocity.X, "away from the wall")
		k.apex()
		k.dash()
		assert.True(t, k.lands(), "a kick after %d ticks", kickAt)
	}
}

func TestTackleIsABurstThatLosesGroundToASprint(t *testing.T) {
	k, sprinter := newTrack(t, floor).sprintTo(10), newTrack(t, floor).sprintTo(10)
	k.in.Tackle = true
	k.run(15)
	sprinter.run(15)
	assert.Less(t, k.Feet.Z, sprinter.Feet.Z-0.9)
	k.run(TackleRest - 15)
	sprinter.run(TackleRest - 15)
	assert.Greater(t, k.Feet.Z, sprinter.Feet.Z)
}

func TestSlowedRunnerWalksAtThreeMetresASecondAndCannotDash(t *testing.T) {
	k := newTrack(t, floor).sprintTo(10)
	k.in.Slowed = true
	k.run(10)
	k.dash()
	assert.InDelta(t, SlowedSpeed, k.Speed(), 0.01)
}

func TestTerrainIsWalkedUpToFiftyDegreesAndNoJumpingGainsASteeperSlope(t *testing.T) {
	for rise, climbs := range map[float64]bool{0.5: true, 1.1: true, 1.4: false, 8: false} {
		k := newTrack(t)
		k.ground.Relief = terrain.New(20, 100, 2, func(_, z float64) float64 { return max(0, -z*rise) })
		k.sprintTo(1)
		for tick := range 300 {
			k.in.Jump = tick%50 == 49 && !climbs
			k.run(1)
			require.GreaterOrEqual(t, k.Feet.Y, k.ground.Relief.Height(k.Feet))
			require.True(t, k.Grounded || !climbs)
		}
		assert.Equal(t, climbs, k.Feet.Y > 5, "a rise of %v", rise)
	}
}
