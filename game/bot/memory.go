package bot

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// Difficulty is how well a bot of some skill shoots.
type Difficulty struct {
	// Reaction is the ticks from seeing something to turning on it, and Pause those between bursts.
	Reaction, Pause int
	// Turn is its fastest turn, in radians a tick.
	Turn float64
	// Follow is the share of the way that its belief closes on the truth each tick.
	Follow float64
	// AimError is how far off it aims at ten metres, in metres.
	AimError float64
}

// Memory is what a bot that walks and shoots remembers from tick to tick.
type Memory struct {
	// React is the time until it takes in its target, and Hidden how long since it last saw it.
	React, Hidden uint8
	// Believed is where it takes its target to be, which trails behind the truth.
	Believed geom.Vec
	// AimError is in metres at the target, and holds until AimErrorLeft runs out.
	AimError     geom.Vec
	AimErrorLeft uint8
	// Trigger is the time left of a burst, or of the pause after one.
	Trigger  uint8
	Bursting bool
	// Alarm is the time for which it looks towards where a hit came from.
	Alarm uint8

	Strafe Strafe
	Goal   geom.Vec
	Route  nav.Route
	Stuck  StuckTimer
}

// Notice begins the bot's reaction to a new target.
func (m *Memory) Notice(at geom.Vec, d *Difficulty, random *geom.Random) {
	m.Believed, m.Hidden, m.AimErrorLeft = at, 0, 0
	m.React = uint8(random.Within(d.Reaction*3/4, d.Reaction*5/4))
}

// VaryAim picks a new error of aim every so often, up to so many metres sideways and upwards.
func (m *Memory) VaryAim(sideways, upwards float64, random *geom.Random) {
	game.CountDown(&m.AimErrorLeft)
	if m.AimErrorLeft == 0 {
		m.AimError = geom.V(random.Scatter(sideways), random.Scatter(upwards), random.Scatter(sideways))
		m.AimErrorLeft = uint8(random.Within(10, 24))
	}
}

// MayFire runs a burst, or the pause after it, for a tick. It reports whether both are over.
func (m *Memory) MayFire(d *Difficulty, random *geom.Random) bool {
	game.CountDown(&m.Trigger)
	if m.Trigger == 0 && m.Bursting {
		m.Bursting, m.Trigger = false, d.RandomPause(random)
	}
	return m.Trigger == 0
}

// RandomPause is the ticks of one pause between bursts.
func (d *Difficulty) RandomPause(random *geom.Random) uint8 {
	return uint8(random.Within(d.Pause/2, d.Pause*3/2))
}

// Blocked notes one tick of pushing a body some way, and reports whether the bot has been
// stuck for long enough to jump. It then dodges the other way, and finds its route afresh.
func (m *Memory) Blocked(body *move.Body, way geom.Vec) bool {
	blocked := m.Stuck.Expires(body, way)
	if blocked {
		m.Route.Fresh, m.Strafe.Side = 0, -m.Strafe.Side
	}
	return blocked
}

// Strafe is a dodge to the right (1), to the left (-1) or neither, for the ticks that are Left.
type Strafe struct {
	Side int8
	Left uint8
}

// Vary picks a new side every so many ticks, and reports whether it has.
func (s *Strafe) Vary(shortest, longest int, random *geom.Random) bool {
	game.CountDown(&s.Left)
	if s.Left > 0 {
		return false
	}
	s.Side, s.Left = int8(random.Within(-1, 1)), uint8(random.Within(shortest, longest))
	return true
}

// Across is the dodge's direction for a bot that looks along a level line.
func (s *Strafe) Across(line geom.Vec) geom.Vec { return line.Unit().Turned(3).Scale(float64(s.Side)) }
