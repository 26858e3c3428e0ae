// Package combat judges shots: where a body was when its shooter saw it, and
// what a round meets first. It imports only game, geom and move.
package combat

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

// Sample is where a body is, as its viewers are told.
type Sample struct {
	// Feet is relative to the carrier.
	Feet       geom.Vec
	Carrier    uint8
	Generation uint8
	// The rest is for a body whose hit boxes follow its pose. Crouch is blended as a
	// sliding field is, and Stance is held.
	Yaw    geom.Angle
	Crouch float64
	Stance uint8
}

// History is the recent samples of one body. The zero value is empty.
type History struct{ Timeline[Sample] }

// Rewind is how the shooter of an input drew the body: blended as a client blends it, and
// on its carrier as that is at in.Tick. It fails if the shooter drew an earlier generation
// than the present one, for a shot never reaches across a death or a warp.
func (h *History) Rewind(world *move.World, present Sample, in game.Input) (drawn Sample, ok bool) {
	span := h.Drawn(present, in)
	from, to, share := span.From, span.To, span.Share
	if share >= 1 && from.Generation != to.Generation {
		from = to
	}
	if from.Generation != present.Generation {
		return Sample{}, false
	}
	now := game.Moment(in.Tick)
	drawn = Sample{
		Feet:       world.Place(from.Feet, from.Carrier, now).Lerp(world.Place(to.Feet, to.Carrier, now), share),
		Generation: from.Generation,
		Yaw:        to.Yaw,
		Crouch:     geom.Clamp(geom.Lerp(from.Crouch, to.Crouch, share), 0, 1),
		Stance:     to.Stance,
	}
	if share < 1 {
		drawn.Yaw = from.Yaw + geom.FromRadians(geom.Mul((to.Yaw-from.Yaw).Radians(), share))
		drawn.Stance = from.Stance
	}
	return drawn, true
}
