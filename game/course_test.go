package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
)

// contest is a match of a second, with a result of half a second, whose rules a test sets.
type contest struct {
	game.BaseMatch
	players     [1]game.PlayerState
	alone, tied bool
}

func newContest() *contest {
	c := &contest{}
	c.Init(c, game.MatchConfig{Players: game.RosterOf(c.players[:]), Length: game.Second, ResultTime: game.Second / 2})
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

func TestClockStopsWithoutAnOpponentAndTheMatchDoesNotClose(t *testing.T) {
	c := newContest()
	c.alone = true
	assert.Equal(t, game.Playing, c.after(game.Minute))
	assert.False(t, c.Closing())
	c.alone = false
	assert.Equal(t, game.Over, c.after(game.Second))
}

func TestTieGoesIntoOvertimeUntilItIsBroken(t *testing.T) {
	c := newContest()
	c.tied = true
	assert.Equal(t, game.Overtime, c.after(game.Minute))
	c.tied = false
	assert.Equal(t, game.Over, c.after(1))
	assert.Equal(t, c.Tick, c.Ended)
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
