package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
)

// Match is the host's half of flags.
type Match struct {
	state
	game.Log
	// goal is the captures that win, and length the longest that they are played for.
	goal   uint8
	length game.Tick

	place   *maps.Map
	lanes   *lane.Network
	history [maxPlayers]combat.History
}

func newMatch(setup game.Setup) *Match {
	m := &Match{
		Log:    game.NewLog(kinds),
		goal:   uint8(setup.Options[optionCaptures]),
		length: game.Tick(setup.Options[optionMinutes]) * minute,
		place:  maps.Build(setup.Map),
	}
	m.lanes = maps.Lanes(setup.Map, m.place)
	m.Tick, m.Random, m.Contest.Left = setup.Start, geom.Random{State: ^setup.Seed}, uint32(m.length)
	m.sendHome(red)
	m.sendHome(blue)
	m.parkAll()
	return m
}

// Now is the tick of the last Step.
func (m *Match) Now() game.Tick { return m.Tick }

// Step begins the next tick, and advances all that no input drives.
func (m *Match) Step() {
	m.Tick++
	m.updatePlayers()
	if m.place.Timed() {
		return
	}
	m.updateRovers()
	m.workDoors()
	m.updateLocks()
	m.updateFlags()
	m.restock()
	m.runClock()
}

// Move runs one input of a present player. Whatever the match has to change in that player's
// own avatar waits for Step, so that an input ends here just as it does in the mirror.
func (m *Match) Move(p game.Player, in game.Input) {
	s := &m.Players[p]
	did := s.Avatar.step(m.place, in.Controls)
	s.Moved, s.Character = in.Tick, uint8(in.Choice%characters)
	switch did.own {
	case ownSpawn:
		s.life = newLife()
	case ownFall:
		m.dropFlag(p, s.Stood, 0)
	case ownFinish:
		s.noteLap()
	}
	m.travel(p, &did, in)
	if m.contested() {
		m.attack(p, &did, in)
	}
	if m.contested() && s.standing() && !s.Avatar.drives() {
		m.touchFlags(p)
	}
	if !s.Avatar.rides() {
		m.history[p].Record(in.Tick, m.Tick, s.sample())
	}
}

// travel follows up where an input has taken a player: on foot, into a rover, or in one.
func (m *Match) travel(p game.Player, did *actions, in game.Input) {
	s := &m.Players[p]
	s.Asks = s.Asks || did.uses
	switch a := &s.Avatar; {
	case a.drives():
		m.roll(int(a.Rover), a.vehicle(), in.Tick)
	case a.rides():
		// A passenger aims from the rover as they saw it.
		if drawn, ok := m.history[p].Rewind(m.place.World, s.sample(), in); ok {
			did.aim.From = drawn.Feet.Raised(lowEye)
		}
		if floor, found := m.place.Below(a.Runner.Feet, 1); found {
			s.Stood = floor
		}
	case a.Runner.Grounded:
		s.Stood = a.Runner.Feet
	}
}

// Command does nothing: all that a player asks of flags is in their controls.
func (*Match) Command(game.Player, int, int32) {}

// contested reports whether there are flags to take and blows that hurt.
func (m *Match) contested() bool { return !m.place.Timed() && !m.Contest.Over }

func other(team uint8) uint8 { return red + blue - team }
