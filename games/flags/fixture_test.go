package flags

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Even players are red, and odd ones blue.
const (
	ruby, bea, rex, bob game.Player = 0, 1, 2, 3
)

const (
	north, west, south, east geom.Angle = 0, geom.QuarterTurn, geom.HalfTurn, -geom.QuarterTurn
	second                              = int(game.Second)
)

// fixture is a match whose players hold whatever a test gives them.
type fixture struct {
	*Match
	t        *testing.T
	controls [maxPlayers]game.Controls
	// skill makes bots of everyone, unless it is negative.
	skill int
	// lag is how far in the past everyone sees the others.
	lag    game.Moment
	events []game.Event
}

func newFixture(t *testing.T, place int, seed uint64, players int) *fixture {
	t.Helper()
	setup := info.DefaultSetup(seed)
	setup.Map = place
	return fixtureOf(t, setup, players)
}

func fixtureOf(t *testing.T, setup game.Setup, players int) *fixture {
	t.Helper()
	f := &fixture{Match: newMatch(setup), t: t, skill: -1}
	for p := range game.Player(players) {
		f.Join(p, game.Standing{Team: red + uint8(p%2)})
		f.SetPresent(p, true)
	}
	return f
}

func skyline(t *testing.T, players int) *fixture {
	t.Helper()
	return newFixture(t, maps.Skyline, 1, players)
}

// onPlaza is a point so far along an open line across the plaza, which runs east.
func onPlaza(metres float64) geom.Vec { return geom.V(-30+metres, 17, 2.5) }

// faceOff has Ruby look east at Bea, who looks back from a distance.
func faceOff(t *testing.T, weapon arms.Weapon, distance float64) *fixture {
	t.Helper()
	f := skyline(t, 4)
	f.put(ruby, onPlaza(0), east)
	f.put(bea, onPlaza(distance), west)
	f.arm(ruby, weapon)
	return f
}

func (f *fixture) avatar(p game.Player) *avatar { return &f.Players[p].Avatar }
func (f *fixture) health(p game.Player) int     { return int(f.Players[p].Health) }

func (f *fixture) put(p game.Player, feet geom.Vec, yaw geom.Angle) {
	f.avatar(p).Runner, f.controls[p] = parkour.Standing(feet), game.Controls{Yaw: yaw}
	f.run(1)
}

func (f *fixture) arm(p game.Player, weapon arms.Weapon) {
	if weapon != arms.Unarmed {
		f.avatar(p).Arms.Take(weapon)
		f.until(second, "the weapon is ready", func() bool { return f.avatar(p).Arms.Hands == arms.Ready })
	}
}

func (f *fixture) run(ticks int) {
	for range ticks {
		f.Step()
		for p := range game.Player(maxPlayers) {
			if !f.Players[p].Present {
				continue
			}
			if f.skill >= 0 {
				f.controls[p] = f.Think(p, f.skill)
			}
			f.Move(p, game.Input{Controls: f.controls[p], Tick: f.Tick, Seen: game.Moment(f.Tick) - f.lag})
		}
		f.events = append(f.events, f.TakeEvents()...)
	}
}

// until runs until something is true, and returns the ticks that took.
func (f *fixture) until(within int, what string, done func() bool) (ticks int) {
	f.t.Helper()
	for ; !done(); ticks++ {
		require.Less(f.t, ticks, within, what)
		f.run(1)
	}
	return ticks
}

// hold keeps a button down for some ticks, and then lets go for one.
func (f *fixture) hold(p game.Player, button game.Buttons, ticks int) {
	f.controls[p].Buttons |= button
	f.run(ticks)
	f.controls[p].Buttons &^= button
	f.run(1)
}

func (f *fixture) tap(p game.Player, button game.Buttons) { f.hold(p, button, 1) }

// told is one field of every event of a kind so far.
func told[T ~uint8 | ~int16 | ~int](f *fixture, kind game.Kind, field string) (values []T) {
	for _, e := range f.events {
		if e.Kind == kind {
			values = append(values, T(e.Values[kinds[kind].Index(field)]))
		}
	}
	return values
}
