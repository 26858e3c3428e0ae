package arms

// Gun is the figures of a weapon that needs ammunition. The rail gun's is ticks of arc.
type Gun struct {
	// Capacity is all that is carried, the Magazine included. Refill is what a pack gives.
	Magazine, Capacity, Refill uint16
	ReloadTicks, ShotTicks     uint8
	// Range is in metres.
	Range float64
}

// Gun is a weapon's figures, which are zero unless it is a gun.
func (w Weapon) Gun() Gun {
	switch w {
	case Plasma:
		return Gun{Magazine: 15, Capacity: 60, Refill: 20, ReloadTicks: 78, ShotTicks: 12, Range: 80}
	case Rail:
		return Gun{Magazine: 160, Capacity: 480, Refill: 160, ReloadTicks: 90, Range: 30}
	case Rifle:
		return Gun{Magazine: 60, Capacity: 240, Refill: 80, ReloadTicks: 96, ShotTicks: 4, Range: 60}
	case Lasers:
		return Gun{Range: 90}
	default:
		return Gun{}
	}
}

const (
	// FullPower is the shots' worth of a plasma ball that is fully charged.
	FullPower = 5
	// ChargeTicks is how long that takes.
	ChargeTicks = 60
	// chargeDelay keeps a slow click from charging.
	chargeDelay = 10
	// HeatTicks of arc overheat the rail gun, which then takes as long to cool.
	HeatTicks = 120
)

// Ammo is one gun's.
type Ammo struct {
	Loaded uint16 `wire:"count 8"`
	Spare  uint16 `wire:"count 9"`
}

// AmmoOf is a gun's ammunition.
func (a *Arms) AmmoOf(gun Weapon) *Ammo {
	switch gun {
	case Plasma:
		return &a.Ammo[0]
	case Rail:
		return &a.Ammo[1]
	default:
		return &a.Ammo[2]
	}
}

// Wants reports whether a gun is carried and has room for more.
func (a *Arms) Wants(gun Weapon) bool {
	ammo := a.AmmoOf(gun)
	return a.Owns(gun) && ammo.Loaded+ammo.Spare < gun.Gun().Capacity
}

// Refill gives a gun what a pack holds, and reports whether it had room for any.
func (a *Arms) Refill(gun Weapon) bool {
	wanted, ammo := a.Wants(gun), a.AmmoOf(gun)
	if wanted {
		ammo.Spare = min(ammo.Spare+gun.Gun().Refill, gun.Gun().Capacity-ammo.Loaded)
	}
	return wanted
}

func (a *Arms) load() {
	ammo, magazine := a.AmmoOf(a.Weapon), a.Weapon.Gun().Magazine
	moved := min(magazine-min(ammo.Loaded, magazine), ammo.Spare)
	ammo.Loaded, ammo.Spare = ammo.Loaded+moved, ammo.Spare-moved
}

func (a *Arms) workGun(in Intent) Deed {
	ammo := a.AmmoOf(a.Weapon)
	switch {
	case ammo.Spare > 0 && (ammo.Loaded == 0 || in.Reload && ammo.Loaded < a.Weapon.Gun().Magazine):
		a.begin(Reloading)
	case ammo.Loaded == 0 || a.Weapon == Rail && a.Overheated:
		a.begin(Ready)
		if in.Click {
			return Clicked
		}
	case a.Weapon == Plasma:
		return a.workPlasma(in.Trigger)
	case a.Weapon == Rail:
		a.workRail(in.Trigger)
	case (in.Trigger || a.Pull > 0) && a.Cooldown == 0:
		return a.fire(1)
	}
	return Nothing
}

func (a *Arms) fire(power uint8) Deed {
	a.AmmoOf(a.Weapon).Loaded -= uint16(power)
	a.Power, a.Cooldown, a.Pull = power, a.Weapon.Gun().ShotTicks, 0
	a.Shots++
	return Fired
}

// workPlasma fires as the button goes down, charges while it stays there, and fires the
// charge as it comes up.
func (a *Arms) workPlasma(trigger bool) Deed {
	switch {
	case a.Hands == Charging && !trigger:
		power := a.Charge()
		a.begin(Ready)
		if power > 1 {
			return a.fire(power)
		}
	case a.Hands == Charging:
	case a.Pull > 0:
		if a.Cooldown == 0 {
			return a.fire(1)
		}
	case trigger:
		a.begin(Charging)
	}
	return Nothing
}

// Charge is the shots' worth that letting go would fire.
func (a *Arms) Charge() uint8 {
	if a.Hands != Charging {
		return 0
	}
	held := min(max(int(a.Elapsed)-chargeDelay, 0), ChargeTicks)
	return uint8(min(1+held*(FullPower-1)/ChargeTicks, int(a.AmmoOf(Plasma).Loaded)))
}

func (a *Arms) workRail(trigger bool) {
	if !trigger {
		a.begin(Ready)
		return
	}
	if a.Hands != Arcing {
		a.begin(Arcing)
	}
	a.AmmoOf(Rail).Loaded--
	a.Heat = min(a.Heat, HeatTicks-1) + 1
	a.Overheated = a.Heat == HeatTicks
}

// cool works in the holster too. It is slower once the gun has overheated.
func (a *Arms) cool() {
	switch {
	case a.Overheated:
		a.Heat -= min(a.Heat, 1)
		a.Overheated = a.Heat > 0
	case a.Hands != Arcing:
		a.Heat -= min(a.Heat, 2)
	}
}

// Salvo is Step for a driver, whose own weapons are put away. It reports whether the rover's
// lasers fire, which they do seven times a second.
func (a *Arms) Salvo(trigger bool) bool {
	a.Cooldown -= min(a.Cooldown, 1)
	a.cool()
	if !trigger || a.Cooldown > 0 {
		return false
	}
	a.Cooldown = 9 - a.Shots%7%2
	a.Shots++
	return true
}
