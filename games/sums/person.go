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

// A new life is guarded for guardTime, or for settleTime from its first step. Shooting
// ends the guard at once.
const (
	guardTime  = uint16(15 * game.Second)
	settleTime = uint16(2 * game.Second)
	reloadTime = uint8(game.Second * 2 / 5)
	// outTime is how long a player is out before they may play again.
	outTime = uint8(2 * game.Second)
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

// person is what a player predicts. Others change it only by putting it out.
type person struct {
	Body      move.Body
	Yaw       geom.Angle `wire:"direction 10"`
	Character Character  `wire:"count 2"`
	// Life counts spawns.
	Life  uint8
	Guard uint16 `wire:"count 10"`
	Out   bool
	Wait  uint8 `wire:"count 7"`
	// Active is the time left of the ability, and Recharge the time until its next use.
	Active   uint16 `wire:"count 9"`
	Recharge uint16 `wire:"count 11"`
	// Queued is the answer, plus one, that is shot when Reload ends.
	Reload  uint8  `wire:"count 5"`
	Queued  uint16 `wire:"count 14"`
	Pressed bool
	Last    launch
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

// step runs one input, for both the match and the mirror, and reports whether it shoots.
func (p *person) step(world *move.World, in game.Input) (shoots bool) {
	if p.Out || p.Guard > 0 {
		p.Character = Character(in.Choice >> characterShift)
	}
	if p.Out {
		game.CountDown(&p.Wait)
		return false
	}
	p.Yaw = in.Yaw
	p.useAbility(in.Controls)
	p.walk(world, in)
	shoots = p.pullTrigger(in)
	avatarTable.Snap(p)
	return shoots
}

func (p *person) walk(world *move.World, in game.Input) {
	in.Forward = max(in.Forward, backTilt)
	want := move.Stick(in.Controls).Scale(walkSpeed)
	game.CountDown(&p.Guard)
	if want != (geom.Vec{}) {
		p.Guard = min(p.Guard, settleTime)
	}
	if p.using(Artist) {
		want = p.Body.Velocity
	} else {
		p.Body.Velocity = p.Body.Velocity.Capped(walkSpeed)
	}
	world.Step(&p.Body, &gait, move.Intent{Velocity: want}, in.Tick)
}

// pullTrigger shoots once for each press. One that comes during a reload waits for its
// end, with the answer that was typed at the press.
func (p *person) pullTrigger(in game.Input) bool {
	pressed, typed := in.Buttons.Has(Shoot), in.Choice&(1<<characterShift-1)
	if pressed && !p.Pressed && typed <= maxAnswer+1 {
		p.Queued = typed
	}
	p.Pressed = pressed
	game.CountDown(&p.Reload)
	if p.Reload > 0 || p.Queued == 0 {
		return false
	}
	p.Last = launch{
		Number: p.Last.Number + 1, Tick: uint8(in.Tick), From: p.Body.Feet.Flat(),
		Aim: in.Yaw + max(-armSwing, min(in.Pitch, armSwing)), Answer: p.Queued - 1,
	}
	p.Queued, p.Reload, p.Guard = 0, reloadTime, 0
	return true
}

func (p *person) putOut() {
	*p = person{
		Body: move.Body{Feet: p.Body.Feet, Grounded: true}, Yaw: p.Yaw, Character: p.Character, Life: p.Life, Last: p.Last,
		Out: true, Wait: outTime,
	}
}

func (p *person) stance() stance {
	switch {
	case p.Out:
		return out
	case p.Guard > 0:
		return guarded
	case p.Active > 0:
		return empowered
	default:
		return open
	}
}

// row is the person as others see it, less its vitals.
func (p *person) row() personRow {
	return personRow{
		At: p.Body.Feet.Flat(), Yaw: p.Yaw, Character: p.Character, Stance: p.stance(),
		Shots: p.Last.Number, FiredAt: p.Last.Tick, Aim: p.Last.Aim, Answer: p.Last.Answer,
	}
}
