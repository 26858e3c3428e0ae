package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/lane"
)

type botState struct {
	Random    geom.Random
	Character uint8
	Pilot     lane.Pilot
	// Warps is the avatar's, when the bot last chose a route and a weapon to fetch.
	Warps  uint8
	Route  lane.Route
	Wanted arms.Weapon
	// Motorist says that it sets out by rover, and Bend is the next point of its road.
	Motorist bool
	Bend     uint8
	// Post is the spawn that a bot on guard walks to next.
	Post uint8
	// Anchor is a place that it has stayed near for Lingered ticks.
	Anchor   geom.Vec
	Lingered uint16

	// Foe is whom it fights, while Engaged, or who last hurt it, while Provoked.
	Foe               game.Player
	Engaged, Provoked bool
	// React is the ticks until it may attack, and Hidden those since it saw its foe.
	React, Hidden uint8
	// AimError is how far its aim is off, for each metre of range, and Sway the side that it
	// dodges to. Both change after RerollIn ticks.
	AimError geom.Vec
	Sway     int8
	RerollIn uint8
	// Hold is the ticks left of a long press of the trigger, and Pause those until the next press.
	Hold, Pause uint8
}

func newBotState(random geom.Random) botState {
	character := uint8(random.Below(characters))
	return botState{Random: random, Character: character}
}

func (m *botState) provoke(by game.Player) {
	if !m.Engaged {
		m.Foe, m.Provoked = by, true
	}
}

// difficulty is what a level of skill comes to.
type difficulty struct {
	// reaction and pause, between clicks, are in ticks. turn is in radians a tick.
	reaction, pause int
	turn, aimError  float64
	// lead is the share of a target's motion that it allows for.
	lead float64
}

func difficultyOf(skill int) difficulty {
	t := float64(skill) / game.MaxSkill
	return difficulty{
		reaction: 54 - 6*skill, pause: 26 - 3*skill,
		turn: geom.Lerp(0.12, 0.3, t), aimError: geom.Lerp(0.2, 0.05, t), lead: geom.Lerp(0.2, 1, t),
	}
}

// brain is one tick's thinking.
type brain struct {
	*botState
	match      *Match
	player     game.Player
	self       *playerState
	avatar     *avatar
	skill      int
	difficulty difficulty
	controls   game.Controls
}

// Think chooses a bot's controls. It moves and fights by the same controls as a person.
func (m *Match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	b := brain{botState: &s.Bot, match: m, player: p, self: s, avatar: &s.Avatar, skill: skill, difficulty: difficultyOf(skill)}
	b.controls = game.Controls{Yaw: s.Avatar.Yaw, Pitch: s.Avatar.Pitch, Choice: uint16(b.Character)}
	for _, timer := range [...]*uint8{&b.React, &b.RerollIn, &b.Hold, &b.Pause} {
		game.CountDown(timer)
	}
	switch a := &s.Avatar; {
	case a.Arms.Hands == arms.Locked:
		b.strain()
	case a.Runner.Move.Seated():
		b.drive()
	case !a.down():
		b.play()
	}
	return b.controls
}

func (b *brain) play() {
	if b.Warps != b.avatar.Warps {
		b.setOut()
	}
	task := b.objective()
	advice := b.match.lanes.Follow(&b.Pilot, &b.avatar.Runner, task.goal, task.route)
	b.updateFocus()
	if b.Engaged {
		b.fight(&advice, task)
	} else {
		b.face(advice.Way)
	}
	b.obey(advice)
	b.extraMoves(advice, task)
}

// setOut begins a journey from the spawn.
func (b *brain) setOut() {
	b.Warps, b.Pilot, b.Engaged, b.Provoked = b.avatar.Warps, lane.Pilot{}, false, false
	b.Route = b.teamRoute()
	b.Wanted = arms.Weapon(b.Random.Within(int(arms.Plasma), int(arms.Rifle)))
	b.Motorist, b.Bend = b.Random.OneIn(2), 0
}

// teamRoute is the one that all of a team's bots take for a while. Together they get through, where
// one on each route would meet an enemy on each.
func (b *brain) teamRoute() lane.Route {
	const lasts = 40 * game.Second
	plan := geom.Random{State: b.match.seed + 2*uint64(b.match.Tick/lasts) + uint64(b.avatar.Base)}
	return lane.Route(1 + plan.Below(max(b.match.lanes.Routes(), 1)))
}

// face turns to the way that the bot runs. That is as quick at any skill, or it would fall.
func (b *brain) face(way geom.Vec) {
	const fastest = 0.3 // radians a tick
	if way != (geom.Vec{}) {
		bot.Look(&b.controls, way.Yaw(), 0, fastest)
	}
}

func (b *brain) obey(advice lane.Advice) {
	move.Steer(&b.controls, advice.Way)
	b.controls.Buttons |= Sprint
	if advice.Crouch {
		b.controls.Buttons |= Crouch
	}
	if advice.Jump {
		b.tap(Jump)
	}
	if advice.Dash {
		b.tap(Dash)
	}
}

// extraMoves is the moves that no lane asks for: a dash down a straight on the way to a flag
// or with one, getting into a rover, and the tackle that ends a timed run.
func (b *brain) extraMoves(advice lane.Advice, task objective) {
	const straight = 9 // metres, in which a dash is over and nearly ready again
	switch task.duty {
	case racing:
		if b.match.nearDummy(b.avatar) {
			b.tap(Tackle)
		}
	case boarding:
		if b.avatar.Runner.Feet.Distance(task.goal) < boardRange-1 {
			b.tap(Use)
		}
	case carrying, chasing, returning, attacking, escorting:
		if !advice.Tricky && (!b.Engaged || task.duty == carrying) && advice.Left > straight && b.Random.OneIn(6) && b.triesTrick() {
			b.tap(Dash)
		}
	}
}

// tap presses a button, unless it has first to come up.
func (b *brain) tap(button game.Buttons) { b.controls.Buttons |= button &^ b.avatar.Held }

// triesTrick is true more often the better the bot is.
func (b *brain) triesTrick() bool { return b.Random.Below(2*game.MaxSkill) < b.skill }
