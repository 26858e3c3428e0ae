// Package arms is what a player's hands do with the four weapons: drawing, firing,
// reloading and cutting. Whom that hurts is for the match to say. It imports only game.
package arms

import "github.com/volley-game/volley/game"

// Weapon is one of the four, or none.
type Weapon uint8

// Weapons.
const (
	Unarmed Weapon = iota
	Plasma
	Katana
	Rail
	Rifle
	// Lasers are a rover's, and nobody carries them.
	Lasers
)

func (w Weapon) bit() uint8 { return 1 << w >> 1 }

// Hands is what is being done with the weapon.
type Hands uint8

// What hands do.
const (
	Ready Hands = iota
	// SwitchingOn is the first draw of a weapon in a life, and Drawing any later one.
	SwitchingOn
	Drawing
	Reloading
	// Charging is the plasma gun's, and Arcing the rail gun's.
	Charging
	Arcing
	// A cut goes from WindingUp, through Poised while the button is held, to Striking and
	// Recovering.
	WindingUp
	Poised
	Striking
	Recovering
	Locked
)

// Times, in ticks.
const (
	switchOnTicks, drawTicks = 42, 14
	// pullTicks is how long a click waits for a weapon that is not ready.
	pullTicks = 10
)

// Arms is the whole state of a player's weapons.
type Arms struct {
	// Owned has a bit for each weapon carried, from Plasma up, and Lit for each switched on.
	Owned, Lit uint8  `wire:"count 4"`
	Weapon     Weapon `wire:"count 3"`
	Hands      Hands  `wire:"count 4"`
	// Elapsed is the ticks since the hands began what they do, up to 255. In a lock it is
	// how long the player has been stepping out.
	Elapsed uint8
	Cut     Cut `wire:"count 3"`
	// Power is the shots' worth of the last plasma ball, or 1 in a cut that is charged.
	Power uint8 `wire:"count 3"`
	// Cooldown is the ticks until the next shot, and Pull those for which a click waits.
	Cooldown, Pull uint8 `wire:"count 4"`
	Ammo           [3]Ammo
	// Heat is the rail gun's. Once Overheated, it has to cool all the way.
	Heat       uint8 `wire:"count 7"`
	Overheated bool
	// Shots counts all that leaves a weapon but the rail gun's arc, and wraps.
	Shots uint8
}

// Intent is what a player asks of their weapons in one tick.
type Intent struct {
	// Trigger is held. Click and Reload are true in the tick of a press.
	Trigger, Click, Reload bool
	// Draw is the weapon asked for, if any. Cycle is 1 for the next and -1 for the last.
	Draw  Weapon
	Cycle int8
	// Right and Forward are the stick, which chooses a cut.
	Right, Forward int8
	// Hindered says that the body needs both hands, and MayLunge that its dash is ready.
	Hindered, MayLunge bool
}

// Deed is what the weapons did in one tick.
type Deed uint8

// Deeds.
const (
	Nothing Deed = iota
	// Fired is a plasma ball of some Power, a round from the rifle, or the katana's wave.
	Fired
	// Lunged and Leapt are for the body to carry out.
	Lunged
	Leapt
	// Pressed is a click in a blade lock.
	Pressed
	// Clicked is the trigger of a gun with nothing left, or too hot to fire.
	Clicked
)

// Step works the weapons for one tick.
func (a *Arms) Step(in Intent) Deed {
	if a.Hands == Locked {
		return a.strain(in)
	}
	a.runTimers(in)
	a.choose(in)
	if in.Hindered {
		a.Interrupt()
		in.Trigger, a.Pull = false, 0
	}
	if a.Hands >= SwitchingOn && a.Hands <= Reloading && !a.finishTask() {
		return Nothing
	}
	switch a.Weapon {
	case Katana:
		return a.workKatana(in)
	case Plasma, Rail, Rifle:
		return a.workGun(in)
	default:
		return Nothing
	}
}

func (a *Arms) runTimers(in Intent) {
	if a.Hands != Ready {
		a.Elapsed = min(a.Elapsed, 254) + 1
	}
	game.CountDown(&a.Cooldown)
	game.CountDown(&a.Pull)
	if in.Click {
		a.Pull = pullTicks
	}
	a.cool()
}

// finishTask ends a draw or a reload whose time is up, and reports whether it has.
func (a *Arms) finishTask() bool {
	if a.Elapsed < a.Ticks() {
		return false
	}
	a.Lit |= a.Weapon.bit()
	if a.Hands == Reloading {
		a.load()
	}
	a.begin(Ready)
	return true
}

func (a *Arms) begin(h Hands) { a.Hands, a.Elapsed = h, 0 }

// Interrupt ends a charge, an arc, a cut or a lock with nothing to show for it.
func (a *Arms) Interrupt() {
	if a.Hands >= Charging {
		a.begin(Ready)
	}
}

// Ticks is how long the hands' present task lasts, or takes to reach its height. It is 0
// if they have none.
func (a *Arms) Ticks() uint8 {
	switch a.Hands {
	case SwitchingOn:
		return switchOnTicks
	case Drawing:
		return drawTicks
	case Reloading:
		return a.Weapon.Gun().ReloadTicks
	case Charging:
		return chargeDelay + ChargeTicks
	case Arcing:
		return HeatTicks
	case WindingUp:
		return a.Stroke().windUp
	case Poised:
		return poiseTicks
	case Striking:
		return a.Stroke().strike
	case Recovering:
		return a.Stroke().recovery
	case Locked:
		return stepOutTicks
	default:
		return 0
	}
}

// Owns reports whether a weapon is carried.
func (a *Arms) Owns(w Weapon) bool { return a.Owned&w.bit() != 0 }

// Take adds a weapon, fully loaded, and draws it unless the hands are in a fight. One that
// is carried already is left on its rack.
func (a *Arms) Take(w Weapon) bool {
	if a.Owns(w) {
		return false
	}
	a.Owned |= w.bit()
	if w != Katana {
		gun := w.Gun()
		*a.AmmoOf(w) = Ammo{gun.Magazine, gun.Capacity - gun.Magazine}
	}
	if a.Hands < Charging {
		a.draw(w)
	}
	return true
}

// choose changes weapon. A cut has to be finished first.
func (a *Arms) choose(in Intent) {
	want := in.Draw
	if in.Cycle != 0 && a.Owned != 0 {
		want = a.next(in.Cycle)
	}
	if want != a.Weapon && a.Owns(want) && a.Hands != Striking && a.Hands != Recovering {
		a.draw(want)
	}
}

// next is the nearest weapon that is carried, one way round or the other.
func (a *Arms) next(way int8) Weapon {
	w := a.Weapon
	for range Rifle {
		w = Weapon(int8(w)+way+int8(Rifle)-1)%Rifle + 1
		if a.Owns(w) {
			break
		}
	}
	return w
}

func (a *Arms) draw(w Weapon) {
	a.Weapon = w
	if a.Lit&w.bit() != 0 {
		a.begin(Drawing)
	} else {
		a.begin(SwitchingOn)
	}
}
