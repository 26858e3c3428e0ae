package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/lane"
)

const (
	// botCone is how far to either side a bot notices an enemy, in radians. Within
	// botHearing metres it notices one behind it too.
	botCone, botHearing = 1.1, 6
	glanceEvery         = 8
	// botMemory is the ticks for which it stays on a foe whom it cannot see.
	botMemory = 30
	// closeIn is how near a foe must be for a bot to leave its lane and go for them, in metres.
	closeIn = 10
	// bladeRange is the same for a bot with a katana, which has a dash to get there.
	bladeRange = 14
)

// fightRange is how far off a bot takes on an enemy with what it holds, in metres.
func (b *brain) fightRange() float64 {
	held := &b.avatar.Arms
	if b.avatar.drives() {
		return laserCrossing
	}
	if held.Weapon == arms.Katana {
		return bladeRange
	}
	if ammo := held.AmmoOf(held.Weapon); held.Weapon.Gun().Range == 0 || ammo.Loaded+ammo.Spare == 0 {
		return closeIn
	}
	return min(held.Weapon.Gun().Range, 36)
}

// sees reports whether an enemy is on their feet, in range and in plain view.
func (b *brain) sees(p game.Player) bool {
	s, eye := &b.match.Players[p], b.avatar.eye()
	return s.standing() && s.team() != b.self.team() && eye.Distance(s.Avatar.chest()) < b.fightRange() &&
		b.match.visible(eye, s.Avatar.chest())
}

func (b *brain) updateFocus() {
	if b.restless() || !b.match.inPlay() {
		b.Engaged = false
		return
	}
	if b.Engaged {
		b.Hidden++
		if b.sees(b.Foe) {
			b.Hidden = 0
		}
		b.Engaged = b.Hidden < botMemory && b.match.Players[b.Foe].standing()
	}
	if (b.match.Tick+game.Tick(b.player))%glanceEvery == 0 {
		b.glance()
	}
}

// restless reports whether a fight has kept the bot in one place so long that it breaks off.
func (b *brain) restless() bool {
	const place, patience = 5, 4 * uint16(game.Second) // metres, ticks
	b.Lingered = min(b.Lingered, patience-1) + 1
	if b.avatar.Runner.Feet.Distance(b.Anchor) > place {
		b.Anchor, b.Lingered = b.avatar.Runner.Feet, 0
	}
	return b.Lingered == patience
}

// glance takes on the nearest enemy that the bot notices. A carrier counts as much nearer.
func (b *brain) glance() {
	m, foe, least := b.match, game.Nobody, math.Inf(1)
	for p := range game.Player(maxPlayers) {
		line := m.Players[p].Avatar.chest().Sub(b.avatar.eye())
		distance, known := line.Len(), p == b.Foe && (b.Engaged || b.Provoked)
		if m.carries(p) {
			distance, known = geom.Mul(distance, 0.25), true
		} else if known {
			distance = geom.Mul(distance, 0.5)
		}
		noticed := known || distance < botHearing || (line.Yaw()-b.avatar.Yaw).Size() < botCone
		if distance < least && noticed && b.sees(p) {
			foe, least = p, distance
		}
	}
	b.Provoked = false
	if foe != game.Nobody && (!b.Engaged || foe != b.Foe) {
		b.Foe, b.Engaged, b.Hidden, b.RerollIn = foe, true, 0, 0
		b.React = uint8(b.Random.Within(b.difficulty.reaction*3/4, b.difficulty.reaction*5/4))
	}
}

// fight aims and attacks, as far as the lane leaves the bot free to, and may change its way.
func (b *brain) fight(advice *lane.Advice, task objective) {
	if b.RerollIn == 0 {
		aimError := b.difficulty.aimError
		b.AimError = geom.V(b.Random.Scatter(aimError), b.Random.Scatter(aimError), b.Random.Scatter(aimError))
		b.Sway, b.RerollIn = int8(b.Random.Within(-1, 1)), uint8(b.Random.Within(15, 35))
	}
	line := b.aimPoint().Sub(b.avatar.eye())
	off := (line.Yaw() - advice.Way.Yaw()).Size()
	// A carrier keeps up the sprint, and nobody looks away from a jump.
	if advice.Tricky && off > 0.5 || task.duty == carrying && off > botCone {
		b.face(advice.Way)
		return
	}
	bot.Look(&b.controls, line.Yaw(), line.Pitch(), b.difficulty.turn)
	if !advice.Tricky && task.duty != carrying {
		b.manoeuvre(advice, line.Flat())
	}
	aimed := geom.Look(b.controls.Yaw, b.controls.Pitch).Dot(line.Unit()) > 0.985
	if b.React == 0 && b.Hidden == 0 && aimed {
		b.strike(line.Len(), !advice.Tricky)
	}
}

// aimPoint is where the bot thinks that it should aim.
func (b *brain) aimPoint() geom.Vec {
	foe := &b.match.Players[b.Foe].Avatar
	distance, ahead := b.avatar.eye().Distance(foe.chest()), 0.0
	if b.avatar.Arms.Weapon == arms.Plasma {
		ahead = geom.Mul(distance/ballSpeed, b.difficulty.lead)
	}
	return foe.chest().Add(foe.Runner.Velocity.Flat().Scale(ahead)).Add(b.AimError.Scale(distance))
}

// manoeuvre closes in for a blow by hand, or else dodges, wherever there is roof to do it on.
func (b *brain) manoeuvre(advice *lane.Advice, toFoe geom.Vec) {
	feet, way, ahead := b.avatar.Runner.Feet, advice.Way, 2.0
	switch {
	case b.avatar.Arms.Weapon == arms.Katana || b.match.carries(b.Foe) && toFoe.Len() < closeIn:
		way, ahead = toFoe.Unit(), toFoe.Len()
	case b.skill >= 2 && b.Sway != 0:
		way = way.Add(toFoe.Unit().Turned(1).Scale(geom.Mul(float64(b.Sway), 0.7))).Unit()
	default:
		return
	}
	if b.match.lanes.Walkable(feet, feet.Add(way.Scale(ahead))) {
		advice.Way = way
	}
}

// strike uses what the bot holds on a foe at a distance. Only a bot that is free to leave
// its line tackles, or makes a special cut.
func (b *brain) strike(distance float64, free bool) {
	const tackleRange = 3.5 // metres
	held := &b.avatar.Arms
	switch {
	case free && distance < tackleRange && b.match.Players[b.Foe].afoot() && b.avatar.Runner.TackleWait == 0 &&
		(b.match.carries(b.Foe) || b.fightRange() == closeIn):
		b.tap(Tackle)
	case held.Weapon == arms.Katana:
		b.swing(distance, free)
	case held.Weapon == arms.Plasma:
		if b.Hold > 0 {
			b.controls.Buttons |= Fire
		} else if b.click() && b.Random.OneIn(3) && b.triesTrick() {
			b.Hold = uint8(b.Random.Within(arms.ChargeTicks/2, arms.ChargeTicks+12))
		}
	case held.Weapon == arms.Rail:
		if held.Heat < arms.HeatTicks-10 || b.skill < 3 {
			b.controls.Buttons |= Fire
		}
	default:
		b.burst()
	}
}

// strain fights a blade lock, and steps out of one that is lost or leads nowhere.
func (b *brain) strain() {
	b.click()
	if b.restless() || b.self.Lock.Lead <= -lockLead/2 && b.skill >= 3 {
		b.controls.Forward = -game.FullTilt
	}
}

// click presses the trigger as often as the bot can, and reports whether it has.
func (b *brain) click() bool {
	if b.Pause > 0 || b.avatar.Held.Has(Fire) {
		return false
	}
	b.controls.Buttons |= Fire
	b.Pause = uint8(b.Random.Within(b.difficulty.pause, b.difficulty.pause*3/2))
	return true
}

// burst holds the trigger for a moment at a time.
func (b *brain) burst() {
	if b.Pause == 0 {
		b.Hold = uint8(b.Random.Within(15, 30))
		b.Pause = b.Hold + uint8(b.difficulty.pause)
	}
	if b.Hold > 0 {
		b.controls.Buttons |= Fire
	}
}

// swing dashes at a foe, and begins a cut so that it falls as they come within reach.
func (b *brain) swing(distance float64, free bool) {
	const cutRange, windUp, secondClick = 3.5, 0.3, 5 // metres, seconds, ticks
	switch held := &b.avatar.Arms; {
	case held.Hands == arms.WindingUp:
		if held.Elapsed == secondClick && free && distance > held.Stroke().Reach && b.triesTrick() {
			b.tap(Fire)
		}
	case distance < cutRange+geom.Mul(geom.Mul(b.closingSpeed(), windUp), b.difficulty.lead):
		b.click()
	case free && b.triesTrick() && b.match.lanes.Walkable(b.avatar.Runner.Feet, b.match.Players[b.Foe].Avatar.Runner.Feet):
		b.tap(Dash)
	}
}

// closingSpeed is how fast the bot and its foe near each other, in metres a second.
func (b *brain) closingSpeed() float64 {
	own, foe := &b.avatar.Runner, &b.match.Players[b.Foe].Avatar.Runner
	return own.Velocity.Sub(foe.Velocity).Dot(foe.Feet.Sub(own.Feet).Unit())
}
