package sums

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/combat"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
	"github.com/volley-game/volley/internal/game/nav"
)

// Each player's company is counted once in companyEvery, and the minimap redrawn once in crowdEvery.
const (
	companyEvery = 12
	crowdEvery   = game.Second
)

// match is the host's half of sums.
type match struct {
	state
	seats []seat
	game.Log

	lesson  lesson
	minutes int32
	slots   slotsFor
	world   *move.World
	ways    *nav.Graph

	// These follow from the state or serve the connections of the moment, and are not saved.
	index index
	// hunters is how many bots are after each player.
	hunters []int
	pasts   []combat.History
}

func newMatch(setup game.Setup, places int) *match {
	world := move.NewWorld(layTown().Solids, nil)
	m := &match{
		state: state{Tick: setup.Start, Random: geom.Random{State: ^setup.Seed}},
		seats: make([]seat, places), Log: game.NewLog(kinds),
		lesson: lessonOf(setup), minutes: setup.Options[optionMinutes], slots: slotsFor(places),
		world: world, ways: waysThrough(world),
		index: index{entries: make([]entry, 0, places)}, hunters: make([]int, places), pasts: make([]combat.History, places),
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
	for p := range m.seats {
		game.CountDown(&m.seats[p].Presence.Held)
	}
	m.index.sort(m.seats)
	m.countHunters()
	m.countCompany()
	if m.Tick%crowdEvery == 0 {
		m.Crowd = crowdOf(m.seats)
	}
}

// Move runs one input: the player's own step, and then that of their shots.
func (m *match) Move(p game.Player, in game.Input) {
	s := &m.seats[p]
	s.Moved, s.Facing = in.Tick, in.Yaw
	if s.Person.step(m.world, in) {
		s.loose(s.Person.Last.shot(m.world))
	}
	m.flyShots(p, in)
	if s.Person.using(Therapist) && s.Person.Active%calmBeat == 0 {
		m.soothe(p)
	}
	if s.Company > 0 {
		s.Thinking = min(s.Thinking+1, maxThinking)
	}
	if s.Person.Out && s.Person.Wait == 0 && in.Buttons.Has(Again) && !m.Round.Over {
		m.spawn(p)
	}
	m.pasts[p].Record(in.Tick, m.Tick, s.sample())
}

func (m *match) countCompany() {
	for p := int(m.Tick % companyEvery); p < len(m.seats); p += companyEvery {
		s := &m.seats[p]
		if s.Company = 0; !s.playing() {
			continue
		}
		for q := range m.index.near(s.feet(), shotRange) {
			if int(q) != p && m.seats[q].playing() {
				s.Company++
			}
		}
	}
}
