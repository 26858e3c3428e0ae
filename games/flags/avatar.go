package flags

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/games/flags/parkour"
	"github.com/volley-game/volley/games/flags/rover"
)

// avatar is all that a player predicts. It knows its own spawn, and racks are never empty,
// so a fall, a respawn and a new weapon are all predicted too. Only other players, packs, a
// seat in a rover and a new match change it from outside.
type avatar struct {
	Runner     parkour.Runner
	Arms       arms.Arms
	Yaw, Pitch geom.Angle
	// Held is the buttons of the last input.
	Held   game.Buttons
	Slowed bool
	// Base and Spot index the map's bases and that base's spawns.
	Base uint8 `wire:"count 1"`
	Spot uint8 `wire:"count 3"`
	// Warps counts the times that the avatar has been put somewhere, and wraps. WarpYaw is
	// how the last one left it facing.
	Warps   uint8
	WarpYaw geom.Angle
	Lap     lap
	// Rover is the one that the avatar sits in, and Attitude that of the one that it drives.
	Rover    uint8 `wire:"count 2"`
	Attitude rover.Attitude
}

var avatarTable = game.NewTable[avatar]()

// actions is what an avatar did with one input.
type actions struct {
	// aim is from the eye as it was before the move: the view that the player last had.
	aim   geom.Ray
	armed arms.Deed
	// from is a driver's rover, also as it was before the move.
	from rover.Rover
	// uses says that a seat is asked for, or to be let out of the passenger's.
	uses bool
	own  own
	// value is that of own.
	value float64
}

func (d *actions) fired() bool { return d.armed == arms.Fired }

// step runs one input. The match and the mirror both call it, and it reads only the
// avatar, the controls and the map.
func (a *avatar) step(place *maps.Map, c game.Controls) (did actions) {
	pressed := c.Buttons &^ a.Held
	a.Held = c.Buttons
	if !a.down() {
		a.Yaw, a.Pitch = c.Yaw, max(-maxPitch, min(c.Pitch, maxPitch))
	}
	did.aim = geom.Ray{From: a.eye(), Along: geom.Look(a.Yaw, a.Pitch)}
	if a.drives() {
		a.drive(place, c, pressed, &did)
	} else {
		a.workArms(c, pressed, &did)
		a.workLegs(place, c, pressed, did.armed)
		did.uses = pressed.Has(Use)
	}
	switch fell := !place.Bounds.Contains(a.Runner.Feet); {
	case a.down() && (fell || a.Runner.Elapsed >= downTicks):
		a.spawn(place)
		did.own = ownSpawn
	case a.down(), a.rides():
	case fell:
		a.recover(place)
		did.own = ownFall
	case place.Timed():
		a.runLap(place, pressed.Has(Reload), &did)
	case !a.drives():
		a.visitRacks(place, &did)
	}
	avatarTable.Snap(a)
	return did
}

func (a *avatar) workArms(c game.Controls, pressed game.Buttons, did *actions) {
	in := arms.Intent{
		Trigger: c.Buttons.Has(Fire), Click: pressed.Has(Fire), Reload: pressed.Has(Reload),
		Right: c.Right, Forward: c.Forward,
		Hindered: a.Runner.Move.TakesHands(), MayLunge: a.Runner.MayLunge() && !a.Slowed,
	}
	for w := arms.Plasma; w <= arms.Rifle; w++ {
		if pressed.Has(Plasma << (w - arms.Plasma)) {
			in.Draw = w
		}
	}
	if pressed.Has(Next) {
		in.Cycle++
	}
	if pressed.Has(Previous) {
		in.Cycle--
	}
	wasHot := a.Arms.Overheated
	did.armed = a.Arms.Step(in)
	switch {
	case did.armed == arms.Clicked:
		did.own = ownClick
	case did.armed == arms.Pressed:
		did.own = ownPress
	case a.Arms.Overheated && !wasHot:
		did.own = ownOverheat
	}
}

func (a *avatar) workLegs(place *maps.Map, c game.Controls, pressed game.Buttons, armed arms.Deed) {
	if a.rides() {
		return
	}
	in := parkour.Intent{Facing: geom.Heading(a.Yaw), Slowed: a.Slowed}
	if a.Arms.Hands != arms.Locked {
		in.Stick, in.Sprint, in.Crouch = move.Stick(c), c.Buttons.Has(Sprint), c.Buttons.Has(Crouch)
		in.Jump, in.Dash, in.Tackle = pressed.Has(Jump), pressed.Has(Dash), pressed.Has(Tackle)
	}
	switch armed {
	case arms.Lunged:
		a.Runner.Lunge(in.Facing)
	case arms.Leapt:
		a.Runner.Leap(in.Facing, a.Slowed)
	}
	a.Runner.Step(&place.Ground, in)
}

func (a *avatar) visitRacks(place *maps.Map, did *actions) {
	for i := range place.Pickups {
		if p := &place.Pickups[i]; p.Item <= maps.RifleRack && a.reaches(p.At) && a.Arms.Take(arms.Weapon(p.Item)) {
			did.own, did.value = ownWeapon, float64(p.Item)
		}
	}
}

// reaches reports whether the avatar touches what stands on a point.
func (a *avatar) reaches(at geom.Vec) bool {
	const reach, below, above = 1.375, 0.75, 1.75
	off := a.Runner.Feet.Sub(at)
	return off.Y > -below && off.Y < above && off.Flat().Len() < reach
}

// spawn starts a new life, unarmed.
func (a *avatar) spawn(place *maps.Map) {
	a.Arms, a.Slowed, a.Lap = arms.Arms{Shots: a.Arms.Shots}, false, lap{}
	a.recover(place)
}

// recover puts the avatar back on its spawn, or in a timed run at the last gate.
func (a *avatar) recover(place *maps.Map) {
	base := &place.Bases[a.Base]
	feet, yaw := base.Spawns[a.Spot], base.Facing
	if n := int(a.Lap.Gate); n > 0 && n <= len(place.Gates) {
		feet, yaw = place.Gates[n-1].At, place.Gates[n-1].Facing
	}
	a.Runner, a.Yaw, a.Pitch = parkour.Standing(feet), yaw, 0
	a.Rover, a.Attitude = 0, rover.Attitude{}
	a.Arms.Interrupt()
	a.warp()
}

// warp tells the page to face the way that the avatar does, and others not to blend.
func (a *avatar) warp() { a.Warps, a.WarpYaw = a.Warps+1, a.Yaw }

// shove is a blow that takes the avatar's control away.
func (a *avatar) shove(m parkour.Move, velocity geom.Vec) {
	a.Runner.Shove(m, velocity)
	a.Arms.Interrupt()
	avatarTable.Snap(a)
}

func (a *avatar) down() bool { return a.Runner.Move == parkour.Down }

func eyeHeight(m parkour.Move) float64 {
	if m.Low() {
		return lowEye
	}
	return standingEye
}

func (a *avatar) eye() geom.Vec   { return a.feet().Raised(eyeHeight(a.Runner.Move)) }
func (a *avatar) chest() geom.Vec { return hitBox(a.feet(), a.Runner.Move).Centre() }

// generation is that of the avatar's body, which is never blended into a seat or out of one.
func (a *avatar) generation() uint8 {
	if a.Runner.Move.Seated() {
		return a.Warps + 128
	}
	return a.Warps
}

// pack writes the avatar as it is sent and compared, which is without a passenger's place.
func (a *avatar) pack(dst []int32) {
	feet := a.Runner.Feet
	if a.rides() {
		a.Runner.Feet = geom.Vec{}
	}
	avatarTable.Pack(dst, a)
	a.Runner.Feet = feet
}

func (a *avatar) weapon() arms.Weapon {
	if a.drives() {
		return arms.Lasers
	}
	return a.Arms.Weapon
}

// row is the avatar as others see it.
func (a *avatar) row() playerRow {
	r, w := &a.Runner, &a.Arms
	return playerRow{
		At: r.Feet, Yaw: a.Yaw, Pitch: a.Pitch, Move: r.Move, Wall: r.Wall.Yaw(),
		Weapon: a.weapon(), Hands: w.Hands, Cut: w.Cut, Power: w.Power, Shots: w.Shots % combat.ShotsWrap, Rover: a.Rover,
	}
}
