package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
)

// contest is a match of a second, whose rules a test sets.
type contest struct {
	game.BaseMatch
	players     [3]game.PlayerState
	alone, tied bool
}

func newContest() *contest {
	c := &contest{}
	c.Init(c, game.MatchConfig{Players: game.RosterOf(c.players[:]), Length: game.Second})
	c.Join(0, game.Standing{Score: 5})
	return c
}

func (*contest) Apply(game.Player, game.Input) {}
func (*contest) Self(game.Player, []int32)     {}
func (*contest) Show([]game.Entity)            {}
func (c *contest) Contested() bool             { return !c.alone }
func (c *contest) Tied() bool                  { return c.tied }

// after runs some ticks, and returns the phase.
func (c *contest) after(ticks game.Tick) game.Phase {
	for range ticks {
		c.Step()
	}
	return c.Phase
}

func TestWarmUpLastsUntilStartAndCountsForNothing(t *testing.T) {
	c := newContest()
	c.WarmUp()
	c.Finish()
	assert.Equal(t, game.WarmUp, c.after(game.Minute))
	c.Start()
	assert.Equal(t, game.Countdown, c.after(game.CountdownTime-1))
	assert.Equal(t, game.Playing, c.after(1))
	assert.Zero(t, c.Standing(0).Score)
}

func TestClockStopsWithoutAnOpponent(t *testing.T) {
	c := newContest()
	c.alone = true
	assert.Equal(t, game.Playing, c.after(game.Minute))
	c.alone = false
	assert.Equal(t, game.Over, c.after(game.Second))
}

func TestTieGoesIntoOvertimeUntilItIsBroken(t *testing.T) {
	c := newContest()
	c.tied = true
	assert.Equal(t, game.Overtime, c.after(20*game.Second))
	c.tied = false
	assert.Equal(t, game.Over, c.after(1))
	assert.Equal(t, c.Tick, c.Ended)
}

func TestOvertimeThatSettlesNothingEnds(t *testing.T) {
	c := newContest()
	c.tied = true
	assert.Equal(t, game.Overtime, c.after(30*game.Second))
	assert.Equal(t, game.Over, c.after(game.Second))
}

func TestOnlyASharedLeadWithAPersonInItIsATie(t *testing.T) {
	person, bot := func(score int32) game.Standing { return game.Standing{Human: true, Score: score} },
		func(score int32) game.Standing { return game.Standing{Score: score} }
	for _, c := range []struct {
		standings []game.Standing
		tied      bool
	}{
		{[]game.Standing{person(3), person(3), bot(1)}, true},
		{[]game.Standing{bot(3), person(3)}, true},
		{[]game.Standing{bot(3), bot(3), person(1)}, false},
		{[]game.Standing{person(1), person(1), person(2)}, false},
		{[]game.Standing{person(0), person(0)}, false},
	} {
		m := newContest()
		for p, standing := range c.standings {
			m.Join(game.Player(p), standing)
			m.SetPresent(game.Player(p), true)
		}
		assert.Equal(t, c.tied, m.BaseMatch.Tied(), c.standings)
	}
}

func TestALengthInTheSetupEndsAMatchThatHasNoOpponent(t *testing.T) {
	c := &contest{alone: true}
	c.Init(c, game.MatchConfig{Setup: game.Setup{Length: 2 * game.Second}, Players: game.RosterOf(c.players[:]), Length: game.Second})
	assert.Equal(t, game.Playing, c.after(2*game.Second-1))
	c.Extend(game.Second)
	assert.Equal(t, game.Playing, c.after(game.Second))
	assert.Equal(t, game.Over, c.after(1))
}

func TestEndWithinNeverLengthensAMatch(t *testing.T) {
	c := newContest()
	c.EndWithin(game.Minute)
	assert.Equal(t, game.Over, c.after(game.Second))
}

func TestLeadingTeamIsAheadOfEveryOther(t *testing.T) {
	for scores, want := range map[game.TeamScores]uint8{{}: 0, {0, 1}: 2, {2, 2, 1}: 0, {1, 1, 3}: 3} {
		assert.Equal(t, want, scores.Leader(), scores)
	}
}
