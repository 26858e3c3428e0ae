package kit

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
)

// Map is a level field about the origin, with a wall round it that nobody can cross.
type Map struct {
	// Name is in lower case. Without one, maps are field, field2 and so on.
	Name string `json:"name"`
	// Width is along X and Depth along Z. 0 stands for 32 and 22.
	Width float64 `json:"width"`
	Depth float64 `json:"depth"`
	// Color is the floor's, as 0xRRGGBB. 0 is grass.
	Color  uint32  `json:"color"`
	Blocks []Block `json:"blocks"`
}

// Block is a box that stands on the floor, centred on X and Z. Players walk up one of 0.5 m, and
// can jump on to one of 1.25 m. With no Height it is a patch of paint.
type Block struct {
	X      float64 `json:"x"`
	Z      float64 `json:"z"`
	Width  float64 `json:"width"`
	Depth  float64 `json:"depth"`
	Height float64 `json:"height"`
	// Color is 0xRRGGBB, or 0 for the view's own choice.
	Color uint32 `json:"color"`
}

func withDefaults(maps []Map) []Map {
	filled := make([]Map, max(1, len(maps)))
	copy(filled, maps)
	for n := range filled {
		m, name := &filled[n], "field"
		if n > 0 {
			name += strconv.Itoa(n + 1)
		}
		m.Name, m.Width, m.Depth, m.Blocks = cmp.Or(m.Name, name), cmp.Or(m.Width, 32), cmp.Or(m.Depth, 22), append([]Block{}, m.Blocks...)
	}
	return filled
}

// outOfRange reports whether the map is too small to stand in, or reaches further than the wire carries.
func (m Map) outOfRange() bool { return min(m.Width, m.Depth) < 4 || max(m.Width, m.Depth) > 400 }

func (b Block) box() geom.Box {
	middle, half := geom.V(b.X, 0, b.Z), geom.V(b.Width, 0, b.Depth).Scale(0.5)
	return geom.Span(middle.Sub(half).Snapped(move.Grid), middle.Add(half).Raised(b.Height).Snapped(move.Grid))
}

// plan makes the map's pieces and solids. The view finds a block's colour by its order among the pieces of that role.
func (m Map) plan() *layout.Plan {
	const thickness, height, ceiling = 0.75, 1, 200
	var plan layout.Plan
	site, field := plan.Site(geom.Vec{}, 0), Block{Width: m.Width, Depth: m.Depth}.box()
	x, z := field.Max.X, field.Max.Z
	site.Block("floor", layout.Span(-x-thickness, x+thickness, -1, 0, -z-thickness, z+thickness))
	for _, wall := range []geom.Box{
		layout.Span(-x-thickness, x+thickness, 0, height, -z-thickness, -z), layout.Span(-x-thickness, x+thickness, 0, height, z, z+thickness),
		layout.Span(-x-thickness, -x, 0, height, -z, z), layout.Span(x, x+thickness, 0, height, -z, z),
	} {
		site.Block("wall", wall)
		wall.Max.Y = ceiling
		plan.Solids = append(plan.Solids, move.Solid{Box: wall, Stops: move.Bodies})
	}
	for _, block := range m.Blocks {
		if block.Height > 0 {
			site.Block("block", block.box())
		} else {
			site.Decoration("block", block.box())
		}
	}
	return &plan
}

// blocked reports whether a block that rises above a height comes within a distance of a point.
func (m Map) blocked(at geom.Vec, within, above float64) bool {
	around := geom.Standing(at, within, 1)
	return slices.ContainsFunc(m.Blocks, func(b Block) bool { return b.Height > above && b.box().OverlapsInPlan(around) })
}

// freeSpot is a random point with so much room around it. The longer it looks, the less it settles for.
func (m Map) freeSpot(random *geom.Random, room float64) (spot geom.Vec) {
	const tries = 200
	room = min(room, geom.Mul(min(m.Width, m.Depth), 0.25))
	for range tries {
		x, z := geom.Mul(m.Width, 0.5)-room, geom.Mul(m.Depth, 0.5)-room
		spot = geom.V(random.Between(-x, x), 0, random.Between(-z, z)).Snapped(move.Grid)
		if !m.blocked(spot, room, 0) {
			break
		}
		room = max(gait.HalfWidth, geom.Mul(room, 0.98))
	}
	return spot
}

// steer turns a walk as little as clears the blocks ahead. It keeps to the side that the player is already passing on.
func (m Map) steer(body *Body, way geom.Vec) geom.Vec {
	const lookAhead = 0.7
	side := geom.FromRadians(0.35)
	if body.Velocity.Dot(way.Turned(1)) < 0 {
		side = -side
	}
	for _, turns := range [...]geom.Angle{0, 1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7} {
		turned := way.Yawed(turns * side)
		if !m.blocked(body.Feet.Add(turned.Unit().Scale(lookAhead)), gait.HalfWidth, body.Feet.Y+gait.Step) {
			return turned
		}
	}
	return way
}
