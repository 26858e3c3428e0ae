package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/mapcache"
)

// match is the host's half of glide.
type match struct {
	game.BaseMatch
	state
	world *world

	// These serve the connections of the moment, and are not saved.
	histories [maxPlayers]trailHistory
	sights    [maxPlayers]sight

	// line has room for a trail, and for a guess at its head.
	line [maxBeads + 1]bead
}

var worlds mapcache.Cache[uint64, *world]

func newMatch(setup game.Setup) *match {
	m := &match{world: worlds.Get(setup.Seed, newWorld)}
	m.Init(m, game.MatchConfig{
		Setup: setup, State: []any{&m.state}, Players: game.RosterOf(m.Players[:]), Colors: colors[:],
		Length: game.Tick(setup.Options[optionMinutes]) * game.Minute,
	})
	return m
}

// OnRestart grows every core again, and takes every craft out of the game, so that nobody is
// launched beside where another was.
func (m *match) OnRestart() {
	for p := range m.Players {
		s := &m.Players[p]
		s.Craft.Phase, s.Energy, s.Bot = dozing, 0, botState{Random: s.Bot.Random}
	}
	clear(m.RegrowIn[:])
	for n := range m.Loose {
		m.Loose[n].Left = 0
	}
}

// Update advances all that no input drives by one tick.
func (m *match) Update() {
	m.ageCores()
	m.bankEnergy()
	m.reviewSights()
}

// Apply flies one input, and settles what the craft meets on the way, unless the result is up.
func (m *match) Apply(p game.Player, in game.Input) {
	s := &m.Players[p]
	m.sights[p].noteResync(in.Choice, m.Tick)
	path, flew := sweep{from: s.Craft.At}, s.Craft.Phase == flying
	s.Craft.step(m.world, in.Controls)
	path.to = s.Craft.At
	s.extendTrail(in.Tick)
	if !m.Over() {
		s.countInput()
		if s.Craft.Phase == flying {
			m.collect(p, path)
			m.clip(p, path, in)
		} else if flew {
			m.crash(p)
		}
	}
	m.watchStick(p, in.Controls)
	m.histories[p].Record(s.Moved, m.Tick, s.trailSample())
}
