package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Character is a player's trade, which gives them their ability.
type Character uint8

// Characters.
const (
	// Scientist sets off a chain reaction: a right answer sparks to those near its target.
	Scientist Character = iota
	// Executive takes on leverage: all that is won and lost is doubled.
	Executive
	// Artist dashes with a flourish, and nothing hits them on the way. An answer that
	// lands just after it is worth more.
	Artist
	// Therapist spreads calm: answers do them no harm, and all who are near gain joy.
	Therapist
	characters
)

// abilities gives each its length, and the time from one use to the next.
var abilities = [characters]struct{ lasts, every game.Tick }{
	Scientist: {lasts: 6 * game.Second, every: 24 * game.Second},
	Executive: {lasts: 5 * game.Second, every: 20 * game.Second},
	Artist:    {lasts: game.Second * 3 / 10, every: 3 * game.Second},
	Therapist: {lasts: 4 * game.Second, every: 28 * game.Second},
}

const (
	// dashSpeed is in metres a second.
	dashSpeed = 20
	// An answer that lands within inspiredTime of a dash's start takes inspiredJoy more.
	inspiredTime = game.Second * 3 / 2
	inspiredJoy  = 4
	// Each of up to maxSparks people within sparkRadius of the target loses half as much.
	sparkRadius = 7
	maxSparks   = 3
	// Every calmBeat, the therapist and up to maxGuests within calmRadius gain calmJoy.
	calmRadius = 5
	calmBeat   = uint16(game.Second / 2)
	calmJoy    = 2
	maxGuests  = 3
)

func (p *person) useAbility(c game.Controls) {
	game.CountDown(&p.Active)
	game.CountDown(&p.Recharge)
	if p.Recharge > 0 || !c.Buttons.Has(Ability) {
		return
	}
	ability := abilities[p.Character]
	p.Active, p.Recharge = uint16(ability.lasts), uint16(ability.every)
	if p.Character == Artist {
		way := move.Stick(c).Unit()
		if way == (geom.Vec{}) {
			way = geom.Heading(c.Yaw)
		}
		p.Body.Velocity = way.Scale(dashSpeed)
	}
}

func (p *person) using(c Character) bool { return p.Active > 0 && p.Character == c }

func (p *person) inspired() bool {
	return p.Character == Artist && game.Tick(p.Recharge) > abilities[Artist].every-inspiredTime
}

// tangible reports whether a shot stops at someone, or passes through.
func tangible(c Character, s stance) bool { return s != out && (s != empowered || c != Artist) }

// outcomeAt is how a shot ends that stops at someone.
func outcomeAt(c Character, s stance) outcome {
	if s == empowered && c == Therapist {
		return absorbed
	}
	return struck
}

// exposed reports whether joy can be won from a person now.
func (p *person) exposed() bool {
	return tangible(p.Character, p.stance()) && outcomeAt(p.Character, p.stance()) == struck
}
