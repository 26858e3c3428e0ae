package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// botState is what a bot remembers from tick to tick. It has its own random stream, so that
// thinking changes nothing else in the match.
type botState struct {
	Random geom.Random
	// Loadout is its choice for the next life, and Undecided says that it has yet to make one.
	Loadout   loadout
	Undecided bool
	Memory    memory
}

// memory is what a bot forgets when it goes down.
type memory struct {
	bot.Memory
	// Focus is the slot of what it is fighting, if it is Engaged. Tracked is how long it
	// has had that in view.
	Engaged bool
	Focus   uint8
	Tracked uint8
	Ducking bool

	// Clue is where it last saw or heard an enemy, until ClueLeft runs out.
	Clue     geom.Vec
	ClueLeft uint16
	Toss     toss

	// Post is where it roams to, if it is Posted, and Stay how long it will then hold it.
	// While Flanking, it is not drawn off by a distant clue.
	Posted, Flanking bool
	Post             geom.Vec
	Stay             uint16
}

func newBotState(random geom.Random) botState { return botState{Random: random, Undecided: true} }

func (m *botState) forget() { m.Memory = memory{} }

func (m *botState) valid() bool { return m.Memory.Focus < slotGrenades }

// noteHit makes a bot look towards where a hit came from.
func (m *botState) noteHit(from geom.Vec) {
	m.Memory.Clue, m.Memory.ClueLeft, m.Memory.Alarm = from, uint16(clueTime), uint8(game.Second)
}

// difficulty is how well a bot of some skill plays.
type difficulty struct {
	bot.Difficulty
	// grip is the share of the recoil that it pulls against.
	grip float64
	// tricks is its chance in eight of each trick: a slide, a crouch, a grenade, a dodge.
	tricks int
}

var difficulties = [game.MaxSkill + 1]difficulty{
	{Difficulty: bot.Difficulty{Reaction: 72, Pause: 66, Turn: 0.036, Follow: 0.07, AimError: 1.55}, grip: 0.20, tricks: 1},
	{Difficulty: bot.Difficulty{Reaction: 48, Pause: 43, Turn: 0.048, Follow: 0.10, AimError: 1.14}, grip: 0.30, tricks: 2},
	{Difficulty: bot.Difficulty{Reaction: 41, Pause: 37, Turn: 0.056, Follow: 0.12, AimError: 1.00}, grip: 0.40, tricks: 3},
	{Difficulty: bot.Difficulty{Reaction: 35, Pause: 31, Turn: 0.066, Follow: 0.15, AimError: 0.88}, grip: 0.50, tricks: 4},
	{Difficulty: bot.Difficulty{Reaction: 29, Pause: 26, Turn: 0.078, Follow: 0.18, AimError: 0.76}, grip: 0.60, tricks: 5},
	{Difficulty: bot.Difficulty{Reaction: 23, Pause: 19, Turn: 0.100, Follow: 0.26, AimError: 0.60}, grip: 0.72, tricks: 6},
	{Difficulty: bot.Difficulty{Reaction: 18, Pause: 12, Turn: 0.130, Follow: 0.38, AimError: 0.44}, grip: 0.84, tricks: 7},
	{Difficulty: bot.Difficulty{Reaction: 13, Pause: 6, Turn: 0.170, Follow: 0.58, AimError: 0.30}, grip: 0.94, tricks: 8},
}

// brain is one bot's turn to think.
type brain struct {
	*memory
	random     *geom.Random
	match      *Match
	player     game.Player
	self       *playerState
	avatar     *avatar
	difficulty *difficulty
	gun        gun
	controls   game.Controls
}

// Think chooses a bot's controls. It changes nothing but that bot's state.
func (m *Match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	s.Bot.reconsider(s.Avatar.Down)
	b := brain{
		memory: &s.Bot.Memory, random: &s.Bot.Random, match: m, player: p, self: s, avatar: &s.Avatar,
		difficulty: &difficulties[max(0, min(skill, game.MaxSkill))], gun: s.Avatar.weapon().gun(),
		controls: game.Controls{Yaw: s.Avatar.Yaw, Pitch: s.Avatar.Pitch, Choice: uint16(s.Bot.Loadout)},
	}
	if s.Avatar.Down {
		b.Engaged = false
	} else {
		b.play()
	}
	return b.controls
}

// reconsider picks a loadout as a bot arrives, and now and then while it is down.
func (m *botState) reconsider(down bool) {
	const lives = 4
	if m.Undecided || down && m.Random.OneIn(lives*int(downTime)) {
		m.Loadout, m.Undecided = presets[m.Random.Below(len(presets))], false
	}
}

func (b *brain) play() {
	b.updateFocus()
	way := b.wayToGoal()
	switch {
	case b.Engaged && b.React == 0:
		way = b.fight(way)
	case b.toss():
		way = geom.Vec{}
	default:
		b.travel(way)
	}
	way = b.dodge(way)
	b.useRewards()
	move.Steer(&b.controls, way)
	blocked := b.Blocked(&b.avatar.Body, way)
	if blocked {
		b.tap(Jump)
	}
}

func (b *brain) hold(button game.Buttons) { b.controls.Buttons |= button }

// tap presses a button, or lets it go if it is still down from the last tick.
func (b *brain) tap(button game.Buttons) { b.hold(button &^ b.avatar.Held) }

func (b *brain) triesTrick() bool { return b.random.Below(8) < b.difficulty.tricks }

// look turns the view along a line, against some of the recoil.
func (b *brain) look(line geom.Vec) {
	less := func(recoil geom.Angle) geom.Angle { return geom.Angle(geom.Mul(float64(recoil), b.difficulty.grip)) }
	bot.Look(&b.controls, line.Yaw()-less(b.avatar.RecoilYaw), line.Pitch()-less(b.avatar.RecoilPitch), b.difficulty.Turn)
}

// dodge turns a bot's way from a frag that has come down near it, or from a strike.
func (b *brain) dodge(way geom.Vec) geom.Vec {
	feet := b.avatar.Body.Feet
	source, near := b.match.danger(b.match.side(b.player), feet)
	// Whether it dodges is decided once every half second. It ignores a grenade that is still in the air.
	heeds := int(b.match.Tick/30+game.Tick(b.player))*3%8 < b.difficulty.tricks
	if !near || !heeds || source.Y > feet.Y+1 {
		return way
	}
	b.Posted, b.ClueLeft = false, 0
	return feet.Sub(source).Flat().Unit()
}

func (b *brain) useRewards() {
	const mortarFrom = 14 // metres, so as to be well clear of it
	if b.self.Rewards == 0 || !b.random.OneIn(30) {
		return
	}
	b.tap(Radar | Armour)
	if !b.Engaged {
		b.tap(Sentry)
	} else if b.Tracked > 20 && b.Hidden == 0 && b.avatar.eye().Distance(b.Believed) > mortarFrom {
		b.tap(Mortar)
	}
}
