package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Speeds are in metres and radians a second.
const (
	walkSpeed = 6
	turnRate  = 3.4
	// backTilt is the most that the stick counts backwards.
	backTilt = -90
)

// Someone who is out is back after outTime, or may ask to be after leastOutTime.
const (
	outTime      = uint16(6 * game.Second)
	leastOutTime = uint16(2 * game.Second)
)

// armSwing is how far from straight ahead the arms can aim: 30 degrees.
const armSwing = geom.QuarterTurn / 3

var gait = move.Gait{Is: move.Players, HalfWidth: 0.4375, Height: 1.75, Step: 0.25, AirStep: 0.25, GroundGrip: 48, Gravity: 20}

// stance is what a shot makes of a person.
type stance uint8

const (
	open stance = iota
	guarded
	empowered
	out
)

// person is what a player predicts. Others change it only by putting it out, or by bringing its guard up.
type person struct {
	Body      move.Body
	Yaw       geom.Angle `wire:"direction 10"`
	Character Character  `wire:"count 2"`
	// Life counts spawns.
	Life uint8
	// Guard keeps a person from losing joy until their next right answer.
	Guard bool
	Out   bool
	Wait  uint16 `wire:"count 9"`
	// Active is the time left of the ability, and Recharge the time until its next use.
	Active   uint16 `wire:"count 9"`
	Recharge uint16 `wire:"count 11"`
	Pressed  bool
	// Spent is the typed number that has been given as an answer, until it is cleared or changed.
	Spent uint16 `wire:"count 14"`
	Card  card
	Last  launch
}

// launch is how a shot set out.
type launch struct {
	Number uint8      `wire:"counter 3"`
	Tick   uint8      `wire:"counter 6"`
	From   geom.Vec   `wire:"point 14 1 /64"`
	Aim    geom.Angle `wire:"direction 10"`
	Answer uint16     `wire:"count 14"`
}

var avatarTable = game.NewTable[person]()

// step runs one input, for both the match and the mirror, and reports whether it gives an answer.
func (p *person) step(world *move.World, l *lesson, in game.Input) (answers bool) {
	if p.Out || p.stance() == guarded {
		p.Character = Character(in.Choice >> characterShift)
	}
	if p.Out {
		game.CountDown(&p.Wait)
		return false
	}
	p.Yaw = in.Yaw
	p.useAbility(in.Controls)
	p.walk(world, in)
	answers = p.pullTrigger(l, in)
	p.Card.Begun = p.Card.Begun || in.Right != 0 || in.Forward != 0 || in.Buttons.Has(Shoot) || typedIn(in.Controls) > 0
	p.Card.advance(l, in)
	avatarTable.Snap(p)
	return answers
}

func (p *person) walk(world *move.World, in game.Input) {
	in.Forward = max(in.Forward, backTilt)
	want := move.Stick(in.Controls).Scale(walkSpeed)
	if p.using(Artist) {
		want = p.Body.Velocity
	} else {
		p.Body.Velocity = p.Body.Velocity.Capped(walkSpeed)
	}
	world.Step(&p.Body, &gait, move.Intent{Velocity: want}, in.Tick)
}

// pullTrigger gives the typed answer once, and shoots it if it is right. A press alone is not enough: when
// a page stalls with the trigger down, the host lets it go, and the page's late inputs press it again.
func (p *person) pullTrigger(l *lesson, in game.Input) (answers bool) {
	pressed, typed := in.Buttons.Has(Shoot), typedIn(in.Controls)
	if typed != p.Spent {
		p.Spent = 0
	}
	answers = pressed && !p.Pressed && typed != p.Spent && p.Card.awaits(in)
	p.Pressed = pressed
	if !answers {
		return false
	}
	p.Spent = typed
	if p.Card.take(l, int(typed-1)) {
		p.Guard = false
		p.Last = launch{
			Number: p.Last.Number + 1, Tick: uint8(in.Tick), From: p.Body.Feet.Flat(),
			Aim: in.Yaw + max(-armSwing, min(in.Pitch, armSwing)), Answer: typed - 1,
		}
	}
	return true
}

func (p *person) putOut() {
	*p = person{
		Body: move.Body{Feet: p.Body.Feet, Grounded: true}, Yaw: p.Yaw, Character: p.Character, Life: p.Life, Card: p.Card, Last: p.Last,
		Out: true, Wait: outTime,
	}
	p.Card.withdraw()
}

func (p *person) mayReturn() bool { return p.Out && p.Wait <= outTime-leastOutTime }

func (p *person) stance() stance {
	switch {
	case p.Out:
		return out
	case p.Active > 0:
		return empowered
	case p.Guard:
		return guarded
	default:
		return open
	}
}

// row is the person as others see it, less its joy.
func (p *person) row() personRow {
	return personRow{
		At: p.Body.Feet.Flat(), Yaw: p.Yaw, Character: p.Character, Stance: p.stance(),
		Shots: p.Last.Number, FiredAt: p.Last.Tick, Aim: p.Last.Aim, Answer: p.Last.Answer,
	}
}
