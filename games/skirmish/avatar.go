package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// refitTime is how long into a life the loadout can still be changed, until it is used.
const refitTime = 8 * game.Second

// avatar is all that a player predicts. Nothing in it changes but through the player's
// own input, a death or a spawn. Its timers are in inputs, so it does not matter to them
// when an input arrives.
type avatar struct {
	Body move.Body
	// Yaw and Pitch are the controls'. Recoil adds to them to make the aim.
	Yaw, Pitch             geom.Angle
	RecoilYaw, RecoilPitch geom.Angle
	// Held is the last input's buttons, which tells a press from a hold.
	Held game.Buttons

	// Crouch counts up to crouchTicks. Slide and SlideWait are the time left.
	Crouch, Slide, SlideWait uint8

	Loadout loadout
	Refit   uint16
	Drawn   holster
	// Ammo and Cooldown, the time until the next round, are each weapon's own.
	Ammo, Cooldown [2]uint8
	// Thrown says which of the frag and the tactical grenade are gone, and Throwing
	// which of them a throw is of.
	Thrown   [grenadesEach]bool
	Throwing uint8

	Hands hands
	// Busy is the time left of the hands' task, and Pull that for which a pull of the
	// trigger waits for the gun. Aim counts up to the gun's.
	Busy      uint16
	Pull, Aim uint8

	Down     bool
	DownLeft uint8

	// Shots, Throws and Spawns are counts that wrap.
	Shots          uint16
	Throws, Spawns uint8
	SpawnYaw       geom.Angle
}

var avatarTable = append(move.Columns(func(a *avatar) *move.Body { return &a.Body }),
	game.Angle(game.Direction("yaw", 16), func(a *avatar) *geom.Angle { return &a.Yaw }),
	game.Angle(game.Direction("pitch", 16), func(a *avatar) *geom.Angle { return &a.Pitch }),
	game.Number(game.Integer("recoilYaw", 13), func(a *avatar) *geom.Angle { return &a.RecoilYaw }),
	game.Number(game.Integer("recoilPitch", 13), func(a *avatar) *geom.Angle { return &a.RecoilPitch }),
	game.Number(game.Count("held", 16), func(a *avatar) *game.Buttons { return &a.Held }),
	small("crouch", 4, func(a *avatar) *uint8 { return &a.Crouch }),
	small("slide", 6, func(a *avatar) *uint8 { return &a.Slide }),
	small("slideWait", 7, func(a *avatar) *uint8 { return &a.SlideWait }),
	wide("loadout", 15, func(a *avatar) *uint16 { return (*uint16)(&a.Loadout) }),
	wide("refit", 9, func(a *avatar) *uint16 { return &a.Refit }),
	small("drawn", 1, func(a *avatar) *uint8 { return (*uint8)(&a.Drawn) }),
	small("primaryAmmo", 7, func(a *avatar) *uint8 { return &a.Ammo[primary] }),
	small("sidearmAmmo", 5, func(a *avatar) *uint8 { return &a.Ammo[sidearm] }),
	game.Bool("fragThrown", func(a *avatar) *bool { return &a.Thrown[0] }),
	game.Bool("tacticalThrown", func(a *avatar) *bool { return &a.Thrown[1] }),
	small("throwing", 1, func(a *avatar) *uint8 { return &a.Throwing }),
	small("hands", 3, func(a *avatar) *uint8 { return (*uint8)(&a.Hands) }),
	wide("busy", 9, func(a *avatar) *uint16 { return &a.Busy }),
	small("primaryCooldown", 7, func(a *avatar) *uint8 { return &a.Cooldown[primary] }),
	small("sidearmCooldown", 5, func(a *avatar) *uint8 { return &a.Cooldown[sidearm] }),
	small("pull", 4, func(a *avatar) *uint8 { return &a.Pull }),
	small("aim", 6, func(a *avatar) *uint8 { return &a.Aim }),
	game.Bool("down", func(a *avatar) *bool { return &a.Down }),
	small("downLeft", 8, func(a *avatar) *uint8 { return &a.DownLeft }),
	wide("shots", 16, func(a *avatar) *uint16 { return &a.Shots }),
	small("throws", 8, func(a *avatar) *uint8 { return &a.Throws }),
	small("spawns", 8, func(a *avatar) *uint8 { return &a.Spawns }),
	game.Angle(game.Direction("spawnYaw", 16), func(a *avatar) *geom.Angle { return &a.SpawnYaw }),
)

func small(name string, width uint8, at func(*avatar) *uint8) game.Column[avatar] {
	return game.Number(game.Count(name, width), at)
}

func wide(name string, width uint8, at func(*avatar) *uint16) game.Column[avatar] {
	return game.Number(game.Count(name, width), at)
}

// actions is what an avatar did with one input.
type actions struct {
	// pressed is the buttons that went down.
	pressed               game.Buttons
	fired, stabbed, threw bool
	// salvo is the shot, if it fired, and its aim in any case.
	salvo salvo
}

// step runs one input. The match and the mirror both call it, and it reads only the
// avatar, the input and the arena.
func (a *avatar) step(ar *arena, in game.Input) (did actions) {
	game.CountDown(&a.DownLeft)
	game.CountDown(&a.Refit)
	if wanted := loadout(in.Choice); wanted != a.Loadout && a.mayRefit() && wanted.possible() {
		a.equip(wanted)
	}
	did.pressed, a.Held = in.Buttons&^a.Held, in.Buttons
	if a.Down {
		in.Controls, did.pressed = game.Controls{Yaw: a.Yaw, Pitch: a.Pitch}, 0
	}
	a.Yaw, a.Pitch = in.Yaw, max(-maxPitch, min(in.Pitch, maxPitch))
	// The arms go first, so that a round leaves from the view that its shooter last had.
	a.workArms(ar, in.Controls, &did)
	a.workLegs(ar, in, did.pressed)
	avatarTable.Snap(a)
	return did
}

func (a *avatar) mayRefit() bool { return a.Down || a.Refit > 0 }

func (a *avatar) equip(l loadout) {
	a.Loadout, a.Drawn, a.Aim = l, primary, 0
	for h := range a.Ammo {
		a.Ammo[h] = l.weapon(holster(h)).gun().magazine
	}
	if !a.Down {
		a.begin(handsSwapping)
	}
}

// spawn starts a new life. Only the loadout, the buttons and the counts carry over.
func (a *avatar) spawn(feet geom.Vec, yaw geom.Angle) {
	last := *a
	*a = avatar{
		Body: move.Body{Feet: feet, Grounded: true},
		Yaw:  yaw, SpawnYaw: yaw,
		Held: last.Held, Refit: uint16(refitTime),
		Shots: last.Shots, Throws: last.Throws, Spawns: last.Spawns + 1,
	}
	a.equip(last.Loadout)
	avatarTable.Snap(a)
}

// resume counts as a spawn on the spot, so that a page which has lost its view is turned
// the way that it faced.
func (a *avatar) resume() { a.Spawns, a.SpawnYaw = a.Spawns+1, a.Yaw }

func (a *avatar) fall() {
	a.Down, a.DownLeft = true, uint8(downTime)
	a.Hands, a.Busy, a.Pull, a.Aim, a.Slide, a.Body.Buffered = handsReady, 0, 0, 0, 0, 0
}

func (a *avatar) weapon() weapon { return a.Loadout.weapon(a.Drawn) }

// bent is how far the avatar crouches, from 0 to 1.
func (a *avatar) bent() float64 {
	return geom.Mul(float64(min(a.Crouch, crouchTicks)), 1.0/crouchTicks)
}

func eyeHeight(bent float64) float64 { return geom.Lerp(standingEye, crouchedEye, bent) }

func (a *avatar) eye() geom.Vec { return a.Body.Feet.Raised(eyeHeight(a.bent())) }

func (a *avatar) chest() geom.Vec {
	return a.Body.Feet.Raised(geom.Mul(eyeHeight(a.bent()), chestShare))
}

func (a *avatar) speed() float64 { return a.Body.Velocity.Flat().Len() }

// aim is where the avatar looks, and its gun points.
func (a *avatar) aim() (yaw, pitch geom.Angle) {
	return a.Yaw + a.RecoilYaw, max(-maxPitch, min(a.Pitch+a.RecoilPitch, maxPitch))
}

func (a *avatar) stance() stance {
	switch {
	case a.Down:
		return stanceDown
	case a.Slide > 0:
		return stanceSlide
	case a.Body.Grounded:
		return stanceGround
	default:
		return stanceAir
	}
}

// pose is the avatar's part of kindPlayer.
func (a *avatar) pose() [game.MaxFields]float64 {
	yaw, pitch := a.aim()
	return game.Row(a.Body.Feet, yaw.Radians(), pitch.Radians(), a.bent(), float64(a.stance()), float64(a.Hands),
		float64(a.Shots%shotsWrap), float64(a.weapon().index()), float64(a.weapon().fitted()))
}
