package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// match is the host's half of glide.
type match struct {
	state
	game.Log
	world *world

	// These serve the connections of the moment, and are not saved.
	histories [maxPlayers]trailHistory
	sights    [maxPlayers]sight

	// line has room for a trail, and for a guess at its head.
	line [maxBeads + 1]bead
}

func newMatch(setup game.Setup) *match {
	return &match{
		state: state{Tick: setup.Start, Random: geom.Random{State: ^setup.Seed}},
		Log:   game.NewLog(kinds), world: newWorld(setup.Seed),
	}
}

// Now is the tick of the last Step.
func (m *match) Now() game.Tick { return m.Tick }

// Step advances everything that no player's input drives by one tick.
func (m *match) Step() {
	m.Tick++
	for p := range m.Players {
		game.CountDown(&m.Players[p].Presence.Held)
	}
	m.ageCores()
	m.reviewSights()
}

// Move flies one input, and settles what the craft meets on the way.
func (m *match) Move(p game.Player, in game.Input) {
	s := &m.Players[p]
	m.sights[p].noteResync(in.Choice, m.Tick)
	path, flew := sweep{from: s.Craft.At}, s.Craft.Phase == flying
	s.Craft.step(m.world, in.Controls)
	path.to = s.Craft.At
	s.extendTrail(in.Tick)

	if s.Craft.Phase == flying {
		m.collect(p, path)
		m.clip(p, path, in)
	} else if flew {
		m.crash(p)
	}
	m.watchStick(p, in.Controls)
	m.histories[p].Record(s.Moved, m.Tick, s.trailSample())
}

// Command has nothing to run, as glide has no commands.
func (*match) Command(game.Player, int, int32) {}

// Resting is always true: flight has no rounds to wait for.
func (*match) Resting() bool { return true }
