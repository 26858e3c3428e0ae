package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// crouchTicks is the time to crouch, or to rise.
	crouchTicks = 8
	slideTicks  = 42
	// slideRest is the time from one slide's start to the next.
	slideRest = 78
	// slideFrom is the speed that a slide needs, and slideUntil that at which it ends.
	slideFrom, slideUntil = 6, 3
	// slideGrip is how fast a slide slows or bends.
	slideGrip   = 8
	sightedPace = 0.6
)

// uprightGait reaches walking speed in a tenth of a second, and jumps onto low cover.
var uprightGait = move.Gait{
	Is:        move.Players,
	HalfWidth: 0.375, Height: 1.75,
	Step: 0.375, AirStep: 0.25,
	GroundGrip: 56, AirGrip: 16,
	Gravity: 22, JumpSpeed: 7.125,
}

const crouchedHeight = 1.25

func (a *avatar) workLegs(ar *arena, in game.Input, pressed game.Buttons) {
	a.slide(pressed)
	a.crouch(ar, a.Slide > 0 || in.Buttons.Has(Crouch))
	gait := uprightGait
	if a.Crouch >= crouchTicks {
		gait.Height = crouchedHeight
	}
	if a.Slide > 0 {
		gait.GroundGrip = slideGrip
	}
	intent := move.Intent{Velocity: move.Stick(in.Controls).Scale(a.topSpeed(in.Controls)), Jump: in.Buttons.Has(Jump)}
	if ar.world.Step(&a.Body, &gait, intent, in.Tick) {
		a.Slide = 0
	}
}

// slide turns a crouch at a sprint into a burst of speed, which runs its course even if
// the button is let go.
func (a *avatar) slide(pressed game.Buttons) {
	game.CountDown(&a.Slide)
	game.CountDown(&a.SlideWait)
	switch speed := a.speed(); {
	case speed < slideUntil:
		a.Slide = 0
	case pressed.Has(Crouch) && a.Body.Grounded && a.SlideWait == 0 && speed >= slideFrom:
		a.Slide, a.SlideWait = slideTicks, slideRest
		a.Body.Velocity = a.Body.Velocity.Flat().Unit().Scale(slideSpeed)
	}
}

// crouch bends the legs, or straightens them if there is room overhead.
func (a *avatar) crouch(ar *arena, wanted bool) {
	switch {
	case wanted:
		a.Crouch = min(a.Crouch+1, crouchTicks)
	case a.Crouch < crouchTicks || ar.world.Obstructs(uprightGait.Box(a.Body.Feet))&move.Players == 0:
		game.CountDown(&a.Crouch)
	}
}

// sprints reports whether the controls and the legs allow a sprint. A task for the hands
// does not stop one.
func (a *avatar) sprints(c game.Controls) bool {
	return c.Buttons.Has(Sprint) && !c.Buttons.Has(Fire|Sights) && c.Forward > 0 && a.Crouch == 0
}

func (a *avatar) topSpeed(c game.Controls) float64 {
	g := a.weapon().gun()
	if a.sprints(c) {
		return geom.Mul(sprintSpeed, g.pace)
	}
	speed := geom.Lerp(walkSpeed, crouchSpeed, a.bent())
	return geom.Mul(geom.Mul(speed, g.pace), geom.Lerp(1, sightedPace, a.sighted(&g)))
}
