package nav

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// corners is how much of a way is kept. The rest is found again when needed.
	corners = 6
	// freshTicks is how long a route is trusted, since the walker may be pushed
	// off it and the goal may move.
	freshTicks = uint8(game.Second)
	// arrival is how near to a corner counts as being there, in metres.
	arrival = 0.25
	// shoulder is the half width that a short cut must leave clear, in metres.
	shoulder = 0.45
	// longestCut is the most nodes that one short cut passes.
	longestCut = 16
)

// Route is the next few corners of a walker's way. It is plain data, to be kept
// in the match's state, and any value is safe to follow. The zero value is spent.
type Route struct {
	// Corners is in reverse, so that the next is the last of the Left that remain.
	Corners [corners]geom.Vec
	Left    uint8
	// Fresh is the ticks until the way is found again.
	Fresh uint8
	// Partial says that the way goes on after these corners.
	Partial bool
}

// Follow is the level unit direction in which a body should walk this tick to
// reach a goal. It is zero once the body is there, or as near as it can come.
func (g *Graph) Follow(r *Route, feet, goal geom.Vec, body move.Mask) geom.Vec {
	if r.Fresh == 0 || r.Left > corners {
		g.plan(r, feet, goal, body)
	}
	r.Fresh--
	for r.Left > 0 {
		if ahead := r.Corners[r.Left-1].Sub(feet).Flat(); ahead.Len() > arrival {
			return ahead.Unit()
		}
		r.Left--
		if r.Left == 0 && r.Partial {
			g.plan(r, feet, goal, body)
		}
	}
	return geom.Vec{}
}

func (g *Graph) plan(r *Route, feet, goal geom.Vec, body move.Mask) {
	*r = Route{Fresh: freshTicks}
	start, end := g.locate(feet, body), g.locate(goal, body)
	if start == none || end == none {
		r.Corners[0], r.Left = goal, 1
		return
	}
	path := g.find(start, end, body)
	var found [corners]geom.Vec
	from, next := geom.V(feet.X, g.nodes[start].Feet.Y, feet.Z), 0
	if len(path) > 1 && start == g.beneath(feet, body) {
		next = 1 // a body in the first cell need not go to its middle
	}
	for ; next < len(path) && r.Left < corners; next++ {
		next += g.cut(from, path[next:], body)
		from = g.nodes[path[next]].Feet
		found[r.Left] = from
		r.Left++
	}
	r.Partial = next < len(path)
	for i := range r.Left {
		r.Corners[r.Left-1-i] = found[i]
	}
}

// cut is how many nodes of a path can be left out by walking straight from a point.
func (g *Graph) cut(from geom.Vec, path []int32, body move.Mask) int {
	skipped := 0
	for skipped+1 < min(len(path), longestCut) && g.straight(from, g.nodes[path[skipped+1]].Feet, body) {
		skipped++
	}
	return skipped
}

// straight reports whether level, open ground lies all along a line and a shoulder to each side.
func (g *Graph) straight(from, to geom.Vec, body move.Mask) bool {
	if from.Y != to.Y {
		return false
	}
	samples := math.Ceil(from.Distance(to) / shoulder)
	for i := 1.0; i <= samples; i++ {
		p := from.Lerp(to, i/samples)
		for turns := range uint8(4) {
			n := g.at(p.Add(geom.V(shoulder, 0, shoulder).Turned(turns)))
			if n == none || g.nodes[n].Closed&body != 0 || g.nodes[n].InLane {
				return false
			}
		}
	}
	return true
}
