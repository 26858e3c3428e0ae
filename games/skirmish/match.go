package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// Match is the host's half of skirmish.
type Match struct {
	game.BaseMatch
	state
	mode mode
	// chosenGoal is the option's, or 0. scheduled says that the room has set the match's length.
	chosenGoal int32
	scheduled  bool

	arena      *arena
	ways       *nav.Graph
	history    [maxPlayers]combat.History
	visibility visibility
}

func newMatch(setup game.Setup) *Match {
	m := &Match{
		mode: mode(setup.Options[optionMode]), chosenGoal: setup.Options[optionKills], scheduled: setup.Length > 0,
	}
	s := surveys.Get(setup.Map, newSurvey)
	m.arena, m.ways, m.visibility.screens = s.arena, s.ways, s.screens
	m.arena.seed = setup.Seed
	config := game.MatchConfig{
		Setup: setup, State: []any{&m.state}, Players: game.RosterOf(m.Players[:]), Colors: colors[:],
		Length: game.Tick(setup.Options[optionMinutes]) * game.Minute,
	}
	if m.mode == teamDeathmatch {
		config.Teams, config.Colors = len(teamColors), teamColors[:]
	}
	m.Init(m, config)
	m.Goal = m.fittingGoal()
	return m
}

// Update advances all that no input drives by one tick.
func (m *Match) Update() {
	m.fitGoal()
	m.updatePlayers()
	m.flyGrenades()
	m.thinClouds()
	m.dropShells()
	m.runSentries()
	m.sweepRadar()
}

// Apply runs one input of a present player.
func (m *Match) Apply(p game.Player, in game.Input) {
	s := &m.Players[p]
	did := s.Avatar.step(m.arena, in)
	m.visibility.viewers[p].noteLag(in)
	if did.fired || did.stabbed || did.threw {
		s.Shield = 0
	}
	switch {
	case did.fired:
		m.shoot(p, &did.salvo, in)
	case did.stabbed:
		m.stab(p, did.salvo.line(), in)
	case did.threw:
		s.Grenades[s.Avatar.Throwing] = throw(s.Avatar.thrown(), &did.salvo)
	}
	m.useRewards(p, did.pressed, did.salvo.line())
	if s.Avatar.Down && s.Avatar.DownLeft == 0 {
		m.respawn(p)
	}
	m.history[p].Record(in.Tick, m.Tick, s.sample())
}

// clear reports whether a round could pass between two points.
func (m *Match) clear(from, to geom.Vec) bool { return m.arena.world.Clear(from, to, move.Shots, 0) }

// enemies yields every player on their feet whom a side can hurt.
func (m *Match) enemies(of side) func(func(game.Player, *playerState) bool) {
	return func(yield func(game.Player, *playerState) bool) {
		for p := range game.Player(maxPlayers) {
			if s := &m.Players[p]; s.standing() && of.opposes(m.side(p)) && !yield(p, s) {
				return
			}
		}
	}
}

func (m *Match) side(p game.Player) side { return side{p, m.Players[p].Team} }
