package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// screen draws a stage for player 0, with no delay.
type screen struct {
	*stage
	mirror *mirror
	frame  game.Frame
	landed []outcome
}

func newScreen(s *stage) *screen {
	c := &screen{stage: s, mirror: newMirror(setupWith(nil), len(s.players))}
	c.show(1)
	return c
}

// show runs some ticks, and draws each with the host's events.
func (c *screen) show(ticks int) {
	entities := make([]game.Entity, c.slots.count())
	for range ticks {
		c.events = nil
		c.run(1)
		c.mirror.person, c.frame = c.players[0].Person, game.Frame{Now: game.Moment(c.Tick), Seen: game.Moment(c.Tick)}
		c.Entities(entities)
		for slot, e := range entities {
			if e.Kind != game.Empty {
				c.frame.Poses = append(c.frame.Poses, game.Pose{Kind: e.Kind, Slot: slot, Generation: e.Generation, Values: kinds[e.Kind].Unpack(&e.Values)})
			}
		}
		for _, e := range c.events {
			c.frame.Cues = append(c.frame.Cues, game.Pose{Kind: e.Kind, Values: kinds[e.Kind].Unpack(&e.Values)})
		}
		c.mirror.Draw(&c.frame)
		for _, cue := range c.frame.Cues {
			if cue.Kind == kindLanded {
				c.landed = append(c.landed, outcome(cue.Values[kinds[kindLanded].Index("outcome")]))
			}
		}
	}
}

func (c *screen) hud() (target game.Player, aim geom.Angle) {
	hud := c.frame.Find(kindHud, 0)
	return game.Player(hud.Values[0]), geom.FromRadians(hud.Values[1])
}

// shootAimed shoots as a page does, with the aim that the mirror offers.
func (c *screen) shootAimed(answer int) {
	_, c.held[0].Pitch = c.hud()
	c.held[0].Buttons, c.held[0].Choice = Shoot, Choice(answer, Scientist)
	c.show(2 * second)
}

func TestArmsPickWhoeverIsMostNearlyAheadAndCanBeHit(t *testing.T) {
	c := newScreen(newStage(t, onAvenue(0, 0), onAvenue(2, -7), onAvenue(-3.5, -7), onAvenue(0, -12), onAvenue(3, 0)))
	target, _ := c.hud()
	assert.EqualValues(t, 1, target)

	c.held[0].Yaw = geom.FromRadians(0.15)
	c.show(1)
	target, _ = c.hud()
	assert.EqualValues(t, 1, target, "a small turn does not change it")

	c.players[1].Person.Guard = guardTime
	c.show(1)
	target, _ = c.hud()
	assert.EqualValues(t, 2, target)

	c.held[0].Yaw = geom.HalfTurn
	c.show(1)
	target, aim := c.hud()
	assert.Equal(t, game.Nobody, target)
	assert.Zero(t, aim)
}

func TestAimLeadsATargetWhoWalksOn(t *testing.T) {
	c := newScreen(newStage(t, onAvenue(0, 0), onAvenue(-3, -9)))
	c.held[1].Right = game.FullTilt
	c.show(second / 2)
	c.shootAimed(12)
	assert.Equal(t, []int{110, 90}, c.joys())
	assert.Equal(t, []outcome{right}, c.landed)
}

func TestGrazeThatOnlyTheHostCountsIsStillDrawnToBounce(t *testing.T) {
	c := newScreen(newStage(t, onAvenue(0, 0), onAvenue(bodyRadius+shotRadius+hitMargin/2, -6)))
	c.held[0] = game.Controls{Buttons: Shoot, Choice: Choice(13, Scientist)}
	c.show(2 * second)
	require.Equal(t, []int{90, 100}, c.joys())
	assert.Equal(t, []outcome{wrong, returned}, c.landed)
}

func TestMirrorPassesAPasserByAsTheHostDoes(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8), onAvenue(0, -4))
	s.players[2].Sheet.Problems[addition] = problem{1, 1}
	c := newScreen(s)
	c.shootAimed(12)
	assert.Equal(t, []outcome{right}, c.landed)
}

func TestEveryoneInViewHasThreeProblemsDrawn(t *testing.T) {
	c := newScreen(newDuel(t))
	var drawn [][]float64
	for _, pose := range c.frame.Poses {
		if pose.Kind == kindProblem {
			drawn = append(drawn, pose.Values[:5])
		}
	}
	assert.Equal(t, [][]float64{
		{0, 0, 0, 7, 5}, {0, 1, 1, 9, 3}, {0, 2, 2, 6, 7},
		{1, 0, 0, 7, 5}, {1, 1, 1, 9, 3}, {1, 2, 2, 6, 7},
	}, drawn)
}
