package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// Each player's company is counted once in companyEvery, and the minimap redrawn once in crowdEvery.
const (
	companyEvery = 12
	crowdEvery   = game.Second
)

// match is the host's half of sums.
type match struct {
	state
	players []playerState
	game.Log

	lesson  lesson
	minutes int32
	slots   slotsFor
	world   *move.World
	ways    *nav.Graph

	// These follow from the state or serve the connections of the moment, and are not saved.
	index index
	// hunters is how many bots are after each player.
	hunters   []int
	histories []combat.History
}

func newMatch(setup game.Setup, places int) *match {
	world := move.NewWorld(layTown().Solids, nil)
	m := &match{
		state:   state{Tick: setup.Start, Random: geom.Random{State: ^setup.Seed}},
		players: make([]playerState, places), Log: game.NewLog(kinds),
		lesson: lessonOf(setup), minutes: setup.Options[optionMinutes], slots: slotsFor(places),
		world: world, ways: waysThrough(world),
		index: index{entries: make([]entry, 0, places)}, hunters: make([]int, places), histories: make([]combat.History, places),
	}
	m.beginRound()
	return m
}

// Now is the tick of the last Step.
func (m *match) Now() game.Tick { return m.Tick }

// Step advances everything that no player's input drives by one tick.
func (m *match) Step() {
	m.Tick++
	m.runClock()
	for p := range m.players {
		game.CountDown(&m.players[p].Presence.Held)
	}
	m.index.sort(m.players)
	m.countHunters()
	m.countCompany()
	if m.Tick%crowdEvery == 0 {
		m.Crowd = crowdOf(m.players)
	}
}

// Move runs one input: the player's own step, and then that of their shots.
func (m *match) Move(p game.Player, in game.Input) {
	s := &m.players[p]
	s.Moved, s.Facing = in.Tick, in.Yaw
	if s.Person.step(m.world, in) {
		s.addShot(s.Person.Last.shot(m.world))
	}
	m.flyShots(p, in)
	if s.Person.using(Therapist) && s.Person.Active%calmBeat == 0 {
		m.spreadCalm(p)
	}
	if s.Company > 0 {
		s.Thinking = min(s.Thinking+1, maxThinking)
	}
	if s.Person.Out && s.Person.Wait == 0 && in.Buttons.Has(Again) && !m.Round.Over {
		m.spawn(p)
	}
	m.histories[p].Record(in.Tick, m.Tick, s.sample())
}

func (m *match) countCompany() {
	for p := int(m.Tick % companyEvery); p < len(m.players); p += companyEvery {
		s := &m.players[p]
		s.Company = 0
		if !s.playing() {
			continue
		}
		for q := range m.index.near(s.feet(), shotRange) {
			if int(q) != p && m.players[q].playing() {
				s.Company++
			}
		}
	}
}
