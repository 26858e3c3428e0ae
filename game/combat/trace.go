package combat

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// NoSlot is the Slot of a trace that has met no body.
const NoSlot = -1

// Trace is a round that lands in the instant it is fired. It starts out ending
// on the map, and each body that it is offered may end it sooner, so no rewind
// ever reaches through cover.
type Trace struct {
	Ray geom.Ray
	move.Hit
	// Slot is the entity that it ends on, and Part which of that entity's parts.
	Slot, Part int
}

// Fire traces a round against the map as that is at a moment.
func Fire(world *move.World, ray geom.Ray, reach float64, now game.Moment) Trace {
	return Trace{Ray: ray, Hit: world.Cast(ray, reach, move.Shots, now), Slot: NoSlot}
}

// OfferBox ends the round on an entity's box, if that comes first.
func (t *Trace) OfferBox(slot int, box geom.Box) { t.offer(slot, t.Ray.Box(box, t.Distance)) }

// OfferBall ends the round on an entity's ball, if that comes first.
func (t *Trace) OfferBall(slot int, centre geom.Vec, radius float64) {
	t.offer(slot, t.Ray.Ball(centre, radius, t.Distance))
}

// OfferFigure ends the round on the first that it meets of a figure's parts, if that
// comes first. The parts are boxes in the figure's own space, which faces -Z.
func (t *Trace) OfferFigure(slot int, feet geom.Vec, yaw geom.Angle, parts []geom.Box) {
	local := geom.Ray{From: t.Ray.From.Sub(feet).Yawed(-yaw), Along: t.Ray.Along.Yawed(-yaw)}
	for i, box := range parts {
		if t.offer(slot, local.Box(box, t.Distance)) {
			t.Part, t.Normal = i, t.Normal.Yawed(yaw)
		}
	}
}

func (t *Trace) offer(slot int, c geom.Crossing) (first bool) {
	first = c.Hits() && c.Enter < t.Distance
	if first {
		t.Hit, t.Slot, t.Part = move.Hit{Distance: c.Enter, Normal: c.Normal}, slot, 0
	}
	return first
}

// End is where the round lands.
func (t *Trace) End() geom.Vec { return t.Ray.At(t.Distance) }
