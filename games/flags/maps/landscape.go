package maps

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
	"github.com/volley-game/volley/games/flags/parkour"
)

// The crater's measures, in metres. Widths and lengths are from the middle.
const (
	craterWidth, craterLength = 300, 360
	arenaWidth, arenaLength   = 80, 140
	gridStep                  = 2
	rilleWidth, rilleDepth    = 8, 30
	// The crossings are this far apart along the rille: the long jump, a mound, the bridge, a
	// mound and the stones.
	crossingsApart = 26
	// A pit is level out to pitFloor, and its wall rises to pitRim.
	pitFloor, pitRim, pitDepth = 16, 20, 18
	// A ramp rises rampRise in rampRun.
	rampRise, rampRun = 3, 12
)

// round is something round in plan.
type round struct{ x, z, radius float64 }

// from is how far a point is from the middle, in radii.
func (r round) from(x, z float64) float64 { return geom.V(x-r.x, 0, z-r.z).Len() / r.radius }

func (r round) within(x, z, radii float64) bool {
	reach := geom.Mul(r.radius, radii)
	return math.Abs(x-r.x) < reach && math.Abs(z-r.z) < reach
}

// swell is a smooth hill of some height, or a hollow.
func (r round) swell(x, z, height float64) float64 {
	if !r.within(x, z, 1) {
		return 0
	}
	return geom.Mul(terrain.Ease(1, 0, r.from(x, z)), height)
}

// ramp has its lip at a point, and is driven up one way.
type ramp struct {
	x, z float64
	way  parkour.Side
}

func (r ramp) height(x, z float64) float64 {
	local := geom.V(x-r.x, 0, z-r.z).Turned(-uint8(r.way))
	if math.Abs(local.X) > 9 || local.Z > rampRun || local.Z < -6 {
		return 0
	}
	along := min(1-local.Z/rampRun, 1+local.Z/6)
	return geom.Mul(geom.Mul(along, rampRise), terrain.Ease(9, 5, math.Abs(local.X)))
}

// landscape is the shape of the crater's floor.
type landscape struct {
	craters, pits []round
	ramps         []ramp
	// bowl holds the wreck, and hill the antennas.
	bowl, hill round
}

func newTerrain() *landscape {
	t := &landscape{
		pits: []round{{-150, -110, pitRim}, {140, 110, pitRim}, {40, -230, pitRim}},
		bowl: round{-165, 150, 44}, hill: round{150, -170, 56},
		ramps: []ramp{
			{-120, 60, 0}, {120, -70, 2}, {-60, 190, 1}, {70, 200, 3}, {-70, -190, 3}, {-200, -60, 0}, {170, 50, 2},
		},
	}
	const craters = 28 // which with the pits make 31
	for random := (geom.Random{State: 1969}); len(t.craters) < craters; {
		c := round{random.Between(-235, 235), random.Between(-290, 290), 7 + geom.Mul(random.Between(0, 4), random.Between(0, 4))}
		if t.hasRoom(c) {
			t.craters = append(t.craters, c)
		}
	}
	return t
}

// hasRoom reports whether something would lie clear of the arena, the wall and all else.
func (t *landscape) hasRoom(c round) bool {
	room := beyondArena(c.x, c.z) > c.radius+8 && math.Abs(c.z) > c.radius+44 && towardsWall(c.x, c.z) < 0.8
	for _, others := range [...][]round{t.craters, t.pits, {t.bowl, t.hill}} {
		for _, o := range others {
			room = room && geom.V(c.x-o.x, 0, c.z-o.z).Len() > c.radius+o.radius+14
		}
	}
	for _, r := range t.ramps {
		room = room && geom.V(c.x-r.x, 0, c.z-r.z).Len() > c.radius+30
	}
	return room
}

func beyondArena(x, z float64) float64 { return max(math.Abs(x)-arenaWidth, math.Abs(z)-arenaLength) }

// towardsWall is 0 in the middle and 1 at the crater's edge, which is a rounded oblong.
func towardsWall(x, z float64) float64 {
	squared := func(v float64) float64 { return geom.Mul(v, v) }
	return math.Sqrt(math.Sqrt(squared(squared(x/craterWidth)) + squared(squared(z/craterLength))))
}

func (t *landscape) height(x, z float64) float64 {
	const hummocks, crags = terrain.Noise(11), terrain.Noise(12)
	y := geom.Mul(geom.Mul(hummocks.Rough(x, z, 11, 2), 0.66)+mounds(x, math.Abs(z)), wildness(x, math.Abs(z)))
	if beyond := beyondArena(x, z); beyond > 0 {
		y = t.outfield(x, z, y, terrain.Ease(0, 40, beyond))
	}
	for _, side := range [...]float64{-crossingsApart, crossingsApart} {
		y += ramp{side, rilleWidth, 0}.height(x, math.Abs(z))
	}
	if edge := towardsWall(x, z); edge > 0.78 {
		rise := geom.Mul(terrain.Ease(0.78, 0.9, edge), 12) + geom.Mul(terrain.Ease(0.89, 0.97, edge), 52)
		y += geom.Mul(rise, 1+geom.Mul(crags.Rough(x, z, 60, 2), 0.3))
	}
	return geom.Lerp(y, -rilleDepth, rille(x, z))
}

// mounds is the same for both teams.
func mounds(x, z float64) float64 {
	return round{13, 48, 9}.swell(x, z, 2.4) + round{-13, 60, 9}.swell(x, z, 2.2) + round{-46, 56, 13}.swell(x, z, 2.6) +
		round{68, 60, 13}.swell(x, z, 2.4) + round{-70, 36, 11}.swell(x, z, 1.8) + round{43, 46, 12}.swell(x, z, -2)
}

// wildness is 0 where the ground is kept level: at the bases, the crossings and the run-ups.
func wildness(x, z float64) float64 {
	across := math.Abs(x)
	base := terrain.Ease(0, 8, max(across-arenaWidth, 80-z, z-arenaLength))
	crossings := terrain.Ease(0, 8, max(across-62, z-22))
	runUp := terrain.Ease(0, 5, max(math.Abs(across-crossingsApart)-4, z-90))
	return min(base, crossings, runUp)
}

// outfield adds the hills and craters beyond the arena, to a share of their height.
func (t *landscape) outfield(x, z, y, share float64) float64 {
	const hills = terrain.Noise(13)
	ridge := geom.Mul(terrain.Ease(26, 0, math.Abs(x-212)), terrain.Ease(30, 70, math.Abs(z)))
	y += geom.Mul(geom.Mul(hills.Rough(x, z, 80, 3), 8)+geom.Mul(ridge, 9), share)
	y += t.hill.swell(x, z, 16) + t.bowl.swell(x, z, -12)
	for _, c := range t.craters {
		if c.within(x, z, 1.5) {
			d := c.from(x, z)
			y += geom.Mul(c.radius, geom.Mul(terrain.Ease(0.5, 0, math.Abs(d-1)), 0.06)-geom.Mul(terrain.Ease(1, 0.1, d), 0.2))
		}
	}
	for _, r := range t.ramps {
		y += r.height(x, z)
	}
	for _, p := range t.pits {
		if p.within(x, z, 2.25) {
			d := geom.Mul(p.from(x, z), pitRim)
			y = geom.Mul(y, terrain.Ease(pitRim+4, 2.25*pitRim, d)) - geom.Mul(terrain.Ease(pitRim, pitFloor, d), pitDepth)
		}
	}
	return y
}

// rille is the share of the way down to the rille's floor. It winds, but runs straight and
// at its narrowest through the crossings, and closes before the crater's wall.
func rille(x, z float64) float64 {
	const bends, lips = terrain.Noise(14), terrain.Noise(15)
	if math.Abs(z) > 50 {
		return 0
	}
	sin, _ := geom.FromRadians(geom.Mul(x, math.Pi/crossingsApart)).SinCos()
	between, outside := geom.Mul(sin, sin), terrain.Ease(60, 130, math.Abs(x))
	middle := geom.Mul(geom.Mul(between, sin), geom.Mul(4.5+geom.Mul(bends.At(x, 0, 31), 2), 1-outside)) + geom.Mul(bends.At(x, 90, 45), geom.Mul(outside, 26))
	half := rilleWidth + geom.Mul(math.Abs(lips.At(x, z, 9)), geom.Mul(max(between, outside), 4)) +
		geom.Mul(terrain.Ease(14, 6, math.Abs(x-2*crossingsApart)), 6) + geom.Mul(terrain.Ease(14, 6, math.Abs(x+2*crossingsApart)), 2)
	return terrain.Ease(0, 4, min(half-math.Abs(z-middle), 236-math.Abs(x)))
}
