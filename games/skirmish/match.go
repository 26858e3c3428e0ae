package skirmish

import (
	"cmp"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
	"github.com/volley-game/volley/game/sight"
)

// Match is the host's half of skirmish.
type Match struct {
	state
	game.Log
	mode mode
	// goal is the kills that win, and length the longest that they are played for.
	goal   int32
	length game.Tick

	arena      *arena
	ways       *nav.Graph
	history    [maxPlayers]combat.History
	visibility visibility
}

func newMatch(setup game.Setup) *Match {
	m := &Match{
		Log:    game.NewLog(kinds),
		mode:   mode(setup.Options[optionMode]),
		length: game.Tick(setup.Options[optionMinutes]) * 60 * game.Second,
		arena:  newArena(setup),
	}
	m.goal = cmp.Or(setup.Options[optionKills], modes[m.mode].goal)
	m.ways = nav.Build(m.arena.world, uprightGait, m.arena.bounds, m.arena.spawns[0])
	m.visibility.screens = sight.New(m.arena.world, m.arena.solids, lowestScreen)
	m.Tick, m.Random, m.Contest.Left = setup.Start, geom.Random{State: ^setup.Seed}, uint32(m.length)
	return m
}

// Now is the tick of the last Step.
func (m *Match) Now() game.Tick { return m.Tick }

// Step begins the next tick, and advances all that no input drives.
func (m *Match) Step() {
	m.Tick++
	m.updatePlayers()
	m.flyGrenades()
	m.thinClouds()
	m.dropShells()
	m.runSentries()
	m.sweepRadar()
	m.runClock()
}

// Move runs one input of a present player.
func (m *Match) Move(p game.Player, in game.Input) {
	s := &m.Players[p]
	did := s.Avatar.step(m.arena, in)
	s.Moved = in.Tick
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

// Command does nothing: all that a player asks of skirmish is in their controls.
func (*Match) Command(game.Player, int, int32) {}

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
