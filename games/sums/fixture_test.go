package sums

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const second = int(game.Second)

// stage is a match whose players hold the controls that a test gives them.
type stage struct {
	*match
	t    *testing.T
	held []game.Controls
	// lag is how far behind everyone sees the others.
	lag    game.Moment
	events []game.Event
	marks  []game.Mark
}

func setupWith(options map[int]int32) game.Setup {
	setup := info.DefaultSetup(3)
	for option, value := range options {
		setup.Options[option] = value
	}
	return setup
}

func sized(setup game.Setup, places int) game.Setup {
	setup.Places = places
	return setup
}

// onAvenue is a spot on the south avenue, which is clear for 4 m either side.
func onAvenue(x, z float64) geom.Vec { return geom.V(x, 0, 60+z) }

// newStage stands unguarded scientists at some spots, facing -Z. Each is a person who is being asked 7 + 5.
func newStage(t *testing.T, spots ...geom.Vec) *stage {
	t.Helper()
	return newStageOf(t, setupWith(nil), spots...)
}

func newStageOf(t *testing.T, setup game.Setup, spots ...geom.Vec) *stage {
	t.Helper()
	s := &stage{match: newMatch(sized(setup, 8)), t: t, held: make([]game.Controls, len(spots))}
	for p := range game.Player(len(spots)) {
		s.Join(p, game.Standing{Human: true})
		s.SetPresent(p, true)
		person := &s.Players[p].Person
		person.Body.Feet, person.Guard, person.Character = spots[p], false, Scientist
	}
	s.run(second)
	for p := range game.Player(len(spots)) {
		s.ask(p, problem{Operation: addition, Left: 7, Right: 5})
	}
	return s
}

func (s *stage) card(p game.Player) *card { return &s.Players[p].Person.Card }

func (s *stage) ask(p game.Player, asked problem) {
	c := s.card(p)
	c.Problem, c.Face, c.Pause, c.Begun = asked, asking, 0, true
	s.Players[p].Stopwatch = stopwatch{}
}

// newDuel has player 0 face player 1 from 8 m.
func newDuel(t *testing.T) *stage {
	t.Helper()
	return newStage(t, onAvenue(0, 0), onAvenue(0, -8))
}

func (s *stage) run(ticks int) {
	for range ticks {
		s.Step()
		for p, controls := range s.held {
			if s.Players[p].Present {
				s.Move(game.Player(p), game.Input{Controls: controls, Tick: s.Tick, Seen: game.Moment(s.Tick) - s.lag})
			}
		}
		s.events = append(s.events, s.TakeEvents()...)
		s.marks = append(s.marks, s.TakeMarks()...)
	}
}

func (s *stage) until(ticks int, what string, done func() bool) {
	s.t.Helper()
	for ; !done(); ticks-- {
		require.Positive(s.t, ticks, what)
		s.run(1)
	}
}

func (s *stage) press(p game.Player, buttons game.Buttons) {
	s.held[p].Buttons = buttons
	s.run(1)
	s.held[p].Buttons = 0
}

func (s *stage) fire(p game.Player, answer int) {
	s.held[p].Choice = Choice(answer, s.Players[p].Person.Character)
	s.press(p, Shoot)
	s.held[p].Choice = Choice(-1, s.Players[p].Person.Character)
}

// shoot fires, and waits until the shot is done.
func (s *stage) shoot(p game.Player, answer int) {
	s.fire(p, answer)
	s.run(second)
}

func (s *stage) empower(p game.Player, c Character) {
	s.Players[p].Person.Character = c
	s.press(p, Ability)
}

// answer waits for a player's problem, and works it out.
func (s *stage) answer(p game.Player) int {
	s.t.Helper()
	s.until(10*second, "a problem is asked", func() bool { return s.card(p).Face == asking })
	return s.lesson.answer(s.card(p).Problem)
}

func (s *stage) solve(p game.Player) { s.shoot(p, s.answer(p)) }

func (s *stage) slip(p game.Player) { s.shoot(p, s.answer(p)+1) }

func (s *stage) joys() (joys []int) {
	for p := range s.held {
		joys = append(joys, int(s.Players[p].Joy))
	}
	return joys
}

func (s *stage) outcomes() (outcomes []outcome) {
	for _, e := range s.events {
		if e.Kind == judgedTable.Kind {
			outcomes = append(outcomes, outcome(e.Values[3]))
		}
	}
	return outcomes
}
