package sums

import (
	"slices"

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
	Yaw       geom.Angle
	Character Character
	// Life counts spawns.
	Life  uint8
	Guard uint16
	Out   bool
	Wait  uint8
	// Active is the time left of the ability, and Recharge the time until its next use.
	Active, Recharge uint16
	// Queued is the answer, plus one, that is shot when Reload ends.
	Reload  uint8
	Queued  uint16
	Pressed bool
	Last    launch
}

// launch is how a shot set out.
type launch struct {
	Number, Tick uint8
	From         geom.Vec
	Aim          geom.Angle
	Answer       uint16
}

var personTable = slices.Concat(move.Columns(func(p *person) *move.Body { return &p.Body }), game.Table[person]{
	game.Angle(game.Direction("yaw", 10), func(p *person) *geom.Angle { return &p.Yaw }),
	game.Number(game.Count("character", 2), func(p *person) *Character { return &p.Character }),
	game.Number(game.Counter("life", 8), func(p *person) *uint8 { return &p.Life }),
	game.Number(game.Count("guard", 10), func(p *person) *uint16 { return &p.Guard }),
	game.Bool("out", func(p *person) *bool { return &p.Out }),
	game.Number(game.Count("wait", 7), func(p *person) *uint8 { return &p.Wait }),
	game.Number(game.Count("active", 9), func(p *person) *uint16 { return &p.Active }),
	game.Number(game.Count("recharge", 11), func(p *person) *uint16 { return &p.Recharge }),
	game.Number(game.Count("reload", 5), func(p *person) *uint8 { return &p.Reload }),
	game.Number(game.Count("queued", answerBits), func(p *person) *uint16 { return &p.Queued }),
	game.Bool("pressed", func(p *person) *bool { return &p.Pressed }),
	game.Number(game.Counter("shots", numberBits), func(p *person) *uint8 { return &p.Last.Number }),
	game.Number(game.Counter("firedAt", firedAtBits), func(p *person) *uint8 { return &p.Last.Tick }),
	game.Number(game.Measure("fromX", 14, 6), func(p *person) *float64 { return &p.Last.From.X }),
	game.Number(game.Measure("fromZ", 14, 6), func(p *person) *float64 { return &p.Last.From.Z }),
	game.Angle(game.Direction("aim", 10), func(p *person) *geom.Angle { return &p.Last.Aim }),
	game.Number(game.Count("answer", answerBits), func(p *person) *uint16 { return &p.Last.Answer }),
})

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
	personTable.Snap(p)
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

// pose is the person in its layout, less its plight.
func (p *person) pose() [game.MaxFields]float64 {
	return game.Row(p.Body.Feet.Flat(), p.Yaw.Radians(), float64(p.Character), float64(p.stance()),
		float64(p.Last.Number), float64(p.Last.Tick), p.Last.Aim.Radians(), float64(p.Last.Answer))
}
