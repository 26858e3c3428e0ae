package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Times, in ticks.
const (
	swapTime  = 20
	knifeTime = 42
	throwTime = 27
	// releaseTime is how far into a throw the grenade leaves the hand.
	releaseTime = 9
	// pullTime is how long a pull of the trigger waits for the gun, so that a click
	// which comes a little early is not lost.
	pullTime = 8
	// Recoil fades by one part in this many each tick: slowly between rounds, and then fast.
	firingRecovery, restingRecovery = 36, 9
)

func (a *avatar) workArms(ar *arena, c game.Controls, did *actions) {
	game.CountDown(&a.Cooldown[primary])
	game.CountDown(&a.Cooldown[sidearm])
	game.CountDown(&a.Pull)
	a.runTask(did)
	a.chooseTask(did)
	g := a.weapon().gun()
	did.salvo = a.salvo(ar, &g)
	if did.pressed.Has(Fire) {
		a.Pull = pullTime
	}
	pulled := a.Pull > 0 && !g.automatic || c.Buttons.Has(Fire) && g.automatic
	did.fired = pulled && a.Busy == 0 && a.cycled() && a.Ammo[a.Drawn] > 0
	if did.fired {
		a.fire(&g, &did.salvo)
	} else {
		a.settle()
	}
	a.hold(&g, c)
	if did.fired || did.stabbed || a.Hands == handsThrowing {
		a.Refit = 0
	}
}

// cycled reports whether the drawn gun has had its time since the last round.
func (a *avatar) cycled() bool { return a.Cooldown[a.Drawn] == 0 }

func (a *avatar) taskTime(task hands) uint16 {
	switch task {
	case handsReloading:
		return a.weapon().gun().reload
	case handsSwapping:
		return swapTime
	case handsKnifing:
		return knifeTime
	default:
		return throwTime
	}
}

func (a *avatar) begin(task hands) { a.Hands, a.Busy = task, a.taskTime(task) }

func (a *avatar) runTask(did *actions) {
	if game.CountDown(&a.Busy) {
		if a.Hands == handsReloading {
			a.Ammo[a.Drawn] = a.weapon().gun().magazine
		}
		a.Hands = handsReady
	}
	did.threw = a.Hands == handsThrowing && a.Busy == throwTime-releaseTime
	if did.threw {
		a.Thrown[a.Throwing] = true
		a.Throws++
	}
}

// chooseTask starts what the player asks for. Anything breaks off a reload or a swap,
// and nothing a stab or a throw.
func (a *avatar) chooseTask(did *actions) {
	switch pressed, ammo := did.pressed, a.Ammo[a.Drawn]; {
	case a.Down || a.Hands == handsKnifing || a.Hands == handsThrowing:
	case pressed.Has(Knife):
		a.begin(handsKnifing)
		did.stabbed = true
	case pressed.Has(Frag) && !a.Thrown[0]:
		a.begin(handsThrowing)
		a.Throwing = 0
	case pressed.Has(Tactical) && !a.Thrown[1]:
		a.begin(handsThrowing)
		a.Throwing = 1
	case pressed.Has(Swap):
		a.Drawn, a.Aim = sidearm-a.Drawn, 0
		a.begin(handsSwapping)
	case a.Busy > 0:
	case ammo == 0 && a.cycled(), a.Held.Has(Reload) && ammo < a.weapon().gun().magazine:
		a.begin(handsReloading)
	}
}

func (a *avatar) fire(g *gun, v *salvo) {
	a.Ammo[a.Drawn]--
	a.Shots++
	a.Cooldown[a.Drawn], a.Pull = g.interval, 0
	chance, steady := v.chance(recoilStream), geom.Lerp(1, 0.8, a.bent())
	a.RecoilPitch += geom.FromRadians(geom.Mul(geom.Mul(g.climb, steady), chance.Between(0.8, 1.2)))
	a.RecoilYaw += geom.FromRadians(geom.Mul(geom.Mul(g.sway, steady), chance.Between(-1, 1)))
}

func (a *avatar) settle() {
	parts := geom.Angle(restingRecovery)
	if !a.cycled() {
		parts = firingRecovery
	}
	a.RecoilYaw = a.RecoilYaw.Toward(0, 1+max(a.RecoilYaw, -a.RecoilYaw)/parts)
	a.RecoilPitch = a.RecoilPitch.Toward(0, 1+max(a.RecoilPitch, -a.RecoilPitch)/parts)
}

// hold raises or lowers the sights, and poses hands that have no task.
func (a *avatar) hold(g *gun, c game.Controls) {
	switch {
	case a.Busy > 0:
	case c.Buttons.Has(Sights):
		a.Hands, a.Aim = handsSights, min(a.Aim+1, g.aim)
		return
	case a.sprints(c) && a.cycled():
		a.Hands = handsSprinting
	default:
		a.Hands = handsReady
	}
	a.Aim -= min(a.Aim, 2)
}

// sighted is how far the sights are up, from 0 to 1.
func (a *avatar) sighted(g *gun) float64 { return float64(min(a.Aim, g.aim)) / float64(g.aim) }

// spread is the gun's, as the avatar holds it now. Most of what the sights gain comes
// as they arrive.
func (a *avatar) spread(g *gun) float64 {
	const moving, crouched, airborne = 0.4, -0.25, 0.5
	unsteady := 1 + geom.Mul(moving, min(a.speed()/walkSpeed, 1)) + geom.Mul(crouched, a.bent())
	sighted := a.sighted(g)
	if !a.Body.Grounded {
		unsteady, sighted = unsteady+airborne, geom.Mul(sighted, 0.85)
	}
	if g.pellets > 1 {
		unsteady = 1 // the pattern is the barrel's, not the hand's
	}
	return geom.Lerp(geom.Mul(g.hipSpread, unsteady), g.sightedSpread, geom.Mul(sighted, sighted))
}

// salvo is the shot that the avatar would fire now.
func (a *avatar) salvo(ar *arena, g *gun) salvo {
	yaw, pitch := a.aim()
	return salvo{
		eye: a.eye(), yaw: yaw, pitch: pitch, spread: a.spread(g), weapon: a.weapon(),
		seed: ar.seed + uint64(a.Shots),
	}
}

// thrown is the grenade of the avatar's throw.
func (a *avatar) thrown() burst {
	if a.Throwing == 0 {
		return fragBurst
	}
	return a.Loadout.tactical()
}
