package parkour

import (
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

// EarthGravity is in metres a second squared. It is well above the real one, which keeps
// a jump short and sharp.
const EarthGravity = 22

const (
	// stepHeight is the highest ledge that feet take in their stride, in the air too.
	stepHeight = 0.5
)

// Ground is what runners stand on and what pulls them to it. All that moves, shots and
// bots know of a map's shape, they learn from its three methods.
type Ground struct {
	World   *move.World
	Gravity float64
}

// Cast finds the first thing along a ray that stops anything in the mask.
func (g *Ground) Cast(ray geom.Ray, reach float64, mask move.Mask) move.Hit {
	return g.World.Cast(ray, reach, mask, 0)
}

// Free reports whether a runner could take up a box.
func (g *Ground) Free(box geom.Box) bool { return g.World.Obstructs(box)&move.Players == 0 }

// carry moves a runner along its velocity for a tick, under a share of gravity. A gait
// without grip leaves the steering to this package.
func (g *Ground) carry(r *Runner, weight float64) {
	body := move.Body{Feet: r.Feet, Velocity: r.Velocity, Grounded: r.Grounded}
	gait := move.Gait{
		Is: move.Players, HalfWidth: HalfWidth, Height: Height,
		Step: stepHeight, AirStep: stepHeight, Gravity: geom.Mul(g.Gravity, weight),
	}
	if r.Low {
		gait.Height = LowHeight
	}
	g.World.Step(&body, &gait, move.Intent{}, 0)
	r.Feet, r.Velocity, r.Grounded = body.Feet, body.Velocity, body.Grounded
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
