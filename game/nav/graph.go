// Package nav finds the way on foot round a map's solids. It imports only game,
// geom and move, and only a match needs it: a mirror never does.
//
// The map is cut into cells a metre square. A node is a height at which a body
// as wide as a whole cell can stand in one, so a cell under a balcony has two.
// Links come from walking such a body with the real collision code.
package nav

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// deepestDrop is the furthest that a way leads down off an edge, in metres.
const deepestDrop = 4

// none stands for no node.
const none = -1

// Node is a place to stand.
type Node struct {
	// Feet is in the middle of the cell.
	Feet geom.Vec
	// Closed is the bodies that may not stand here, though the graph's own may.
	Closed move.Mask
	// InLane says that a mover passes through.
	InLane bool
	// links is the node that a step leads to, by quarter turns from -Z.
	links [4]int32
	// stacked is the next node of the same cell.
	stacked int32
}

// Graph is everywhere that can be walked to from one point. It keeps the
// workings of its last search, so it serves one goroutine.
type Graph struct {
	world *move.World
	nodes []Node
	// cells holds the first node of each cell, row by row from the corner.
	cells        []int32
	corner       geom.Vec
	width, depth int
	search       search
}

// Build explores the part of a world within bounds, which lie on whole metres,
// from a start on open ground.
func Build(world *move.World, gait move.Gait, bounds geom.Box, start geom.Vec) *Graph {
	size := bounds.Size()
	g := &Graph{world: world, corner: bounds.Min, width: int(size.X), depth: int(size.Z)}
	g.cells = make([]int32, g.width*g.depth)
	for i := range g.cells {
		g.cells[i] = none
	}
	g.nodes = make([]Node, 0, len(g.cells))
	gait.HalfWidth = 0.5
	g.add(&gait, middle(start))
	for n := 0; n < len(g.nodes); n++ { //nolint:intrange // The nodes grow as they are explored.
		for turns := range uint8(4) {
			to := g.explore(&gait, g.nodes[n].Feet, turns)
			g.nodes[n].links[turns] = to
		}
	}
	return g
}

// Share is the same graph for another goroutine, which has its own copy of the world.
func (g *Graph) Share(world *move.World) *Graph {
	shared := *g
	shared.world, shared.search = world, search{}
	return &shared
}

// Nodes is every place to stand. The caller must not change it.
func (g *Graph) Nodes() []Node { return g.nodes }

// explore is the node that a step from feet leads to, made if it is new.
func (g *Graph) explore(gait *move.Gait, feet geom.Vec, turns uint8) int32 {
	step := geom.V(0, 0, -1).Turned(turns)
	if g.cell(feet.Add(step)) == none {
		return none
	}
	if level := g.at(feet.Add(step)); level != none {
		return level // two clear cells side by side have nothing between them
	}
	axis := geom.Z
	if step.X != 0 {
		axis = geom.X
	}
	end, ok := g.world.Walk(gait, feet, axis, step.On(axis), deepestDrop)
	if !ok {
		return none
	}
	if known := g.at(end); known != none {
		return known
	}
	return g.add(gait, end)
}

func (g *Graph) add(gait *move.Gait, feet geom.Vec) int32 {
	box, cell := gait.Box(feet), g.cell(feet)
	g.nodes = append(g.nodes, Node{
		Feet:    feet,
		Closed:  g.world.Obstructs(box) & move.Bodies,
		InLane:  g.world.InLane(box),
		stacked: g.cells[cell],
	})
	g.cells[cell] = int32(len(g.nodes) - 1)
	return g.cells[cell]
}

// middle is the middle of a point's cell, at the point's height.
func middle(p geom.Vec) geom.Vec { return geom.V(math.Floor(p.X)+0.5, p.Y, math.Floor(p.Z)+0.5) }

// cell indexes cells, or is none for a point out of bounds.
func (g *Graph) cell(p geom.Vec) int {
	x, z := p.X-g.corner.X, p.Z-g.corner.Z
	if x >= 0 && z >= 0 && x < float64(g.width) && z < float64(g.depth) {
		return int(z)*g.width + int(x)
	}
	return none
}

// first is the first node of a point's cell.
func (g *Graph) first(p geom.Vec) int32 {
	if cell := g.cell(p); cell != none {
		return g.cells[cell]
	}
	return none
}

// at is the node of a point's cell at exactly its height.
func (g *Graph) at(p geom.Vec) int32 {
	n := g.first(p)
	for n != none && g.nodes[n].Feet.Y != p.Y {
		n = g.nodes[n].stacked
	}
	return n
}

// Nearest is the place to stand that a body at p would step to first, or p
// itself if there is none close by.
func (g *Graph) Nearest(p geom.Vec, body move.Mask) geom.Vec {
	if n := g.locate(p, body); n != none {
		return g.nodes[n].Feet
	}
	return p
}

const (
	// locateReach is how many cells away a node is looked for.
	locateReach = 3
	// knee is how far a node may be above a body that counts as standing at it,
	// as on a slope.
	knee = 0.625
)

func (g *Graph) locate(p geom.Vec, body move.Mask) int32 {
	if n := g.beneath(p, body); n != none {
		return n
	}
	best, nearest := int32(none), math.Inf(1)
	for dz := -locateReach; dz <= locateReach; dz++ {
		for dx := -locateReach; dx <= locateReach; dx++ {
			beside := middle(p).Add(geom.V(float64(dx), 0, float64(dz)))
			n, distance := g.beneath(beside, body), beside.Distance(p)
			if n != none && distance < nearest && g.world.Clear(p.Raised(knee), beside.Raised(knee), body, 0) {
				best, nearest = n, distance
			}
		}
	}
	return best
}

// beneath is the highest node of a point's cell that is open and not above it.
func (g *Graph) beneath(p geom.Vec, body move.Mask) int32 {
	best := int32(none)
	for n := g.first(p); n != none; n = g.nodes[n].stacked {
		node := &g.nodes[n]
		if node.Closed&body == 0 && node.Feet.Y <= p.Y+knee && (best == none || node.Feet.Y > g.nodes[best].Feet.Y) {
			best = n
		}
	}
	return best
}
