package skirmish

import "math/bits"

// weapon is a gun with its attachments, in weaponBits. Any value is safe to use.
type weapon uint8

const (
	gunBits    = 3
	weaponBits = gunBits + attachmentCount
)

func weaponOf(gun int, fitted attachments) weapon { return weapon(gun) | weapon(fitted)<<gunBits }

func (w weapon) index() int { return int(w%(1<<gunBits)) % gunCount }

func (w weapon) fitted() attachments { return attachments(w>>gunBits) % (1 << attachmentCount) }

// gun is the weapon's numbers.
func (w weapon) gun() gun {
	g := guns[w.index()]
	for i := range fittings {
		if w.fitted()&(1<<i) != 0 {
			g.fit(&fittings[i])
		}
	}
	return g
}

// holster is which of a loadout's two weapons.
type holster uint8

const (
	primary holster = iota
	sidearm
)

// mostFitted is how many attachments each weapon of a loadout may have.
var mostFitted = [...]int{primary: 2, sidearm: 1}

func (w weapon) holster() holster {
	if w.index() >= firstSidearm {
		return sidearm
	}
	return primary
}

// possible reports whether the gun exists and takes those attachments together.
func (w weapon) possible() bool {
	return w == weaponOf(w.index(), w.fitted()&guns[w.index()].takes) && bits.OnesCount8(uint8(w.fitted())) <= mostFitted[w.holster()]
}

// code is the weapon's part of a loadout.
func (w weapon) code() loadout { return loadout(w) << (weaponBits * w.holster()) }

// loadout is the sum of the codes of a primary, a sidearm and a tactical grenade. It
// rides in Controls.Choice, so a player predicts a change of it, and it is the same
// after a restart, a wait in the queue or a move to another host.
type loadout uint16

const (
	withSmoke loadout = 0
	withFlash loadout = 1 << (2 * weaponBits)
)

// presets are the loadouts that a player starts out with, and that bots choose among.
var presets = [...]loadout{
	weaponOf(rifle, optic|grip).code() + weaponOf(pistol, 0).code() + withFlash,
	weaponOf(smg, grip|suppressor).code() + weaponOf(pistol, suppressor).code() + withFlash,
	weaponOf(shotgun, largeMagazine).code() + weaponOf(revolver, optic).code() + withSmoke,
	weaponOf(lmg, optic|grip).code() + weaponOf(revolver, 0).code() + withSmoke,
	weaponOf(sniper, 0).code() + weaponOf(pistol, largeMagazine).code() + withFlash,
}

func (l loadout) weapon(h holster) weapon { return weapon(l>>(weaponBits*h)) % (1 << weaponBits) }

func (l loadout) tactical() burst {
	if l&withFlash != 0 {
		return flashBurst
	}
	return smokeBurst
}

func (l loadout) possible() bool {
	first, second := l.weapon(primary), l.weapon(sidearm)
	return l < 2*withFlash && first.possible() && first.holster() == primary && second.possible() && second.holster() == sidearm
}
