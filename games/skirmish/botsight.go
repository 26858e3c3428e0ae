package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

const (
	// botSight is how far a bot notices an enemy, in metres. With a scope it has no limit.
	botSight = 42
	botCone  = 1.0 // radians to either side
	// botHearing is how far off it turns to gunfire.
	botHearing = 32
	// glanceEvery is the ticks between its looks round.
	glanceEvery = 6
	// botMemory is how long it stays on something that it cannot see, and clueTime how long
	// it then looks for it.
	botMemory, clueTime = game.Second * 2 / 3, 7 * game.Second
)

// mark is the point to aim at on what is in a slot, if the bot can hurt that, and whether
// it can see that point: the chest, or else the head.
func (b *brain) mark(slot int) (at geom.Vec, there, seen bool) {
	m, owner := b.match, game.Player(slot%maxPlayers)
	s := &m.Players[owner]
	at, head, there := s.Avatar.chest(), s.Avatar.eye(), s.standing() && s.Shield == 0
	if slot >= slotSentries {
		at, head, there = sentryBox(s.Sentry.Feet).Centre(), s.Sentry.eye(), s.Sentry.Left > 0
	}
	switch {
	case !there || m.Contest.Over || !m.side(b.player).opposes(m.side(owner)):
		return at, false, false
	case b.blind() || !b.focuses(slot) && !b.faces(at):
		return at, true, false
	case m.visible(b.avatar.eye(), at):
		return at, true, true
	default:
		return head, true, m.visible(b.avatar.eye(), head)
	}
}

func (b *brain) focuses(slot int) bool { return b.Engaged && slot == int(b.Focus) }

func (b *brain) blind() bool { return game.Tick(b.self.Blind) > blindFade/2 }

// faces reports whether a point is where the bot would notice something new.
func (b *brain) faces(at geom.Vec) bool {
	line := at.Sub(b.avatar.eye())
	return (line.Len() <= botSight || b.gun.scope || b.Alarm > 0) && (line.Yaw()-b.avatar.Yaw).Size() <= botCone
}

// updateFocus keeps a bot's focus and its clue up to date.
func (b *brain) updateFocus() {
	game.CountDown(&b.Alarm)
	game.CountDown(&b.React)
	game.CountDown(&b.ClueLeft)
	if b.Engaged {
		b.track()
	}
	if (b.match.Tick+game.Tick(b.player))%glanceEvery == 0 {
		b.glance()
		b.listen()
	}
}

func (b *brain) track() {
	switch at, there, seen := b.mark(int(b.Focus)); {
	case !there:
		b.Engaged, b.ClueLeft = false, 0
	case seen:
		b.Hidden, b.Tracked, b.Believed = 0, min(b.Tracked, 254)+1, b.Believed.Lerp(at, b.difficulty.follow)
		b.Clue, b.ClueLeft = at, uint16(clueTime)
	case game.Tick(b.Hidden) >= botMemory:
		b.Engaged = false
		b.considerToss()
	default:
		b.Hidden++
	}
}

// glance focuses on the nearest enemy in sight, if that is much nearer than what the bot is on.
func (b *brain) glance() {
	eye, least := b.avatar.eye(), math.Inf(1)
	if b.Engaged && b.Hidden == 0 {
		least = geom.Mul(eye.Distance(b.Believed), 0.5)
	}
	for slot := range slotGrenades {
		if b.focuses(slot) {
			continue
		}
		at, _, seen := b.mark(slot)
		if !seen || eye.Distance(at) >= least {
			continue
		}
		least = eye.Distance(at)
		// It is quicker on someone who appears where it expects them.
		reaction := b.difficulty.reaction
		if b.ClueLeft > 0 && at.Distance(b.Clue) < 4 {
			reaction = reaction * 3 / 4
		}
		b.Engaged, b.Focus, b.Believed, b.Hidden, b.Tracked, b.AimErrorLeft = true, uint8(slot), at, 0, 0, 0
		b.React, b.Toss = uint8(b.random.Within(reaction*3/4, reaction*5/4)), toss{}
		if b.avatar.Hands == handsSprinting && b.random.OneIn(2) && b.triesTrick() {
			b.tap(Crouch)
		}
	}
}

// listen takes a clue from what a person would have: footsteps, gunfire and the radar.
func (b *brain) listen() {
	if b.Engaged || b.Alarm > 0 || b.Toss.Left > 0 {
		return
	}
	m, eye, least := b.match, b.avatar.eye(), math.Inf(1)
	if b.ClueLeft > 0 {
		least = eye.Distance(b.Clue) + 3
	}
	offer := func(at geom.Vec, within float64) {
		if distance := eye.Distance(at); distance < min(least, within) {
			b.Clue, b.ClueLeft, least = at, uint16(clueTime), distance
		}
	}
	radar, _ := m.radars(b.player)
	for _, enemy := range m.enemies(m.side(b.player)) {
		offer(enemy.Avatar.chest(), enemy.earshot())
		if game.Tick(enemy.Gunfire.Left) > gunfireTime-glanceEvery {
			offer(enemy.Gunfire.At, botHearing)
		}
		if radar > 0 && enemy.Contact.Left > 0 {
			offer(enemy.Contact.At, shotRange)
		}
	}
}
