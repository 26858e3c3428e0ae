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
}

func setupWith(options map[int]int32) game.Setup {
	setup := info.DefaultSetup(3)
	for option, value := range options {
		setup.Options[option] = value
	}
	return setup
}

// onAvenue is a spot on the south avenue, which is clear for 4 m either side.
func onAvenue(x, z float64) geom.Vec { return geom.V(x, 0, 60+z) }

// newStage stands unguarded scientists at some spots, facing -Z. Each has 7+5, 9−3 and 6×7.
func newStage(t *testing.T, spots ...geom.Vec) *stage {
	t.Helper()
	s := &stage{match: newMatch(setupWith(nil), 8), t: t, held: make([]game.Controls, len(spots))}
	for p := range game.Player(len(spots)) {
		s.Join(p, game.Standing{})
		s.SetPresent(p, true)
		playerState := &s.players[p]
		playerState.Person.Body.Feet, playerState.Person.Guard, playerState.Person.Character = spots[p], 0, Scientist
		playerState.Sheet.Problems = [problemsEach]problem{{7, 5}, {9, 3}, {6, 7}}
	}
	s.run(second)
	return s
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
			if s.players[p].Presence.Present {
				s.Move(game.Player(p), game.Input{Controls: controls, Tick: s.Tick, Seen: game.Moment(s.Tick) - s.lag})
			}
		}
		s.events = append(s.events, s.TakeEvents()...)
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
	s.held[p].Choice = Choice(answer, s.players[p].Person.Character)
	s.press(p, Shoot)
}

// shoot fires, and waits until the shot and any bounce are done.
func (s *stage) shoot(p game.Player, answer int) {
	s.fire(p, answer)
	s.run(2 * second)
}

func (s *stage) empower(p game.Player, c Character) {
	s.players[p].Person.Character = c
	s.press(p, Ability)
}

func (s *stage) answer(p game.Player, place int) int {
	return s.lesson.answer(place, s.players[p].Sheet.Problems[place])
}

func (s *stage) joys() (joys []int) {
	for p := range s.held {
		joys = append(joys, int(s.players[p].Joy))
	}
	return joys
}

func (s *stage) outcomes() (outcomes []outcome) {
	for _, e := range s.events {
		if e.Kind == kindJudged {
			outcomes = append(outcomes, outcome(e.Values[3]))
		}
	}
	return outcomes
}

func (s *stage) entity(slot int) [game.MaxFields]float64 {
	entities := make([]game.Entity, s.slots.count())
	s.Entities(entities)
	return kinds[entities[slot].Kind].Unpack(&entities[slot].Values)
}
