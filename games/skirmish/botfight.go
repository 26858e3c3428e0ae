package skirmish

import "github.com/volley-game/volley/game/geom"

// A bot fights between these shares of its gun's best range.
const tooClose, tooFar = 0.6, 1.3

// fight aims and fires at the focus. It returns the direction to move in, given the way
// to the focus on foot.
func (b *brain) fight(way geom.Vec) geom.Vec {
	const sightsFrom = 6.5 // metres
	line := b.Believed.Sub(b.avatar.eye())
	distance := line.Len()
	b.pickAimError(distance)
	aim := line.Add(b.AimError)
	b.look(aim)
	b.chooseWeapon(distance)
	if b.gun.outranged(distance) {
		b.hold(Sprint)
		return way
	}
	if b.gun.scope || distance > sightsFrom {
		b.hold(Sights)
	}
	// It goes by where it means to point, so the recoil that it does not pull against is a miss.
	off := geom.Look(b.controls.Yaw, b.controls.Pitch).Distance(aim.Unit())
	tolerance := 0.012 + 0.3/max(distance, 1) + geom.Mul(b.avatar.RecoilPitch.Size()+b.avatar.RecoilYaw.Size(), b.difficulty.grip)
	// A single shot is too dear to spend before the sights are up.
	steady := b.gun.automatic || !b.controls.Buttons.Has(Sights) || b.avatar.Aim >= b.gun.aim
	b.workTrigger((b.Hidden < 10 || b.blind()) && off < tolerance && steady)
	if distance < knifeReach && b.Hidden == 0 && b.random.OneIn(40) && b.triesTrick() {
		b.tap(Knife)
	}
	return b.footwork(line.Flat(), way)
}

// pickAimError picks a new error of aim every so often. It grows with range, and shrinks the
// longer a target stays in view, so the first shots are a warning.
func (b *brain) pickAimError(distance float64) {
	size := geom.Mul(geom.Mul(b.difficulty.AimError, 0.55+distance/25), geom.Lerp(1.3, 0.6, float64(b.Tracked)/255))
	// A good player places each single shot, where a poor one snatches at it.
	if !b.gun.automatic {
		size = geom.Mul(size, geom.Lerp(1.5, 0.45, b.difficulty.grip))
	}
	if b.gun.scope {
		size = geom.Mul(size, 0.55)
	}
	b.VaryAim(size, geom.Mul(size, 0.7), b.random)
}

// outranged reports whether a gun's pellets would spread too far to be worth firing.
func (g *gun) outranged(distance float64) bool {
	return g.pellets > 1 && distance > geom.Lerp(g.near, g.far, 0.6)
}

// chooseWeapon draws the sidearm when the primary is empty, is outranged, or has a scope and no room to use it.
func (b *brain) chooseWeapon(distance float64) {
	const cramped = 6 // metres
	a := b.avatar
	useless := a.Ammo[primary] == 0 || b.gun.outranged(distance) || b.gun.scope && distance < cramped
	if a.Drawn == primary && a.Ammo[sidearm] > 0 && useless && b.random.OneIn(4) && b.triesTrick() {
		b.tap(Swap)
	}
}

// workTrigger fires bursts of an automatic, and clicks any other gun at a person's pace.
func (b *brain) workTrigger(lined bool) {
	ready := b.MayFire(&b.difficulty.Difficulty, b.random)
	switch {
	case !ready || !lined:
	case b.gun.automatic:
		b.Bursting, b.Trigger = true, uint8(b.random.Within(20, 50))
	case b.avatar.cycled() && b.avatar.Busy == 0:
		b.tap(Fire)
		b.Trigger = b.gun.interval + b.difficulty.RandomPause(b.random)*2/3
	}
	if b.Bursting && lined && b.gun.automatic {
		b.hold(Fire)
	}
}

// footwork keeps to the gun's best range, and dodges from side to side within it.
func (b *brain) footwork(line, way geom.Vec) geom.Vec {
	turns := b.Strafe.Vary(25, 70, b.random)
	if turns {
		b.Ducking = b.Strafe.Side == 0 && b.triesTrick()
		if b.gun.best < 10 && b.random.OneIn(5) && b.triesTrick() {
			b.tap(Jump)
		}
	}
	side := b.Strafe.Across(line)
	switch distance := line.Len(); {
	case b.Hidden > 0 && b.gun.scope:
		return geom.Vec{}
	case b.Hidden > 0 || distance > geom.Mul(b.gun.best, tooFar):
		return way
	case distance < geom.Mul(b.gun.best, tooClose) || b.avatar.Hands == handsReloading:
		return side.Scale(0.6).Sub(line.Unit())
	case b.Ducking:
		b.hold(Crouch)
	}
	return side
}
