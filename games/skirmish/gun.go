package skirmish

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// The guns, primaries first. Players store loadouts by these numbers and by the bits of
// the attachments, so neither may change.
const (
	rifle = iota
	smg
	shotgun
	lmg
	sniper
	pistol
	revolver
	gunCount
	firstSidearm = pistol
)

// gun is all that there is to a gun. Lengths are metres, angles radians and times ticks.
type gun struct {
	name string
	// A pellet does damage out to near, and falls off evenly to farDamage at far. It
	// flies no further than reach. Head and limb multiply it.
	damage, farDamage, near, far, reach float64
	head, limb                          float64
	pellets                             int

	interval  uint8
	automatic bool
	magazine  uint8
	reload    uint16

	// aim is the time to raise the sights, and zoom their magnification.
	aim   uint8
	zoom  float64
	scope bool
	// The spread is the half angle of the cone that pellets fly in.
	hipSpread, sightedSpread float64
	// Each shot turns the aim up by about climb, and sideways by up to sway.
	climb, sway float64

	// pace multiplies the bearer's speed.
	pace float64
	// best is the range that the gun is made for, and that bots keep to.
	best       float64
	takes      attachments
	suppressed bool
}

var guns = [gunCount]gun{
	rifle: {
		name: "rifle", damage: 26, farDamage: 19, near: 16, far: 36, reach: shotRange, head: 1.35, limb: 0.85, pellets: 1,
		interval: 6, automatic: true, magazine: 30, reload: 126,
		aim: 14, zoom: 1.35, hipSpread: 0.042, sightedSpread: 0.002, climb: 0.0095, sway: 0.0045,
		pace: 0.97, best: 18, takes: optic | grip | suppressor | largeMagazine,
	},
	smg: {
		name: "smg", damage: 20, farDamage: 12, near: 9, far: 24, reach: shotRange, head: 1.2, limb: 0.9, pellets: 1,
		interval: 4, automatic: true, magazine: 32, reload: 108,
		aim: 10, zoom: 1.2, hipSpread: 0.03, sightedSpread: 0.0045, climb: 0.006, sway: 0.0065,
		pace: 1.04, best: 9, takes: optic | grip | suppressor | largeMagazine,
	},
	shotgun: {
		name: "shotgun", damage: 21, farDamage: 9, near: 8, far: 24, reach: 26, head: 1.1, limb: 0.9, pellets: 8,
		interval: 28, magazine: 6, reload: 156,
		aim: 8, zoom: 1.15, hipSpread: 0.055, sightedSpread: 0.026, climb: 0.05, sway: 0.012,
		pace: 1.02, best: 9, takes: optic | grip | suppressor | largeMagazine,
	},
	lmg: {
		name: "lmg", damage: 31, farDamage: 25, near: 30, far: 55, reach: shotRange, head: 1.25, limb: 0.85, pellets: 1,
		interval: 7, automatic: true, magazine: 75, reload: 276,
		aim: 22, zoom: 1.35, hipSpread: 0.065, sightedSpread: 0.0035, climb: 0.0105, sway: 0.008,
		pace: 0.89, best: 22, takes: optic | grip | suppressor | largeMagazine,
	},
	sniper: {
		name: "sniper", damage: 110, farDamage: 90, near: 40, far: 70, reach: shotRange, head: 2, limb: 0.7, pellets: 1,
		interval: 62, magazine: 5, reload: 180,
		aim: 19, zoom: 4, scope: true, hipSpread: 0.12, climb: 0.06, sway: 0.015,
		pace: 0.92, best: 32, takes: grip | suppressor | largeMagazine,
	},
	pistol: {
		name: "pistol", damage: 28, farDamage: 17, near: 10, far: 28, reach: shotRange, head: 1.4, limb: 0.9, pellets: 1,
		interval: 8, magazine: 12, reload: 84,
		aim: 8, zoom: 1.15, hipSpread: 0.028, sightedSpread: 0.004, climb: 0.013, sway: 0.005,
		pace: 1.05, best: 9, takes: optic | suppressor | largeMagazine,
	},
	revolver: {
		name: "revolver", damage: 52, farDamage: 34, near: 15, far: 40, reach: shotRange, head: 1.5, limb: 0.8, pellets: 1,
		interval: 26, magazine: 6, reload: 144,
		aim: 11, zoom: 1.25, hipSpread: 0.036, sightedSpread: 0.002, climb: 0.045, sway: 0.01,
		pace: 1.03, best: 12, takes: optic,
	},
}

// attachments is a set of them.
type attachments uint8

const (
	optic attachments = 1 << iota
	grip
	suppressor
	largeMagazine
	attachmentCount = iota
)

// attachment is the shares that it adds to a gun's numbers. Each gives and takes.
type attachment struct {
	name                                            string
	zoom, hipSpread, sightedSpread, recoil, falloff float64
	magazine, reload, aim, pace                     float64
	suppresses                                      bool
}

// fittings is in the order of the bits.
var fittings = [attachmentCount]attachment{
	{name: "sight", zoom: 0.3, sightedSpread: -0.25, aim: 0.15},
	{name: "grip", recoil: -0.3, hipSpread: -0.1, pace: -0.03},
	{name: "suppressor", suppresses: true, recoil: -0.1, falloff: -0.25},
	{name: "largeMagazine", magazine: 0.5, reload: 0.2, aim: 0.1},
}

func (g *gun) fit(a *attachment) {
	by := func(v, share float64) float64 { return geom.Mul(v, 1+share) }
	g.zoom, g.pace = by(g.zoom, a.zoom), by(g.pace, a.pace)
	g.hipSpread, g.sightedSpread = by(g.hipSpread, a.hipSpread), by(g.sightedSpread, a.sightedSpread)
	g.climb, g.sway = by(g.climb, a.recoil), by(g.sway, a.recoil)
	g.near, g.far = by(g.near, a.falloff), by(g.far, a.falloff)
	g.magazine = uint8(math.Round(by(float64(g.magazine), a.magazine)))
	g.reload = uint16(math.Round(by(float64(g.reload), a.reload)))
	g.aim = uint8(math.Round(by(float64(g.aim), a.aim)))
	g.suppressed = g.suppressed || a.suppresses
}

// damageAt is what one pellet does to what it strikes at a distance.
func (g *gun) damageAt(distance float64, what struck) float64 {
	damage := geom.Lerp(g.damage, g.farDamage, geom.Clamp((distance-g.near)/(g.far-g.near), 0, 1))
	switch what {
	case struckHead:
		return geom.Mul(damage, g.head)
	case struckLimb:
		return geom.Mul(damage, g.limb)
	default:
		return damage
	}
}
