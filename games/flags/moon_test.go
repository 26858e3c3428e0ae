package flags

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// flier is red's west rover, which has a straight run to a mound at the rille.
const flier = 1

func moon(t *testing.T, players int) *fixture {
	t.Helper()
	return newFixture(t, maps.Crater, 1, players)
}

// playerState has players get into the flier, one after another.
func (f *fixture) board(players ...game.Player) {
	for _, p := range players {
		f.put(p, f.Rovers[flier].At.Add(geom.V(2, 0, 0)), north)
		f.tap(p, Use)
	}
}

// drawnHeight is that of the triangle over a point, made from the numbers that the page gets.
func drawnHeight(l *terrain.Grid, at geom.Vec) float64 {
	u, v := (at.X-l.Bounds.Min.X)/l.Step, (at.Z-l.Bounds.Min.Z)/l.Step
	corner := func(du, dv int) float64 { return float64(l.Heights[(int(v)+dv)*l.Columns+int(u)+du]) }
	fu, fv := u-math.Floor(u), v-math.Floor(v)
	if fu >= fv {
		return (1-fu)*corner(0, 0) + (fu-fv)*corner(1, 0) + fv*corner(1, 1)
	}
	return (1-fv)*corner(0, 0) + (fv-fu)*corner(0, 1) + fu*corner(1, 1)
}

func TestBodiesAndShotsMeetTheDrawnGroundWithinACentimetre(t *testing.T) {
	scenery := Game{}.NewMirror(game.Setup{Map: maps.Crater}).Scenery()
	drawn, place, random := scenery[0].Ground, moon(t, 0).place, geom.Random{State: 1}
	for points := 0; points < 10_000; {
		at := geom.V(random.Between(-299, 299), 0, random.Between(-359, 359)).Snapped(1.0 / 1024)
		at.Y = drawnHeight(drawn, at)
		built := func(p game.Piece) bool {
			return p.Solid && p.Ground == nil && parkour.Box(at, false).OverlapsInPlan(geom.Box{Min: p.Min, Max: p.Max})
		}
		if slices.ContainsFunc(scenery, built) {
			continue
		}
		points++
		struck, _ := place.Below(at.Raised(5), 10)
		require.InDelta(t, at.Y, struck.Y, 0.01, "a shot at %v", at)
		if drawn.Normal(at).Y < parkour.Steepest {
			continue // where nobody can stand
		}
		r := parkour.Runner{Feet: at.Raised(0.05).Snapped(1.0 / 1024), Velocity: geom.V(0, -5, 0), Move: parkour.Fall}
		r.Step(&place.Ground, parkour.Intent{})
		require.True(t, r.Grounded)
		require.InDelta(t, at.Y, r.Feet.Y, 0.01, "a body at %v", at)
	}
}

func TestRilleIsCrossedByTheBridgeTheLongJumpAndTheStones(t *testing.T) {
	f := moon(t, 2)
	for route := maps.JumpRoute; route <= maps.StonesRoute; route++ {
		for p := ruby; p <= bea; p++ {
			us := f.Players[p].team()
			f.put(p, f.homeOf(us), f.place.Bases[us-red].Facing)
			got := f.travel(p, f.homeOf(other(us)), route, anyButton)
			assert.True(t, got.arrived, "route %d", route)
			assert.Equal(t, route == maps.JumpRoute, got.moves[parkour.Flip], "route %d", route)
			f.Spawn(p)
			f.sendHome(other(us))
		}
	}
	f.put(ruby, geom.V(13, 0, 20), north)
	f.controls[ruby].Forward = game.FullTilt
	f.until(8*second, "the rille sends a runner home", func() bool { return f.avatar(ruby).Runner.Feet.Z > 100 })
}

func TestRoverClearsTheRilleOnlyFromALongRunUp(t *testing.T) {
	for runUp, clears := range map[float64]bool{68: true, 6: false} {
		f := moon(t, 1)
		f.Rovers[flier].At.Z = 20 + runUp
		f.board(ruby)
		f.controls[ruby].Forward = game.FullTilt
		a, flight := f.avatar(ruby), 0
		f.until(15*second, "across or lost", func() bool {
			if a.Runner.Feet.Y > f.place.Relief.Height(a.Runner.Feet)+0.5 {
				flight++
				assert.True(t, !clears || a.Runner.Feet.Z > -20 || math.Abs(a.Attitude.Pitch) < 0.05, "it levels out to land")
			}
			return !a.drives() || a.Runner.Feet.Z < -40
		})
		require.Equal(t, clears, a.drives(), "a run-up of %v m", runUp)
		f.run(second)
		if clears {
			assert.Greater(t, flight, second)
		} else {
			assert.Equal(t, f.place.Bays[flier].At, f.Rovers[flier].At, "a lost rover goes back at once")
		}
	}
}

func TestRoverBrakesReversesAndDriftsOnTheHandbrake(t *testing.T) {
	skid := func(buttons game.Buttons) float64 {
		f := moon(t, 1)
		f.board(ruby)
		f.controls[ruby].Forward = game.FullTilt
		f.run(second)
		f.controls[ruby].Yaw, f.controls[ruby].Buttons = west, buttons
		f.run(second / 2)
		r := f.avatar(ruby).vehicle()
		assert.Positive(t, r.Yaw, "it goes where its driver looks")
		return (r.Velocity.Yaw() - r.Yaw).Size()
	}
	assert.Greater(t, skid(Jump), skid(0)+0.3)

	f := moon(t, 1)
	f.board(ruby)
	r := &f.avatar(ruby).Runner
	f.run(second)
	assert.Equal(t, f.place.Bays[flier].At, r.Feet, "its springs bear it at rest")
	f.controls[ruby].Forward = game.FullTilt
	f.run(2 * second)
	f.controls[ruby].Forward = -game.FullTilt
	assert.Less(t, f.until(3*second, "it reverses", func() bool { return r.Velocity.Z > 1 }), 80)
}

func TestRoverStaysInAPitAndItsCrewClimbsOut(t *testing.T) {
	f, floor := moon(t, 1), geom.V(132, -18, 110)
	f.Rovers[flier].At = floor
	f.board(ruby)
	a := f.avatar(ruby)
	for turn := range geom.Angle(8) {
		f.controls[ruby] = game.Controls{Forward: game.FullTilt, Yaw: turn * 3 * (geom.QuarterTurn / 2)}
		f.run(5 * second)
		require.Less(t, a.Runner.Feet.Y, -10.0)
	}
	f.tap(ruby, Use)
	f.put(ruby, floor, east)
	f.controls[ruby].Forward = game.FullTilt
	for range 30 {
		f.hold(ruby, Jump, 20)
	}
	assert.Greater(t, a.Runner.Feet.X, 162.0)
}

func TestTwoWhoAskForOneSeatInTheSameTickGetOneEach(t *testing.T) {
	f := moon(t, 5)
	for _, p := range []game.Player{ruby, bea, rex, 4} {
		f.put(p, f.Rovers[flier].At, north)
	}
	for _, p := range []game.Player{ruby, bea, rex, 4} {
		f.controls[p].Buttons = Use
	}
	f.run(2)
	assert.True(t, f.avatar(ruby).drives() && f.avatar(rex).rides())
	assert.False(t, f.avatar(bea).Runner.Move.Seated(), "enemies do not share")
	assert.False(t, f.avatar(4).Runner.Move.Seated(), "there are two seats")
}

func TestDriverWhoGoesFreesTheSeat(t *testing.T) {
	for name, goes := range map[string]func(*fixture){
		"gets out":  func(f *fixture) { f.tap(ruby, Use) },
		"drops out": func(f *fixture) { f.SetPresent(ruby, false) },
		"leaves":    func(f *fixture) { f.Leave(ruby) },
		"dies":      func(f *fixture) { f.hurt(ruby, blow{by: bea, damage: maxHealth}) },
	} {
		f := moon(t, 3)
		f.board(ruby)
		goes(f)
		f.board(rex)
		assert.True(t, f.avatar(rex).drives(), name)
	}
}

func TestPassengerShootsAndHoldsTheFlagAndDriverTouchesNone(t *testing.T) {
	f := moon(t, 3)
	f.Rovers[flier].At = f.homeOf(blue).Add(geom.V(0, 0, 8))
	f.arm(rex, arms.Rifle)
	f.board(ruby)
	f.avatar(ruby).Runner.Feet = f.homeOf(blue)
	f.run(2)
	assert.Equal(t, atHome, f.flagOf(blue).State)

	f.board(rex)
	assert.True(t, f.avatar(rex).rides() && f.carries(rex))
	f.put(bea, f.homeOf(blue).Add(geom.V(0.5, 0, -5)), south)
	f.hold(rex, Fire, second/4)
	assert.Less(t, f.health(bea), maxHealth)

	f.tap(ruby, Use)
	f.tap(rex, Use)
	f.tap(rex, Use)
	assert.True(t, f.avatar(rex).rides(), "a carrier is not given the wheel")
}

func TestRoverFiresSevenSalvosASecondThatCrossFiftyMetresAhead(t *testing.T) {
	f := moon(t, 2)
	f.board(ruby)
	f.hold(ruby, Fire, second)
	assert.EqualValues(t, 7, f.avatar(ruby).Arms.Shots)

	f.put(bea, f.Rovers[flier].At.Add(geom.V(0, 0, -laserCrossing)), south)
	f.controls[ruby].Pitch = geom.Atan2(1-rover.Pivot, laserCrossing)
	f.tap(ruby, Fire)
	assert.Equal(t, maxHealth-1, f.health(bea), "both bolts graze")
}

func TestOnlyAFastRoverRunsOverAndOnlyEnemies(t *testing.T) {
	for distance, kills := range map[float64]bool{30: true, 2: false} {
		f := moon(t, 3)
		f.board(ruby)
		f.put(bea, f.Rovers[flier].At.Add(geom.V(0, 0, -distance)), south)
		f.put(rex, f.Rovers[flier].At.Add(geom.V(0, 0, -distance)), south)
		f.controls[ruby].Forward = game.FullTilt
		f.run(7 * second / 2)
		assert.Equal(t, kills, slices.Equal([]cause{byRover}, told[cause](f, killTable.Kind, "cause")))
		assert.Equal(t, maxHealth, f.health(rex))
	}
}

func TestAbandonedRoverGoesBackAfterThirtySeconds(t *testing.T) {
	f := moon(t, 1)
	f.board(ruby)
	f.controls[ruby].Forward = game.FullTilt
	f.run(2 * second)
	f.controls[ruby].Forward = 0
	f.run(35 * second)
	f.tap(ruby, Use)
	assert.InDelta(t, 30*second, f.until(31*second, "back", func() bool { return f.Rovers[flier].At == f.place.Bays[flier].At }), 2)
}

func TestDoorOpensOnApproachAndShutStopsFireAndSightButNoBody(t *testing.T) {
	f := moon(t, 2)
	f.arm(ruby, arms.Rifle)
	f.put(ruby, geom.V(0, 0, 106), north)
	f.put(bea, geom.V(0, 0, 91), south)
	f.hold(ruby, Fire, second/2)
	assert.Empty(t, told[int](f, hitTable.Kind, "victim"))
	assert.False(t, f.visible(f.avatar(ruby).eye(), f.avatar(bea).eye()))

	f.put(bea, geom.V(0, 0, 95), south)
	f.hold(ruby, Fire, second/3)
	assert.NotEmpty(t, told[int](f, hitTable.Kind, "victim"))
	f.put(bea, geom.V(0, 0, 91), south)
	assert.InDelta(t, second+doorTicks/2, f.until(2*second, "it shuts", func() bool { return f.shutDoors()[0] }), 3)

	assert.True(t, f.place.Free(f.place.Doors[0]))
}

func TestBotsDriveAndUseEveryCrossingAndTheDoors(t *testing.T) {
	f, seen := moon(t, 8), map[string]bool{}
	f.skill = 3
	f.until(400*second, "all of it is seen", func() bool {
		for p := range game.Player(8) {
			a := f.avatar(p)
			if feet := a.Runner.Feet; math.Abs(feet.Z) < 1 && feet.Y > -1 {
				way := [...]string{"jump", "mound", "bridge", "mound", "stones"}[int(geom.Clamp(math.Round(feet.X/26), -2, 2))+2]
				if a.drives() {
					way = "driven " + way
				}
				seen[way] = true
			}
		}
		return seen["jump"] && seen["bridge"] && seen["stones"] && seen["driven mound"] && seen["driven bridge"]
	})
}

func TestNobodyIsTrappedInTheTerrainOrGetsOverTheWall(t *testing.T) {
	place, random, tries := moon(t, 0).place, geom.Random{State: 2}, 60
	if gametest.Long() {
		tries = 1500
	}
	for try := range tries {
		var a avatar
		at := geom.V(random.Between(-230, 230), 0, random.Between(-280, 280)).Snapped(1.0 / 64)
		at.Y = math.Ceil(place.Relief.Height(at)) + 25
		a.Runner.Feet = at
		if try%2 == 0 {
			a.board(0, &rover.Rover{At: at}, true)
		}
		c, stood, still := game.Controls{Forward: game.FullTilt, Yaw: random.Angle()}, at, 0
		for tick := 0; tick < 20*second && a.Warps == 0; tick++ {
			c.Buttons = Sprint
			if !a.drives() {
				c.Buttons |= pressNow(&random, Jump) | pressNow(&random, Dash)
			}
			a.step(place, c)
			feet := a.Runner.Feet
			require.GreaterOrEqual(t, feet.Y+rover.Clearance*game.OneIf(a.drives()), place.Relief.Height(feet), "from %v", at)
			require.True(t, math.Abs(feet.X) < 290 && math.Abs(feet.Z) < 348, "from %v to %v", at, feet)
			still++
			if feet.Distance(stood) > 2 {
				stood, still = feet, 0
			}
			// Whoever has run into something turns away, and must then get going.
			if still%(2*second) == 2*second-1 {
				c.Yaw += 3 * (geom.QuarterTurn / 2)
				c.Forward = -c.Forward
			}
			require.Less(t, still, 12*second, "from %v, at %v, driving %v", at, feet, a.drives())
		}
	}
}

// pressNow is a button in one tick of eight.
func pressNow(random *geom.Random, button game.Buttons) game.Buttons {
	if random.OneIn(8) {
		return button
	}
	return 0
}
