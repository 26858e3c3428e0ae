package move_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const exact = 0

// walker is one body in a small world with a floor.
type walker struct {
	move.Body
	gait  move.Gait
	world *move.World
	tick  game.Tick
}

func newWalker(movers []move.Mover, solids ...move.Solid) *walker {
	return &walker{
		Body: move.Body{Grounded: true},
		gait: move.Gait{
			Is: move.Players, HalfWidth: 0.25, Height: 1.75, Step: 0.375, AirStep: 0.25,
			GroundGrip: 60, AirGrip: 20, Gravity: 20, JumpSpeed: 7,
		},
		world: move.NewWorld(append(solids, block(-99, 99, -1, 0, -99, 99)), movers),
	}
}

func block(x0, x1, y0, y1, z0, z1 float64) move.Solid {
	return move.Solid{Box: geom.Span(geom.V(x0, y0, z0), geom.V(x1, y1, z1)), Stops: move.Everything}
}

// ramp rises 2 m from 1 m to 5 m ahead of a body at the origin that faces that way.
func ramp(turns uint8) move.Solid {
	return move.Solid{Box: block(-2, 2, 0, 2, -5, -1).Turned(turns), Stops: move.Everything, Wedge: true, Turns: turns}
}

func east(speed float64) move.Intent { return move.Intent{Velocity: geom.V(speed, 0, 0)} }

// run holds an intent, and returns the number of jumps.
func (w *walker) run(ticks int, intent move.Intent) (jumps int) {
	for range ticks {
		w.tick++
		if w.world.Step(&w.Body, &w.gait, intent, w.tick) {
			jumps++
		}
	}
	return jumps
}

func (w *walker) place() geom.Vec { return w.world.Place(w.Feet, w.Carrier, game.Moment(w.tick)) }

func TestBodyReachesItsSpeedAndStopsWithinATenthOfASecond(t *testing.T) {
	w := newWalker(nil)
	w.run(6, east(6))
	assert.InDelta(t, 6, w.Velocity.X, 1e-9)
	w.run(6, move.Intent{})
	assert.InDelta(t, 0, w.Velocity.X, 1e-9)
}

func TestBodySlidesAlongAWallThatItTouchesExactly(t *testing.T) {
	w := newWalker(nil, block(1, 2, 0, 3, -50, 50))
	w.run(60, move.Intent{Velocity: geom.V(4, 0, 4)})
	assert.InDelta(t, 0.75, w.Feet.X, exact)
	assert.Greater(t, w.Feet.Z, 3.5)
}

func TestNothingIsTooThinToStopAFastBody(t *testing.T) {
	w := newWalker(nil, block(3, 3+move.Grid, 0, 300, -5, 5), block(-5, 5, 10, 10+move.Grid, -5, 5))
	w.Feet.Y, w.Grounded, w.Velocity = 200, false, geom.V(600, -40, 0)
	w.run(600, move.Intent{})
	assert.Equal(t, geom.V(2.75, 10+move.Grid, 0), w.Feet)
}

func TestBodyWalksUpAndDownStairsWithoutLeavingTheGround(t *testing.T) {
	var stairs []move.Solid
	for i := 1.0; i <= 6; i++ {
		stairs = append(stairs, block(i/2, 20, 0, i/4, -2, 2))
	}
	w := newWalker(nil, stairs...)
	for _, leg := range []struct{ speed, height float64 }{{6, 1.5}, {-8, 0}} {
		for range 80 {
			w.run(1, east(leg.speed))
			require.True(t, w.Grounded)
		}
		assert.InDelta(t, leg.height, w.Feet.Y, exact)
	}
}

func TestBodyDoesNotStepOntoALedgeThatIsTooHighOrHasNoHeadroom(t *testing.T) {
	for _, solids := range [][]move.Solid{
		{block(1, 3, 0, 0.5, -2, 2)},
		{block(1, 3, 0, 0.25, -2, 2), block(-3, 3, 1.875, 2, -2, 2)},
	} {
		w := newWalker(nil, solids...)
		w.run(60, east(5))
		assert.Equal(t, geom.V(0.75, 0, 0), w.Feet)
	}
}

func TestRampIsASlopeFromItsFootAndAWallFromBehindAtEveryTurn(t *testing.T) {
	for turns := range uint8(4) {
		up := geom.V(0, 0, -1).Turned(turns)
		w := newWalker(nil, ramp(turns))
		for _, speed := range []float64{6, -6} {
			for range 45 {
				w.run(1, move.Intent{Velocity: up.Scale(speed)})
				require.True(t, w.Grounded)
				require.InDelta(t, geom.Clamp((w.Feet.Dot(up)+0.25-1)/2, 0, 2), w.Feet.Y, move.Grid)
			}
		}
		w.Feet = up.Scale(7)
		w.run(60, move.Intent{Velocity: up.Scale(-6)})
		assert.Zero(t, w.Feet.Distance(up.Scale(5.25)))
	}
}

func TestHeldJumpIsOneJump(t *testing.T) {
	w := newWalker(nil)
	assert.Equal(t, 1, w.run(200, move.Intent{Jump: true}))
	assert.True(t, w.Grounded)
}

func TestCeilingEndsAJump(t *testing.T) {
	w := newWalker(nil, block(-2, 2, 2, 3, -2, 2))
	highest := 0.0
	for range 30 {
		w.run(1, move.Intent{Jump: true})
		highest = max(highest, w.Feet.Y)
	}
	assert.InDelta(t, 0.25, highest, exact)
	assert.True(t, w.Grounded)
}

func TestJumpStillWorksJustAfterAnEdge(t *testing.T) {
	for late, jumps := range map[int]int{0: 1, 5: 1, 6: 0} {
		w := newWalker(nil, block(-1, 1, 0, 5, -1, 1))
		w.Feet.Y = 5
		for w.Grounded {
			w.run(1, east(5))
		}
		w.run(late, east(5))
		assert.Equal(t, jumps, w.run(10, move.Intent{Jump: true}), "%d ticks late", late)
	}
}

func TestJumpPressedJustBeforeLandingWaitsForTheGround(t *testing.T) {
	for height, jumps := range map[float64]int{0.25: 1, 2: 0} {
		w := newWalker(nil)
		w.Feet.Y, w.Velocity.Y, w.Grounded = height, -3, false
		assert.Equal(t, jumps, w.run(60, move.Intent{Jump: true}), "from %v m", height)
	}
}

func TestAirJumpsAreCountedUntilTheBodyLands(t *testing.T) {
	w := newWalker(nil)
	for range 2 {
		jumps := 0
		for range 4 {
			jumps += w.run(1, move.Intent{Jump: true, AirJumps: 1}) + w.run(9, move.Intent{AirJumps: 1})
		}
		assert.Equal(t, 2, jumps)
		w.run(120, move.Intent{})
	}
}

func TestSolidStopsOnlyThoseInItsMask(t *testing.T) {
	door := block(1, 2, 0, 3, -2, 2)
	door.Stops = move.NPCs | move.Shots
	for is, passes := range map[move.Mask]bool{move.Players: true, move.NPCs: false} {
		w := newWalker(nil, door)
		w.gait.Is = is
		w.run(60, east(5))
		assert.Equal(t, passes, w.Feet.X > 2)
	}
}

func slider() []move.Mover {
	return []move.Mover{{Box: block(-1, 1, 0, 1, -1, 1).Box, Travel: geom.V(8, 0, 0), Period: 480}}
}

func TestRiderIsCarriedWithNoChangeToItsStateEvenThroughAJump(t *testing.T) {
	w := newWalker(slider())
	w.Feet.Y = 1
	w.run(1, move.Intent{})
	require.EqualValues(t, 1, w.Carrier)
	riding := w.Body

	w.run(100, move.Intent{})
	w.tick += 19 // inputs that were lost
	require.Equal(t, 1, w.run(1, move.Intent{Jump: true}))
	w.run(119, move.Intent{})
	assert.Equal(t, riding, w.Body)
	assert.InDelta(t, 8, w.place().X, 0.01)

	w.run(60, move.Intent{Velocity: geom.V(0, 0, 4)})
	assert.Zero(t, w.Carrier)
	assert.InDelta(t, 8, w.Feet.X, 0.2)
}

func TestMoverPushesABodyAheadOfIt(t *testing.T) {
	w := newWalker(slider())
	w.Feet.X = 3
	w.run(240, move.Intent{})
	assert.Equal(t, geom.V(9.25, 0, 0), w.Feet)
}

func TestMoverNeverPushesOrCarriesABodyIntoASolid(t *testing.T) {
	for _, start := range []geom.Vec{geom.V(3, 0, 0), geom.V(0, 1, 0)} {
		w := newWalker(slider(), block(6, 6.125, 0, 4, -9, 9))
		w.Feet = start
		for range 480 {
			w.run(1, move.Intent{})
			require.LessOrEqual(t, w.place().X, 5.75)
			require.Zero(t, w.world.Obstructs(w.gait.Box(w.place())))
		}
	}
}

func TestRandomWalkAmongClutterStaysOnTheGridAndOutOfEverySolid(t *testing.T) {
	random := geom.Random{State: 3}
	solids := append(clutter(&random), block(-12, 12, 0, 30, 11, 12), block(-12, 12, 0, 30, -12, -11),
		block(11, 12, 0, 30, -12, 12), block(-12, -11, 0, 30, -12, 12))
	w := newWalker(nil, solids...)
	w.Feet.Y, w.Grounded = 10, false
	for range 1500 {
		intent := move.Intent{Velocity: geom.Heading(random.Angle()).Scale(12), Jump: random.OneIn(3), AirJumps: 1}
		for range 20 {
			w.run(1, intent)
			if w.world.Obstructs(w.gait.Box(w.Feet)) != 0 || w.Feet != w.Feet.Snapped(move.Grid) {
				require.Failf(t, "bad place", "%+v at tick %d", w.Body, w.tick)
			}
		}
	}
}

func TestSteerUndoesStickAndNoStickIsLongerThanOne(t *testing.T) {
	c := game.Controls{Yaw: 12345}
	want := geom.V(0.6, 0, -0.8)
	move.Steer(&c, want)
	assert.Less(t, move.Stick(c).Distance(want), 0.02)
	assert.InDelta(t, 1, move.Stick(game.Controls{Right: -128, Forward: -128}).Len(), 1e-9)
	assert.Zero(t, move.Stick(game.Controls{Right: game.FullTilt}).Distance(geom.V(1, 0, 0)))
}
