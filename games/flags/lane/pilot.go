package lane

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/parkour"
)

// Pilot is how far along the lanes one runner is. It is plain data, to be kept in the
// match's state, and any value is safe to follow. The zero value is on no lane.
type Pilot struct {
	// Point is the one being run to, and Link the one being run along. Both count from 1.
	Point, Link uint16
	// Patience is the ticks left to get there, and Stalled those for which nothing has moved.
	Patience uint16
	Stalled  uint8
	// Direct says that the goal is a plain run away. That is looked at again after Glance ticks.
	Direct bool
	Glance uint8
}

// Advice is what to do in one tick.
type Advice struct {
	// Way is level and at most one long. It is zero at the goal.
	Way geom.Vec
	// Left is how far the way goes straight on, in metres.
	Left float64
	// Jump and Dash are presses, and Crouch is held.
	Jump, Dash, Crouch bool
	// Tricky says that the runner has to face the way and keep to it.
	Tricky bool
}

const (
	// arrival is how near to a point counts as being there, in metres.
	arrival = 1.0
	// directRange is how far off a goal is run to without the lanes, in metres.
	directRange = 16
	glanceEvery = 12
)

// Follow advises a runner who wants to reach a goal, by a route where there is a choice.
func (n *Network) Follow(p *Pilot, r *parkour.Runner, goal geom.Vec, by Route) Advice {
	if int(p.Point) > len(n.points) || int(p.Link) > len(n.links) {
		*p = Pilot{}
	}
	p.Glance -= min(p.Glance, 1)
	p.Patience -= min(p.Patience, 1)
	if r.Grounded {
		n.plan(p, r.Feet, goal, min(by, n.routes))
	}
	leg := leg{ground: n.ground, Runner: r, to: goal}
	if p.Point > 0 {
		leg.to = n.points[p.Point-1]
	}
	if p.Link > 0 {
		leg.trick = n.links[p.Link-1].trick
	}
	advice := leg.advise()
	p.Stalled++
	if r.Speed() > 1 || r.Move > parkour.Fall || advice.Way == (geom.Vec{}) {
		p.Stalled = 0
	}
	// Whatever is in the way may be a ledge.
	const stallTicks = 10
	advice.Jump = advice.Jump || p.Stalled%(3*stallTicks) == stallTicks
	return advice
}

// plan keeps the pilot of a runner who has ground underfoot up to date.
func (n *Network) plan(p *Pilot, feet, goal geom.Vec, by Route) {
	if p.Glance == 0 {
		p.Glance, p.Direct = glanceEvery, feet.Distance(goal) < directRange && n.Walkable(feet, goal)
	}
	switch {
	case p.Direct:
		p.Point, p.Link = 0, 0
	case p.Point == 0 || p.Patience == 0 || n.missed(p, feet):
		p.head(n, feet, n.entry(feet, journey{n.nearest(goal), by}), none)
	case n.arrived(p, feet):
		if next := n.onward(int(p.Point-1), journey{n.nearest(goal), by}); next != none {
			p.head(n, feet, n.links[next].to, next)
		} else {
			// The lanes go no nearer, so the rest is tried straight, for a moment.
			*p = Pilot{Direct: true, Glance: 4 * glanceEvery}
		}
	}
}

func (p *Pilot) head(n *Network, feet geom.Vec, point, link int) {
	const spare, ticksEachMetre = 90, 20
	p.Point, p.Link = uint16(point+1), uint16(link+1)
	p.Patience = spare + uint16(min(geom.Mul(feet.Distance(n.points[point]), ticksEachMetre), 1000))
}

// missed reports whether a runner has come down below their lane.
func (n *Network) missed(p *Pilot, feet geom.Vec) bool {
	if p.Link == 0 {
		return false
	}
	l := &n.links[p.Link-1]
	return feet.Y < min(n.points[l.from].Y, n.points[l.to].Y)-1.5
}

// arrived reports whether a runner is at their point, or has landed past it.
func (n *Network) arrived(p *Pilot, feet geom.Vec) bool {
	const overshoot = 8 // metres
	off := n.points[p.Point-1].Sub(feet)
	if math.Abs(off.Y) > 0.75 {
		return false
	}
	if distance := off.Flat().Len(); distance < arrival || p.Link == 0 || distance > overshoot {
		return distance < arrival
	}
	l := &n.links[p.Link-1]
	return off.Flat().Dot(n.points[l.to].Sub(n.points[l.from])) < 0
}
