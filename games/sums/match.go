package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// Each player's company is counted once in companyEvery, and the crowd mapped once in crowdEvery.
const (
	companyEvery = 12
	crowdEvery   = game.Second
)

// lonelyRange is how near someone must be, in metres, for a player to be asked a problem.
const lonelyRange = 16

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
	untaken   []game.Mark
	deferring bool
}

func newMatch(setup game.Setup) *match {
	town, places := surveys.Get(setup.Map, newSurvey), setup.Places
	m := &match{
		Players: make([]playerState, places), lesson: lessonOf(setup), slots: slotsFor(places), world: town.world, ways: town.ways,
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
	if s.Person.Card.Face == asking {
		s.Stopwatch.tick(typedIn(in.Controls))
	} else {
		s.Stopwatch = stopwatch{}
	}
	s.Person.Card.Deferred = m.deferring && s.Human && m.counts()
	worth := s.Person.Card.worth()
	if s.Person.step(m.world, &m.lesson, in) {
		m.answered(p, int(typedIn(in.Controls))-1, worth)
	}
	m.flyShots(p, in)
	if s.Person.using(Therapist) && s.Person.Active%calmBeat == 0 && m.counts() {
		m.spreadCalm(p)
	}
	game.CountDown(&s.Spared)
	if s.Person.Out && !m.Over() && (s.Person.Wait == 0 || s.Person.mayReturn() && in.Buttons.Has(Again)) {
		m.Spawn(p)
	}
	m.histories[p].Record(in.Tick, m.Tick, s.sample())
}

// answered follows an answer to a player's card. Only a right one flies, so nobody else sees a mistake.
func (m *match) answered(p game.Player, given, worth int) {
	s := &m.Players[p]
	right := given == m.lesson.answer(s.Person.Card.Problem)
	if m.counts() {
		m.mark(p, given, right)
		if !s.Person.Card.Deferred {
			m.count(p, right, s.Stopwatch.Took, worth)
		}
	}
	if right {
		fired := s.Person.Last.shot(m.world)
		fired.Worth = uint8(worth)
		s.addShot(fired)
		s.Lost = 0
	}
}

func (m *match) countCompany() {
	for p := int(m.Tick % companyEvery); p < len(m.Players); p += companyEvery {
		s := &m.Players[p]
		s.Company = 0
		if !s.playing() {
			continue
		}
		near := 0
		for q := range m.index.near(s.feet(), lonelyRange) {
			if other := &m.Players[q]; int(q) != p {
				near++
				s.Company += uint16(game.OneIf(other.playing() && other.feet().Distance(s.feet()) <= shotRange))
			}
		}
		c := &s.Person.Card
		c.Practice = !m.counts()
		c.Lonely = near == 0 && len(m.index.entries) > 1 && !c.Practice
	}
}
