package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	sightedSpeed  = 3.25
	sprinterBoost = 1.5
	fireInterval  = 8 // ticks
)

// playerGait reaches walking speed in a tenth of a second, and jumps 1.2 m.
var playerGait = move.Gait{
	Is:        move.Players,
	HalfWidth: 0.3125, Height: 1.75,
	Step: 0.375, AirStep: 0.25,
	GroundGrip: 64, AirGrip: 20,
	Gravity: 22, JumpSpeed: 7.5,
}

// avatar is all that a player predicts. Nothing in it changes but through the
// player's own input, a hit that puts them down, a spawn or a perk. Its timers
// are in inputs, so it does not matter to them when an input arrives.
type avatar struct {
	Body       move.Body
	Yaw, Pitch geom.Angle
	Hands      hands

	Ammo uint8
	// Cooldown and Reloading are the time left.
	Cooldown, Reloading uint8
	// Perks is the time left of each. The shield's is not here but in playerState,
	// since it must run out on the match's clock.
	Perks [perkKinds]uint16

	Down     bool
	DownLeft uint8
	WarpWait uint8
	// Landed holds from a warp until the avatar leaves the pad.
	Landed bool

	// Shots, Spawns and Warps are counts that wrap.
	Shots, Spawns, Warps uint8
	SpawnYaw             geom.Angle
}

var avatarTable = append(move.Columns(func(a *avatar) *move.Body { return &a.Body }),
	game.Angle(game.Direction("yaw", 16), func(a *avatar) *geom.Angle { return &a.Yaw }),
	game.Angle(game.Direction("pitch", 16), func(a *avatar) *geom.Angle { return &a.Pitch }),
	game.Number(game.Count("hands", 2), func(a *avatar) *hands { return &a.Hands }),
	game.Number(game.Count("ammo", 6), func(a *avatar) *uint8 { return &a.Ammo }),
	game.Number(game.Count("cooldown", 4), func(a *avatar) *uint8 { return &a.Cooldown }),
	game.Number(game.Count("reloading", 7), func(a *avatar) *uint8 { return &a.Reloading }),
	perkColumn("rapidFire", rapidFire),
	perkColumn("sprinter", sprinter),
	perkColumn("bigClip", bigClip),
	perkColumn("doubleJump", doubleJump),
	game.Bool("down", func(a *avatar) *bool { return &a.Down }),
	game.Number(game.Count("downLeft", 8), func(a *avatar) *uint8 { return &a.DownLeft }),
	game.Number(game.Count("warpWait", 8), func(a *avatar) *uint8 { return &a.WarpWait }),
	game.Bool("landed", func(a *avatar) *bool { return &a.Landed }),
	game.Number(game.Counter("shots", 8), func(a *avatar) *uint8 { return &a.Shots }),
	game.Number(game.Counter("spawns", 8), func(a *avatar) *uint8 { return &a.Spawns }),
	game.Number(game.Counter("warps", 8), func(a *avatar) *uint8 { return &a.Warps }),
	game.Angle(game.Direction("spawnYaw", 16), func(a *avatar) *geom.Angle { return &a.SpawnYaw }),
)

func perkColumn(name string, k perk) game.Column[avatar] {
	return game.Number(game.Count(name, 10), func(a *avatar) *uint16 { return &a.Perks[k] })
}

// actions is what an avatar did with one input.
type actions struct{ jumped, warped, fired, reloaded bool }

// step runs one input. The match and the mirror both call it, and it reads only
// the avatar, the input and the arena.
func (a *avatar) step(ar *arena, in game.Input) (did actions) {
	a.runTimers()
	if a.Down {
		in.Controls = game.Controls{Yaw: a.Yaw, Pitch: a.Pitch}
	}
	a.Yaw, a.Pitch = in.Yaw, max(-maxPitch, min(in.Pitch, maxPitch))
	did.fired, did.reloaded = a.workGun(in.Buttons)
	did.jumped = ar.world.Step(&a.Body, &playerGait, a.intent(in.Controls), in.Tick)
	// A round leaves from where its shooter saw the shot, so a warp waits a tick for it.
	did.warped = !did.fired && a.takePad(ar, in.Tick)
	avatarTable.Snap(a)
	return did
}

func (a *avatar) runTimers() {
	game.CountDown(&a.Cooldown)
	game.CountDown(&a.DownLeft)
	game.CountDown(&a.WarpWait)
	for k := range a.Perks {
		game.CountDown(&a.Perks[k])
	}
	if game.CountDown(&a.Reloading) {
		a.Ammo = a.magazine()
	}
	a.Ammo = min(a.Ammo, a.magazine())
}

func (a *avatar) has(k perk) bool { return a.Perks[k] > 0 }

func (a *avatar) magazine() uint8 {
	if a.has(bigClip) {
		return 2 * magazine
	}
	return magazine
}

func (a *avatar) workGun(buttons game.Buttons) (fired, reloaded bool) {
	switch {
	case a.Down || a.Reloading > 0:
		return false, false
	case a.Ammo == 0 || (buttons.Has(Reload) && a.Ammo < a.magazine()):
		a.Reloading = uint8(reloadTime)
		return false, true
	case !buttons.Has(Fire) || a.Cooldown > 0:
		return false, false
	}
	a.Ammo--
	a.Shots++
	a.Cooldown = fireInterval
	if a.has(rapidFire) {
		a.Cooldown /= 2
	}
	return true, false
}

// intent is how the controls move the avatar. It also sets the hands to suit.
func (a *avatar) intent(c game.Controls) move.Intent {
	speed := walkSpeed
	a.Hands = handsReady
	switch {
	case c.Buttons.Has(Sights) && a.Reloading == 0:
		speed, a.Hands = sightedSpeed, handsSights
	case c.Buttons.Has(Sprint) && c.Forward > 0 && !c.Buttons.Has(Fire):
		speed, a.Hands = sprintSpeed, handsSprinting
	}
	if a.Reloading > 0 {
		a.Hands = handsReloading
	}
	if a.has(sprinter) {
		speed = geom.Mul(speed, sprinterBoost)
	}
	intent := move.Intent{Velocity: move.Stick(c).Scale(speed), Jump: c.Buttons.Has(Jump)}
	if a.has(doubleJump) {
		intent.AirJumps = 1
	}
	return intent
}

// takePad sends an avatar on a pad to the opposite corner. It keeps its heading,
// so one who runs into a corner comes out running towards the middle.
func (a *avatar) takePad(ar *arena, tick game.Tick) bool {
	pad, on := ar.padAt(ar.feet(&a.Body, tick))
	a.Landed = a.Landed && (on || !a.Body.Grounded)
	if !on || a.Landed || a.Down || a.WarpWait > 0 {
		return false
	}
	a.Body.Feet, a.Body.Carrier = pad.Turned(2), 0
	a.Landed, a.WarpWait = true, uint8(warpWait)
	a.Warps++
	return true
}

// spawn starts a new life. Only the counts carry over.
func (a *avatar) spawn(feet geom.Vec, yaw geom.Angle) {
	*a = avatar{
		Body: move.Body{Feet: feet, Grounded: true},
		Yaw:  yaw, SpawnYaw: yaw,
		Ammo:  magazine,
		Shots: a.Shots, Spawns: a.Spawns + 1, Warps: a.Warps,
	}
	avatarTable.Snap(a)
}

// resume counts as a spawn on the spot, so that a page which has lost its view
// is turned the way that it faced.
func (a *avatar) resume() { a.Spawns, a.SpawnYaw = a.Spawns+1, a.Yaw }

// fall puts the avatar down, and takes its perks.
func (a *avatar) fall() {
	a.Down, a.DownLeft = true, uint8(downTime)
	a.Perks, a.Reloading, a.Hands, a.Body.Buffered = [perkKinds]uint16{}, 0, handsReady, 0
}

func (a *avatar) generation() uint8 { return a.Spawns + a.Warps }

// aim is the line that a round takes from an avatar whose feet are placed.
func (a *avatar) aim(feet geom.Vec) geom.Ray {
	return geom.Ray{From: feet.Raised(eyeHeight), Along: geom.Look(a.Yaw, a.Pitch)}
}

// pose is the avatar as others see it, laid out as kindPlayer.
func (a *avatar) pose() [game.MaxFields]float64 {
	feet := a.Body.Feet
	return [game.MaxFields]float64{
		feet.X, feet.Y, feet.Z, a.Yaw.Radians(), a.Pitch.Radians(),
		float64(stanceOf(&a.Body, a.Down)), float64(a.Shots % shotsWrap), float64(a.Hands), float64(a.Body.Carrier),
	}
}

// shotsWrap is where a pose's count of shots wraps.
const shotsWrap = 8

func stanceOf(b *move.Body, down bool) stance {
	switch {
	case down:
		return stanceDown
	case b.Grounded:
		return stanceGround
	default:
		return stanceAir
	}
}

// hitBox is what a round is tested against, for every kind of figure.
func hitBox(feet geom.Vec) geom.Box { return geom.Standing(feet, hitWidth/2, hitHeight) }
