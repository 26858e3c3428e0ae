package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
)

func TestReportHasAccuracyAndSpeedForEachOperation(t *testing.T) {
	s := newDuel(t)
	s.players[0].Thinking = 0
	s.run(2 * second)
	s.shoot(0, 12) // about 2.3 s, with its flight
	s.shoot(0, 43) // nearest to 6×7, and 2 s lost
	s.shoot(0, 42) // 4 s after the last right one

	report := s.entity(s.slots.report(0))
	assert.InDeltaSlice(t, []float64{1, 0, 2.3, 0, 0, 0, 1, 1, 4}, report[:9], 0.1)
}

func TestTimeAloneIsNotTimeSpentThinking(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -30))
	s.run(10 * second)
	s.players[1].Person.Body.Feet = onAvenue(0, -8)
	s.run(second)
	s.shoot(0, 12)
	assert.InDelta(t, 1.2, s.players[0].Tally.Marks[addition].meanSeconds(), 0.2)
}

func TestRoundEndsOnTimeShowsItsResultsAndStartsAfresh(t *testing.T) {
	s := newDuel(t)
	s.shoot(0, 12)
	hidden := s.Priority(0, s.slots.report(1))
	s.until(5*60*second, "the round ends", func() bool { return s.Round.Over })
	assert.Equal(t, 5*60*game.Second, s.Tick)
	assert.Equal(t, game.Hidden, hidden)
	assert.NotEqual(t, game.Hidden, s.Priority(0, s.slots.report(1)))

	s.Join(2, game.Standing{})
	s.SetPresent(2, true)
	s.held[0].Buttons = Again
	s.run(30*second - 2)
	assert.True(t, s.Standing(0).Down && s.Standing(2).Down)
	assert.EqualValues(t, 10, s.Standing(0).Score)
	assert.False(t, s.Resting())
	s.run(1)
	assert.True(t, s.Resting())

	s.run(1)
	assert.Equal(t, []int{100, 100}, s.joys())
	assert.Equal(t, tally{}, s.players[0].Tally)
	assert.False(t, s.Standing(0).Down || s.Standing(2).Down)
}

func TestLeaderEndsARoundHoldsItsResultsAndStartsTheNext(t *testing.T) {
	s := newDuel(t)
	s.Command(0, commandHold, 0)
	s.Command(0, commandNext, 0)
	require.Equal(t, round{Number: 1, Left: uint32(299 * second)}, s.Round, "neither means anything in play")

	s.Command(0, commandFinish, 0)
	s.Command(0, commandHold, 0)
	s.run(120 * second)
	assert.True(t, s.Round.Over)
	s.Command(0, commandNext, 0)
	s.run(2)
	assert.Equal(t, round{Number: 2, Left: uint32(300 * second)}, s.Round)
}

func TestRoundOfNoMinutesNeverEnds(t *testing.T) {
	s := &stage{match: newMatch(setupWith(map[int]int32{optionMinutes: 0}), 1), t: t}
	s.run(6 * 60 * second)
	assert.False(t, s.Round.Over)
}
