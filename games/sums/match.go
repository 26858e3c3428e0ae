package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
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
	game.BaseMatch
	// These are saved.
	Crowd   crowd
	Players []playerState

	lesson lesson
	slots  slotsFor
	world  *move.World
	ways   *nav.Graph

	// These follow from the state or serve the connections of the moment, and are not saved.
	index index
	// hunters is how many bots are after each player.
	hunters   []int
	histories []combat.History
}

func newMatch(setup game.Setup) *match {
	world, places := move.NewWorld(layTown().Solids, nil), setup.Places
	m := &match{
		Players: make([]playerState, places), lesson: lessonOf(setup), slots: slotsFor(places), world: world, ways: waysThrough(world),
		index: index{entries: make([]entry, 0, places)}, hunters: make([]int, places), histories: make([]combat.History, places),
	}
	m.Init(m, game.MatchConfig{
		Setup: setup, State: []any{&m.Crowd, m.Players}, Players: game.RosterOf(m.Players), Colors: colors[:],
		Length: game.Tick(setup.Options[optionMinutes]) * game.Minute,
	})
	return m
}

// Update advances all that no input drives by one tick.
func (m *match) Update() {
	m.index.sort(m.Players)
	m.countHunters()
	m.countCompany()
	if m.Tick%crowdEvery == 0 {
		m.Crowd = crowdOf(m.Players)
	}
}

// Apply runs one input: the player's own step, and then that of their shots.
func (m *match) Apply(p game.Player, in game.Input) {
	s := &m.Players[p]
	s.Facing = in.Yaw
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
	if s.Person.Out && s.Person.Wait == 0 && in.Buttons.Has(Again) && !m.Over() {
		m.Spawn(p)
	}
	m.histories[p].Record(in.Tick, m.Tick, s.sample())
}

func (m *match) countCompany() {
	for p := int(m.Tick % companyEvery); p < len(m.Players); p += companyEvery {
		s := &m.Players[p]
		s.Company = 0
		if !s.playing() {
			continue
		}
		for q := range m.index.near(s.feet(), shotRange) {
			if int(q) != p && m.Players[q].playing() {
				s.Company++
			}
		}
	}
}
