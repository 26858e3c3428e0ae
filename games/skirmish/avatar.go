package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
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
	RecoilYaw, RecoilPitch geom.Angle `wire:"integer 13"`
	// Held is the last input's buttons, which tells a press from a hold.
	Held game.Buttons

	// Crouch counts up to crouchTicks. Slide and SlideWait are the time left.
	Crouch    uint8 `wire:"count 4"`
	Slide     uint8 `wire:"count 6"`
	SlideWait uint8 `wire:"count 7"`

	Loadout loadout `wire:"count 15"`
	Refit   uint16  `wire:"count 9"`
	Drawn   holster `wire:"count 1"`
	// Ammo and Cooldown, the time until the next round, are each weapon's own.
	Ammo, Cooldown [2]uint8 `wire:"count 7"`
	// Thrown says which of the frag and the tactical grenade are gone, and Throwing
	// which of them a throw is of.
	Thrown   [grenadesEach]bool
	Throwing uint8 `wire:"count 1"`

	Hands hands `wire:"count 3"`
	// Busy is the time left of the hands' task, and Pull that for which a pull of the
	// trigger waits for the gun. Aim counts up to the gun's.
	Busy uint16 `wire:"count 9"`
	Pull uint8  `wire:"count 4"`
	Aim  uint8  `wire:"count 6"`

	Down     bool
	DownLeft uint8

	// Shots, Throws and Spawns are counts that wrap.
	Shots          uint16
	Throws, Spawns uint8
	SpawnYaw       geom.Angle
}

var avatarTable = game.NewTable[avatar]()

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

// row is the avatar as others see it, less what only the host knows.
func (a *avatar) row() playerRow {
	yaw, pitch := a.aim()
	return playerRow{
		At: a.Body.Feet, Yaw: yaw, Pitch: pitch, Crouch: a.bent(), Stance: a.stance(), Hands: a.Hands,
		Shots: uint8(a.Shots % combat.ShotsWrap), Gun: a.weapon().index(), Attachments: a.weapon().fitted(),
	}
}
