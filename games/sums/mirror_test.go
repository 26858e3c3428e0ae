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
	c := &screen{stage: s, mirror: newMirror(sized(setupWith(nil), len(s.Players)))}
	c.show(1)
	return c
}

// show runs some ticks, and draws each with the host's events.
func (c *screen) show(ticks int) {
	entities := make([]game.Entity, c.slots.count())
	for range ticks {
		c.events = nil
		c.run(1)
		c.mirror.Avatar, c.frame = c.Players[0].Person, game.Frame{Now: game.Moment(c.Tick), Seen: game.Moment(c.Tick)}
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
			if cue.Kind == landedTable.Kind {
				c.landed = append(c.landed, outcome(cue.Values[kinds[landedTable.Kind].Index("outcome")]))
			}
		}
	}
}

func (c *screen) hud() (target game.Player, aim geom.Angle) {
	hud := c.frame.Find(hudTable.Kind, 0)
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

	c.Players[1].putOut()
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
	assert.Equal(t, []outcome{struck}, c.landed)
}

func TestGrazeThatOnlyTheHostCountsIsStillDrawnToHit(t *testing.T) {
	c := newScreen(newStage(t, onAvenue(0, 0), onAvenue(bodyRadius+shotRadius+hitMargin/2, -6)))
	c.held[0] = game.Controls{Buttons: Shoot, Choice: Choice(12, Scientist)}
	c.show(2 * second)
	require.Equal(t, []int{110, 90}, c.joys())
	assert.Equal(t, []outcome{struck}, c.landed)
}

func TestCardIsDrawnWithItsVerdictInTheTickOfThePress(t *testing.T) {
	c := newScreen(newDuel(t))
	want := cardRow{problem: problem{Left: 7, Right: 5}, Result: 12, Answer: 12, Face: asking, Worth: 100, Begun: true}
	assert.Equal(t, want, cardTable.Read(c.frame.Find(cardTable.Kind, 0)))
	c.held[0] = game.Controls{Buttons: Shoot, Choice: Choice(13, Scientist)}
	c.show(1)
	want.Face = corrected
	assert.Equal(t, want, cardTable.Read(c.frame.Find(cardTable.Kind, 0)))
}
