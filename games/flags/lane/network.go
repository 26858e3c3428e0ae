// Package lane is the ways that bots run round a map, and the legwork of running them with
// a player's own moves. It imports only game, geom, move and parkour, and only a match
// needs it.
//
// A map lists its lanes as points joined by tricks. Nothing is searched for in the map's
// shape, so a lane can be anything that a runner can do, on any ground.
package lane

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Trick is what it takes to get from one point to the next.
type Trick uint8

// Tricks.
const (
	// Walk may go down a drop.
	Walk Trick = iota
	// Step is a ledge: climbed one way, and walked off the other.
	Step
	// Hop is a gap that one jump clears, with a ledge to grab if the far side is higher.
	Hop
	// Flip and Dash are gaps that take a second jump, and a dash.
	Flip
	Dash
	// Wall is a gap that takes a wall-run, a kick, and a dash if that is not enough.
	Wall
	Slide
	// Stone is a gap with little to land on.
	Stone
)

// Route numbers the ways across a map, from 1.
type Route uint8

// AnyRoute is a link that belongs to none, or a runner who takes the quickest.
const AnyRoute Route = 0

type link struct {
	from, to int
	trick    Trick
	route    Route
	// length is in metres, with a climb counted as the ground that it costs.
	length float64
}

// Network is all of a map's lanes. It keeps the distances that it has worked out, so it
// serves one goroutine.
type Network struct {
	// Roads is the ways that rovers are driven, each from a bay.
	Roads [][]geom.Vec

	ground *parkour.Ground
	points []geom.Vec
	links  []link
	routes Route
	// distances is from every point, by the way wanted.
	distances map[journey][]float64
}

type journey struct {
	to int
	by Route
}

// NewNetwork makes one without lanes.
func NewNetwork(ground *parkour.Ground) *Network {
	return &Network{ground: ground, distances: map[journey][]float64{}}
}

// Routes is how many the map has.
func (n *Network) Routes() int { return int(n.routes) }

// RoadFrom is the road that begins at a bay, if one does.
func (n *Network) RoadFrom(bay geom.Vec) []geom.Vec {
	for _, road := range n.Roads {
		if road[0] == bay {
			return road
		}
	}
	return nil
}

// Join adds a lane that goes both ways. Lanes meet where they share a point.
func (n *Network) Join(a, b geom.Vec, trick Trick, route Route) {
	n.Lead(a, b, trick, route)
	n.Lead(b, a, trick, route)
}

// Lead adds a lane that goes one way.
func (n *Network) Lead(from, to geom.Vec, trick Trick, route Route) {
	const climbCost = 2 // metres for each of height
	if trick == Step && to.Y < from.Y {
		trick = Walk
	}
	length := from.Distance(to) + geom.Mul(max(0, to.Y-from.Y), climbCost)
	n.links = append(n.links, link{n.point(from), n.point(to), trick, route, length})
	n.routes = max(n.routes, route)
}

func (n *Network) point(at geom.Vec) int {
	if i := slices.Index(n.points, at); i >= 0 {
		return i
	}
	n.points = append(n.points, at)
	return len(n.points) - 1
}

// cost makes other routes than the wanted one a last resort.
func (l *link) cost(by Route) float64 {
	if by != AnyRoute && l.route != by {
		return geom.Mul(l.length, 4)
	}
	return l.length
}

// distancesTo is the cost of a journey from each point.
func (n *Network) distancesTo(j journey) []float64 {
	if known, ok := n.distances[j]; ok {
		return known
	}
	costs := make([]float64, len(n.points))
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	costs[j.to] = 0
	for improved := true; improved; {
		improved = false
		for i := range n.links {
			if l := &n.links[i]; costs[l.to]+l.cost(j.by) < costs[l.from] {
				costs[l.from], improved = costs[l.to]+l.cost(j.by), true
			}
		}
	}
	n.distances[j] = costs
	return costs
}

// onward is the first link of a journey from a point, or none if it ends there.
func (n *Network) onward(from int, j journey) int {
	costs, best, least := n.distancesTo(j), none, math.Inf(1)
	for i := range n.links {
		if l := &n.links[i]; l.from == from && from != j.to && costs[l.to]+l.cost(j.by) < least {
			best, least = i, costs[l.to]+l.cost(j.by)
		}
	}
	return best
}

const none = -1

// nearest is the point that is closest to a place, those at its height first.
func (n *Network) nearest(at geom.Vec) int {
	best, least := 0, math.Inf(1)
	for i, p := range n.points {
		off := p.Sub(at)
		off.Y = geom.Mul(off.Y, 4)
		if off.Dot(off) < least {
			best, least = i, off.Dot(off)
		}
	}
	return best
}

// entry is the point at which a runner who is on no lane best begins a journey. Where none
// can be walked to, it is the nearest.
func (n *Network) entry(feet geom.Vec, j journey) int {
	const within = 24 // metres
	costs, best, least := n.distancesTo(j), n.nearest(feet), math.Inf(1)
	for i, p := range n.points {
		// Ground off the lanes counts for more than any lane, so that a runner joins one soon.
		distance := feet.Distance(p)
		if cost := costs[i] + geom.Mul(distance, 4.5); distance < within && cost < least && n.Walkable(feet, p) {
			best, least = i, cost
		}
	}
	return best
}

// Walkable reports whether plain running takes a body straight from one place to another.
func (n *Network) Walkable(from, to geom.Vec) bool {
	const pace, step, body = 0.5, 0.625, 1
	paces, at := math.Ceil(to.Sub(from).Flat().Len()/pace), from
	for i := 1.0; i <= paces; i++ {
		next := from.Lerp(to, i/paces)
		next.Y = at.Y + step
		floor, found := n.ground.Below(next, 2*step)
		if !found || !n.ground.Free(geom.Standing(next, parkour.HalfWidth, body)) {
			return false
		}
		at = floor
	}
	return math.Abs(at.Y-to.Y) < 1
}
