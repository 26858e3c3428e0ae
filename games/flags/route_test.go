package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// trip is what a scripted run came to.
type trip struct {
	seconds float64
	moves   map[parkour.Move]bool
	lowest  float64
	arrived bool
}

// travel runs a player along the lanes to a goal, by the controls alone. Only the buttons
// that are allowed get through. It gives up at a fall into the street.
func (f *fixture) travel(p game.Player, goal geom.Vec, route lane.Route, allowed game.Buttons) trip {
	s := &f.Players[p]
	done, warps := trip{moves: map[parkour.Move]bool{}, lowest: s.Avatar.Runner.Feet.Y}, s.Avatar.Warps
	var pilot lane.Pilot
	for range 60 * second {
		b := brain{match: f.Match, avatar: &s.Avatar, controls: f.controls[p].Released()}
		advice := f.lanes.Follow(&pilot, &s.Avatar.Runner, goal, route)
		b.face(advice.Way)
		b.obey(advice)
		b.controls.Buttons &= allowed
		f.controls[p] = b.controls
		f.run(1)
		done.seconds += game.TickSeconds
		done.moves[s.Avatar.Runner.Move], done.lowest = true, min(done.lowest, s.Avatar.Runner.Feet.Y)
		done.arrived = s.Avatar.reaches(goal)
		if done.arrived || s.Avatar.Warps != warps {
			break
		}
	}
	return done
}

const anyButton = ^game.Buttons(0)

// cross runs from a player's own flag to the other.
func cross(t *testing.T, p game.Player, route lane.Route, allowed game.Buttons) trip {
	t.Helper()
	f := skyline(t, 2)
	us := f.Players[p].team()
	f.put(p, f.homeOf(us), f.place.Bases[us-red].Facing)
	return f.travel(p, f.homeOf(other(us)), route, allowed)
}

func TestEachRouteTakesItsStatedTimeBothWays(t *testing.T) {
	for route, want := range map[lane.Route]struct{ seconds, lowest float64 }{
		maps.HighRoute: {25, 24}, maps.MiddleRoute: {36, 17}, maps.LowRoute: {39, 14.5},
	} {
		for _, p := range []game.Player{ruby, bea} {
			got := cross(t, p, route, anyButton)
			t.Logf("route %d, player %d: %.1f s", route, p, got.seconds)
			require.True(t, got.arrived, "route %d", route)
			assert.InEpsilon(t, want.seconds, got.seconds, 0.15, "route %d", route)
			assert.GreaterOrEqual(t, got.lowest, want.lowest, "route %d is run without a miss", route)
		}
	}
}

func TestLowRouteUsesNoSpecialMove(t *testing.T) {
	got := cross(t, ruby, maps.LowRoute, Jump|Sprint)
	require.True(t, got.arrived)
	for move := range got.moves {
		assert.Contains(t, []parkour.Move{parkour.Run, parkour.Jump, parkour.Fall}, move)
	}
}

func TestHighRouteIsRunWithDashAndWallRunAndMiddleWithLedges(t *testing.T) {
	high := cross(t, ruby, maps.HighRoute, anyButton)
	assert.True(t, high.moves[parkour.Dash] && high.moves[parkour.WallRun] && high.moves[parkour.Kick])
	middle := cross(t, ruby, maps.MiddleRoute, anyButton)
	assert.True(t, middle.moves[parkour.Hang] || middle.moves[parkour.Vault])
	assert.False(t, middle.moves[parkour.Dash] || middle.moves[parkour.WallRun])
}

func TestEveryRoofThatCatchesAMissHasAWayBackUp(t *testing.T) {
	tried := 0
	for _, piece := range maps.Build(maps.Skyline).Pieces {
		if piece.Role != "annex" && piece.Role != "plaza" {
			continue
		}
		tried++
		f, middle := skyline(t, 1), piece.Min.Lerp(piece.Max, 0.375)
		f.put(ruby, geom.V(middle.X, piece.Max.Y, middle.Z), north)
		assert.True(t, f.travel(ruby, geom.V(-31, 26, 0), lane.AnyRoute, anyButton).arrived, "from %v", middle)
	}
	assert.Equal(t, 23, tried)
}

func TestStreetSendsARunnerHomeWithTheirWeapons(t *testing.T) {
	f := skyline(t, 2)
	home := f.avatar(ruby).Runner.Feet
	f.arm(ruby, 1)
	f.put(ruby, geom.V(-45, 17, 0), north)
	f.until(2*second, "home", func() bool { return f.avatar(ruby).Runner.Feet == home })
	assert.True(t, f.avatar(ruby).Arms.Owns(1))
	assert.Zero(t, f.Standing(ruby).Deaths)
}

func TestCourseIsRunWithEveryMoveAndKeepsTheBestTime(t *testing.T) {
	f := newFixture(t, maps.Course, 1, 1)
	f.skill = 4
	moves, lap := map[parkour.Move]bool{}, &f.avatar(ruby).Lap
	f.until(45*second, "the run ends", func() bool {
		moves[f.avatar(ruby).Runner.Move] = true
		return lap.Rest > 0
	})
	best := lap.Clock
	t.Logf("%.2f s", game.Tick(best).Seconds())
	for _, move := range []parkour.Move{
		parkour.Jump, parkour.Flip, parkour.Slide, parkour.Vault, parkour.Dash, parkour.WallRun, parkour.Kick, parkour.Tackle,
	} {
		assert.True(t, moves[move], "move %d", move)
	}
	assert.EqualValues(t, 1, f.avatar(ruby).Warps, "without a fall")
	assert.Equal(t, best, f.Players[ruby].Best)

	f.until(10*second, "the next run begins", func() bool { return lap.Gate == 1 })
	lap.Clock += uint16(game.Second)
	f.until(45*second, "it ends", func() bool { return lap.Rest > 0 })
	assert.Equal(t, best, f.Players[ruby].Best, "a slower run is not kept")

	counted := gametest.Counted(Game{}, f, ruby)
	assert.EqualValues(t, 2, counted["laps"])
	assert.EqualValues(t, f.Tick/game.Second, counted["seconds"])
	assert.EqualValues(t, 4, counted["wallRuns"], "two in each run")
	var length float64
	for n, gate := range f.place.Gates[1:] {
		length += gate.At.Sub(f.place.Gates[n].At).Flat().Len()
	}
	assert.InEpsilon(t, 2*length, counted["metres"], 0.2)
	assert.Equal(t, figuresTable.Values(figuresRow{Laps: 2, BestLap: game.Tick(best).Seconds()}), f.Figures(ruby))
}

func TestCourseGatesCountInOrderAndCatchAFall(t *testing.T) {
	f := newFixture(t, maps.Course, 1, 1)
	gates, a := f.place.Gates, f.avatar(ruby)
	f.put(ruby, gates[1].At, north)
	assert.Equal(t, lap{}, a.Lap, "the second gate does not start the clock")
	for _, gate := range gates[:3] {
		f.put(ruby, gate.At, north)
	}
	f.put(ruby, geom.V(-30, 20, 0), north)
	f.until(2*second, "back at the gate", func() bool { return a.Runner.Feet == gates[2].At })
	assert.Greater(t, a.Lap.Clock, uint16(30), "the clock runs on")

	for _, gate := range gates {
		f.put(ruby, gate.At, south)
	}
	assert.Zero(t, a.Lap.Rest, "touching the dummy is not enough")
	f.tap(ruby, Reload)
	assert.Equal(t, lap{}, a.Lap)
	assert.Contains(t, f.place.Bases[0].Spawns, a.Runner.Feet)
}
