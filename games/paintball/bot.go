package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// noFocus is the Focus of a bot that has nothing to shoot at.
const noFocus = -1

// botState is what a bot remembers from tick to tick. It has its own random stream,
// so that thinking changes nothing else in the match.
type botState struct {
	Random geom.Random
	// Focus is the slot of what it is fighting. React is the time until it takes
	// that in, and Hidden how long since it last saw it.
	Focus         int16
	React, Hidden uint8
	// Believed is where it takes its focus to be, which trails behind the truth.
	Believed geom.Vec
	// AimError is its error of aim, in metres at the focus, until AimErrorLeft runs out.
	AimError     geom.Vec
	AimErrorLeft uint8
	// Trigger is the time left of a burst, or of the pause after one.
	Trigger  uint8
	Bursting bool
	// Strafe is to the right, to the left or neither, until StrafeLeft runs out.
	Strafe     int8
	StrafeLeft uint8
	// Alarm is the time for which it looks towards Threat, where a hit came from.
	Alarm  uint8
	Threat geom.Vec

	// Goal is where it is going, until Objective runs out. Urgent keeps it going there
	// in a fight, and Roaming says that it goes for want of anything better.
	Goal            geom.Vec
	Objective       uint8
	Urgent, Roaming bool
	Route           nav.Route
	Stuck           bot.StuckTimer
}

// difficulty is how well a bot of some skill plays.
type difficulty struct {
	// reaction is the ticks from seeing something to turning on it, and pause
	// those between bursts.
	reaction, pause int
	// turn is its fastest turn, in radians a tick.
	turn float64
	// follow is the share of the way that its belief closes on the truth each tick.
	follow float64
	// aimError is its error of aim at ten metres, in metres.
	aimError float64
}

var difficulties = [game.MaxSkill + 1]difficulty{
	{reaction: 54, pause: 76, turn: 0.040, follow: 0.08, aimError: 1.50},
	{reaction: 47, pause: 68, turn: 0.048, follow: 0.10, aimError: 1.34},
	{reaction: 41, pause: 60, turn: 0.056, follow: 0.12, aimError: 1.18},
	{reaction: 35, pause: 52, turn: 0.066, follow: 0.15, aimError: 1.04},
	{reaction: 30, pause: 44, turn: 0.078, follow: 0.18, aimError: 0.90},
	{reaction: 24, pause: 31, turn: 0.100, follow: 0.26, aimError: 0.66},
	{reaction: 18, pause: 18, turn: 0.130, follow: 0.40, aimError: 0.44},
	{reaction: 12, pause: 8, turn: 0.170, follow: 0.65, aimError: 0.28},
}

// brain is one bot's turn to think.
type brain struct {
	*botState
	match      *Match
	player     game.Player
	self       *playerState
	difficulty *difficulty
	feet       geom.Vec
}

// Think chooses a bot's controls. It changes nothing but that bot's state.
func (m *Match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	c := game.Controls{Yaw: s.Avatar.Yaw, Pitch: s.Avatar.Pitch}
	if s.Avatar.Down {
		s.Bot.Focus = noFocus
		return c
	}
	b := brain{&s.Bot, m, p, s, &difficulties[max(0, min(skill, game.MaxSkill))], m.playerFeet(p)}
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
	bot.Look(c, line.Yaw(), line.Pitch(), b.difficulty.turn)
}

// travel is how a bot carries itself with nothing to shoot at.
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
	if b.Stuck.Expires(&b.self.Avatar.Body, way) {
		b.Route.Fresh, b.Strafe = 0, -b.Strafe
		c.Buttons |= Jump
	}
}
