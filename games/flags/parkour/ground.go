package parkour

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/terrain"
)

// EarthGravity is in metres a second squared. It is well above the real one, which keeps
// a jump short and sharp.
const EarthGravity = 22

const (
	// stepHeight is the highest ledge that feet take in their stride, in the air too.
	stepHeight = 0.5
	// Steepest is the upright part of the normal of the steepest slope that holds a body: 50°.
	Steepest = 0.64
	// slither is the least speed down a steeper one, in metres a second.
	slither = 2
)

// Ground is what bodies stand on and what pulls them to it. All that moves, shots and bots
// know of a map's shape, they learn from Cast, Free and Carry.
type Ground struct {
	World *move.World
	// Relief is the terrain between the solids, if there is any.
	Relief  *terrain.Grid
	Gravity float64
}

// Cast finds the first thing along a ray that stops anything in the mask.
func (g *Ground) Cast(ray geom.Ray, reach float64, mask move.Mask) move.Hit {
	hit := g.World.Cast(ray, reach, mask, 0)
	if g.Relief != nil {
		if slope, met := g.Relief.Cast(ray, hit.Distance); met {
			return move.Hit{Solid: true, Distance: slope.Distance, Normal: slope.Normal}
		}
	}
	return hit
}

// Free reports whether a runner could take up a box. Terrain counts under its middle alone.
func (g *Ground) Free(box geom.Box) bool {
	if g.Relief != nil && box.Min.Y+move.Grid < g.Relief.Height(box.Centre()) {
		return false
	}
	return g.World.Obstructs(box)&move.Players == 0
}

// Carry moves a body of some size along its velocity for a tick, under a share of gravity.
// A gait without grip leaves the steering to the caller.
func (g *Ground) Carry(b *move.Body, halfWidth, height, weight float64) {
	gait := move.Gait{
		Is: move.Players, HalfWidth: halfWidth, Height: height,
		Step: stepHeight, AirStep: stepHeight, Gravity: geom.Mul(g.Gravity, weight),
	}
	from, stood := b.Feet, b.Grounded
	g.World.Step(b, &gait, move.Intent{}, 0)
	if g.Relief == nil {
		return
	}
	floor := g.floor(b.Feet)
	if b.Feet.Y > floor && (!stood || b.Grounded || b.Feet.Y > floor+stepHeight) {
		return
	}
	if normal := g.Relief.Normal(b.Feet); normal.Y >= Steepest {
		b.Feet.Y, b.Velocity.Y, b.Grounded = floor, 0, true
	} else if b.Feet.Y < floor {
		g.slip(b, from, normal.Flat().Unit())
	}
}

// floor is the terrain's height, on the grid.
func (g *Ground) floor(at geom.Vec) float64 {
	return geom.Mul(math.Ceil(g.Relief.Height(at)/move.Grid), move.Grid)
}

// slip sends a body that has met too steep a slope down it, and never lets it gain ground.
func (g *Ground) slip(b *move.Body, from, downhill geom.Vec) {
	blocked := g.floor(b.Feet) > from.Y
	if blocked {
		b.Feet.X, b.Feet.Z = from.X, from.Z
	}
	b.Velocity = b.Velocity.Add(downhill.Scale(max(0, slither-b.Velocity.Dot(downhill))))
	if floor := g.floor(b.Feet); b.Feet.Y <= floor {
		b.Feet.Y, b.Grounded = floor, g.Relief.Normal(b.Feet).Y >= Steepest
		if blocked && !b.Grounded {
			b.Grounded = !g.descend(b)
		}
	}
	if b.Grounded {
		b.Velocity.Y = 0
	}
}

// descend takes a body a little way down a gully, whose sides would each push it into the
// other. The grid's creases all run in one of the eight directions tried. It reports
// whether any leads down.
func (g *Ground) descend(b *move.Body) bool {
	const pace = 0.125
	from := b.Feet
	for turns := range uint8(4) {
		for _, way := range [...]geom.Vec{{X: pace}, {X: pace, Z: pace}} {
			at := from.Add(way.Turned(turns))
			at.Y = g.floor(at)
			if at.Y < b.Feet.Y {
				b.Feet = at
			}
		}
	}
	return b.Feet != from
}

// Below is the ground under a point, if there is any within a depth.
func (g *Ground) Below(at geom.Vec, depth float64) (floor geom.Vec, found bool) {
	hit := g.Cast(geom.Ray{From: at, Along: geom.V(0, -1, 0)}, depth, move.Players)
	return at.Raised(-hit.Distance), hit.Solid
}

// Clear reports whether nothing that stops the mask lies between two points.
func (g *Ground) Clear(from, to geom.Vec, mask move.Mask) bool {
	line := to.Sub(from)
	return !g.Cast(geom.Ray{From: from, Along: line.Unit()}, line.Len(), mask).Solid
}
