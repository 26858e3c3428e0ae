package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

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
	if b.gun.pellets > 1 && distance > geom.Lerp(b.gun.near, b.gun.far, 0.6) {
		b.hold(Sprint)
		return way
	}
	if b.gun.scope || distance > sightsFrom && b.gun.pellets == 1 {
		b.hold(Sights)
	}
	// It goes by where it means to point, so the recoil that it does not pull against is a miss.
	off := geom.Look(b.controls.Yaw, b.controls.Pitch).Distance(aim.Unit())
	tolerance := 0.012 + 0.3/max(distance, 1) + geom.Mul(b.avatar.RecoilPitch.Size()+b.avatar.RecoilYaw.Size(), b.difficulty.grip)
	steady := !b.gun.scope || b.avatar.Aim >= b.gun.aim
	b.workTrigger((b.Hidden < 10 || b.blind()) && off < tolerance && steady)
	if distance < knifeReach && b.Hidden == 0 && b.random.OneIn(40) && b.triesTrick() {
		b.tap(Knife)
	}
	return b.footwork(line.Flat(), way)
}

// pickAimError picks a new error of aim every so often. It grows with range, and shrinks the
// longer a target stays in view, so the first shots are a warning.
func (b *brain) pickAimError(distance float64) {
	game.CountDown(&b.AimErrorLeft)
	if b.AimErrorLeft > 0 {
		return
	}
	size := geom.Mul(geom.Mul(b.difficulty.aimError, 0.55+distance/25), geom.Lerp(1.3, 0.6, float64(b.Tracked)/255))
	if b.gun.scope {
		size = geom.Mul(size, 0.55)
	}
	b.AimError = geom.V(b.random.Scatter(size), b.random.Scatter(geom.Mul(size, 0.7)), b.random.Scatter(size))
	b.AimErrorLeft = uint8(b.random.Within(10, 24))
}

// chooseWeapon draws the sidearm when the primary is empty, or has a scope and no room to use it.
func (b *brain) chooseWeapon(distance float64) {
	const cramped = 6 // metres
	a := b.avatar
	if a.Drawn == primary && a.Ammo[sidearm] > 0 && (a.Ammo[primary] == 0 || b.gun.scope && distance < cramped) &&
		b.random.OneIn(10) && b.triesTrick() {
		b.tap(Swap)
	}
}

// workTrigger fires bursts of an automatic, and clicks any other gun at a person's pace.
func (b *brain) workTrigger(lined bool) {
	pause := func() uint8 { return uint8(b.random.Within(b.difficulty.pause/2, b.difficulty.pause*3/2)) }
	game.CountDown(&b.Trigger)
	switch {
	case b.Trigger > 0:
	case b.Bursting:
		b.Bursting, b.Trigger = false, pause()
	case !lined:
	case b.gun.automatic:
		b.Bursting, b.Trigger = true, uint8(b.random.Within(20, 50))
	case b.avatar.cycled() && b.avatar.Busy == 0:
		b.tap(Fire)
		b.Trigger = b.gun.interval + pause()/3
	}
	if b.Bursting && lined && b.gun.automatic {
		b.hold(Fire)
	}
}

// footwork keeps to the gun's best range, and dodges from side to side within it.
func (b *brain) footwork(line, way geom.Vec) geom.Vec {
	game.CountDown(&b.StrafeLeft)
	if b.StrafeLeft == 0 {
		b.Strafe, b.StrafeLeft = int8(b.random.Within(-1, 1)), uint8(b.random.Within(25, 70))
		b.Ducking = b.Strafe == 0 && b.triesTrick()
		if b.gun.best < 10 && b.random.OneIn(5) && b.triesTrick() {
			b.tap(Jump)
		}
	}
	side := line.Unit().Turned(3).Scale(float64(b.Strafe))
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
