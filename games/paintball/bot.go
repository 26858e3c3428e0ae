package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// noFocus is the Focus of a bot that has nothing to shoot at.
const noFocus = -1

// botState is what a bot remembers from tick to tick. It has its own random stream,
// so that thinking changes nothing else in the match.
type botState struct {
	bot.Memory
	Random geom.Random
	// Focus is the slot of what it is fighting.
	Focus int16
	// Threat is where the last hit came from.
	Threat geom.Vec

	// It goes to its Goal until Objective runs out. Urgent keeps it going there
	// in a fight, and Roaming says that it goes for want of anything better.
	Objective       uint8
	Urgent, Roaming bool
}

var difficulties = [game.MaxSkill + 1]bot.Difficulty{
	{Reaction: 54, Pause: 76, Turn: 0.040, Follow: 0.08, AimError: 1.50},
	{Reaction: 47, Pause: 68, Turn: 0.048, Follow: 0.10, AimError: 1.34},
	{Reaction: 41, Pause: 60, Turn: 0.056, Follow: 0.12, AimError: 1.18},
	{Reaction: 35, Pause: 52, Turn: 0.066, Follow: 0.15, AimError: 1.04},
	{Reaction: 30, Pause: 44, Turn: 0.078, Follow: 0.18, AimError: 0.90},
	{Reaction: 24, Pause: 31, Turn: 0.100, Follow: 0.26, AimError: 0.66},
	{Reaction: 18, Pause: 18, Turn: 0.130, Follow: 0.40, AimError: 0.44},
	{Reaction: 12, Pause: 8, Turn: 0.170, Follow: 0.65, AimError: 0.28},
}

// dodges is the share of its speed at which a bot of each skill sidesteps. A beginner could never
// land ten rounds on one at full speed before it healed.
var dodges = [game.MaxSkill + 1]float64{0.25, 0.4, 0.6, 0.8, 1, 1, 1, 1}

// brain is one bot's turn to think.
type brain struct {
	*botState
	match      *Match
	player     game.Player
	self       *playerState
	difficulty *bot.Difficulty
	dodge      float64
	feet       geom.Vec
}

// Think chooses a bot's controls. It changes nothing but that bot's state.
func (m *Match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	c := game.Controls{Yaw: s.Avatar.Yaw, Pitch: s.Avatar.Pitch}
	if s.Avatar.Down || m.Over() {
		s.Bot.Focus = noFocus
		return c
	}
	skill = max(0, min(skill, game.MaxSkill))
	b := brain{&s.Bot, m, p, s, &difficulties[skill], dodges[skill], m.playerFeet(p)}
	b.updateFocus()
	way := b.followObjective()
	if b.Focus != noFocus && b.React == 0 {
		way = b.fight(&c, way)
	} else {
		b.travel(&c, way)
	}
	move.Steer(&c, way)
	b.hopIfBlocked(&c, way)
	return c
}

// noteHit makes a bot look towards where a hit came from.
func (m *botState) noteHit(from geom.Vec) { m.Alarm, m.Threat = uint8(game.Second), from }

func (b *brain) eye() geom.Vec { return b.feet.Raised(eyeHeight) }

// look turns the view along a line.
func (b *brain) look(c *game.Controls, line geom.Vec) {
	bot.Look(c, line.Yaw(), line.Pitch(), b.difficulty.Turn)
}

// travel sets the controls of a bot that has nothing to shoot at.
func (b *brain) travel(c *game.Controls, way geom.Vec) {
	const sprintFrom = 14 // metres from the goal
	switch {
	case b.Alarm > 0:
		b.look(c, b.Threat.Sub(b.eye()))
	case way != geom.Vec{}:
		b.look(c, way)
	}
	if b.Focus == noFocus && (b.Urgent || b.feet.Distance(b.Goal) > sprintFrom) {
		c.Buttons |= Sprint
	}
	if b.Focus == noFocus && b.self.Avatar.Ammo < magazine/2 {
		c.Buttons |= Reload
	}
}

// hopIfBlocked jumps at whatever stops a bot, and has it find its way afresh.
func (b *brain) hopIfBlocked(c *game.Controls, way geom.Vec) {
	blocked := b.Blocked(&b.self.Avatar.Body, way)
	if blocked {
		c.Buttons |= Jump
	}
}
