package sums

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

func TestRoundEndsOnTimeAndStartsAfreshWithTheSameLevels(t *testing.T) {
	s := newDuel(t)
	s.solve(0)
	s.slip(0)
	s.SetLevel(0, game.Level{Step: 2})
	s.until(5*60*second, "the round ends", func() bool { return s.Over() })
	assert.Equal(t, 5*game.Minute, s.Tick)

	s.Join(2, game.Standing{})
	s.SetPresent(2, true)
	s.shoot(1, 12)
	s.held[0].Buttons = Again
	s.until(int(game.ResultTime), "the result closes", func() bool { return s.TimeLeft == 1 })
	assert.True(t, s.Standing(0).Down && s.Standing(2).Down)
	assert.EqualValues(t, 30, s.Standing(0).Score)
	assert.Len(t, s.marks, 2, "nothing is marked once the round is over")

	s.run(1)
	assert.Equal(t, []int{100, 100}, s.joys())
	assert.Zero(t, s.Figures(0))
	assert.Zero(t, s.card(0).Doubt)
	assert.Equal(t, game.Level{Step: 2}, s.LevelOf(0))
	assert.False(t, s.Standing(0).Down || s.Standing(2).Down)
}

func TestNothingCountsInAWarmUpOrItsCountdown(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, 40))
	s.SetLevel(0, game.Level{Adapts: true})
	s.WarmUp()
	s.run(companyEvery)
	s.solve(0)
	s.slip(0)
	s.slip(0)
	s.solve(2) // who is asked with nobody near
	s.answer(0)
	s.Start()
	s.solve(0)
	assert.Equal(t, []outcome{struck, struck}, s.outcomes())
	assert.Equal(t, []int{100, 100, 100}, s.joys())
	assert.Zero(t, s.Standing(0).Score)
	assert.Empty(t, gametest.Counted(Game{}, s, 0))

	// This is meant for a problem of the warm-up, and arrives just after it.
	practised := s.answer(0)
	s.until(3*second, "play begins", s.counts)
	s.run(int(game.MaxRewind))
	s.shoot(0, practised)
	assert.Empty(t, s.marks)
	assert.Equal(t, game.Level{Adapts: true}, s.LevelOf(0))
	s.solve(0)
	assert.Len(t, s.marks, 1)
}

func TestClockShowsASetLengthAndAnAddedMinute(t *testing.T) {
	setup := setupWith(map[int]int32{optionMinutes: 0})
	setup.Length = 90 * game.Minute
	s := newStageOf(t, setup)
	s.Extend(game.Minute)
	entities := make([]game.Entity, s.slots.count())
	s.Entities(entities)
	assert.Equal(t, roundTable.Values(roundRow{Seconds: 91*60 - 1, Number: 1}), entities[s.slots.round()].Values)
}

func TestRoundOfNoMinutesNeverEnds(t *testing.T) {
	s := &stage{match: newMatch(sized(setupWith(map[int]int32{optionMinutes: 0}), 1)), t: t}
	s.run(6 * 60 * second)
	assert.False(t, s.Over())
}

func TestSwitchAfterARoundWithoutEndFirstShowsAndRecordsItsMarks(t *testing.T) {
	w := netsim.New(t, room.Config{Games: game.Catalog{Game{}}, Options: map[string]int{"minutes": 0}})
	teacher := w.Join("Teacher", netsim.Conditions{})
	w.Run(10 * time.Second)
	teacher.Client.Request(wire.Request{Verb: wire.Switch, Text: "sums", Value: 1})
	w.Run(70 * time.Second)

	require.Len(t, netsim.Received[*wire.Start](teacher), 1, "the switch has cut the results short")
	assert.True(t, roundTable.Read(teacher.Frame.Find(roundTable.Kind, slotsFor(maxPlayers).round())).Over)
	result := w.Room.LastResult()
	require.NotNil(t, result)
	best := figuresTable.Read(&game.Pose{Values: result.Figures.Unpack(&result.Lines[0].Figures)})
	assert.Positive(t, best.Right)

	w.Run(11 * time.Second)
	assert.Len(t, netsim.Received[*wire.Start](teacher), 2)
}
