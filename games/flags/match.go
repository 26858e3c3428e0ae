package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/mapcache"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
)

// Match is the host's half of flags.
type Match struct {
	game.BaseMatch
	state
	// goal is the captures that win, and length the longest that they are played for.
	goal   int32
	length game.Tick

	seed    uint64
	place   *maps.Map
	lanes   *lane.Network
	history [maxPlayers]combat.History
}

var builtMaps mapcache.Cache[int, *maps.Map]

func newMatch(setup game.Setup) *Match {
	m := &Match{goal: setup.Options[optionCaptures], seed: setup.Seed, place: builtMaps.Get(setup.Map, maps.Build)}
	config := game.MatchConfig{
		Setup: setup, State: []any{&m.state}, Players: game.RosterOf(m.Players[:]), Teams: formatOf(setup).Teams, Colors: teamColors[:],
	}
	if !m.place.Timed() {
		config.Length = game.Tick(setup.Options[optionMinutes]) * game.Minute
	}
	m.Init(m, config)
	m.length = game.Tick(m.TimeLeft)
	m.lanes = maps.Lanes(setup.Map, m.place)
	m.sendHome(red)
	m.sendHome(blue)
	m.parkAll()
	return m
}

// Update advances all that no input drives by one tick.
func (m *Match) Update() {
	m.updatePlayers()
	if m.place.Timed() {
		return
	}
	m.updateRovers()
	m.workDoors()
	m.updateLocks()
	m.updateFlags()
	m.restock()
	m.callTime()
	m.followSuddenDeath()
}

// Apply runs one input of a present player. Whatever the match has to change in that player's
// own avatar waits for Update, so that an input ends here just as it does in the mirror.
func (m *Match) Apply(p game.Player, in game.Input) {
	s := &m.Players[p]
	before := s.Avatar.Runner.Move
	did := s.Avatar.step(m.place, in.Controls)
	s.countInput(before)
	s.Character = uint8(in.Choice % characters)
	switch did.own {
	case ownSpawn:
		s.life = newLife()
	case ownFall:
		m.dropFlag(p, s.Stood, 0)
	case ownGate, ownFinish:
		if !m.Over() {
			before := s.Score
			s.noteGate(len(m.place.Gates))
			if s.Score > before {
				m.Highlight(game.Highlight{By: p, Worth: s.Score})
			}
		}
	}
	m.travel(p, &did, in)
	if m.inPlay() {
		m.attack(p, &did, in)
	}
	if m.inPlay() && s.standing() && !s.Avatar.drives() {
		m.touchFlags(p)
	}
	if m.carries(p) && s.afoot() {
		s.Tally.Travel(countCarried, s.Avatar.Runner.Speed())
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

// inPlay reports whether there are flags to take and blows that hurt.
func (m *Match) inPlay() bool { return !m.place.Timed() && !m.Over() }

func other(team uint8) uint8 { return red + blue - team }
