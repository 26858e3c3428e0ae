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

// remembered is more than game.MaxRewind, since a body has at most one sample a tick.
const remembered = 32

// History is the recent samples of one body. A player's are kept by the ticks of
// that player's own inputs, which is the timeline that others draw them on. The
// zero value is empty.
type History struct {
	ticks   [remembered]game.Tick
	samples [remembered]Sample
	// newest is an index of both, and count how many are in use.
	newest, count int
}

// Record adds a sample, in place of any at or after its tick.
func (h *History) Record(tick game.Tick, s Sample) {
	for h.count > 0 && h.ticks[h.newest] >= tick {
		h.newest, h.count = h.index(1), h.count-1
	}
	h.newest, h.count = (h.newest+1)%remembered, min(h.count+1, remembered)
	h.ticks[h.newest], h.samples[h.newest] = tick, s
}

// index is where the sample is that has that many newer than itself.
func (h *History) index(age int) int { return (h.newest - age + remembered) % remembered }

// Rewind is how the shooter of an input drew the body: between the samples on
// either side of in.Seen, and on its carrier as that is at in.Tick. It fails if
// the shooter drew an earlier generation than the present one, for a shot never
// reaches across a death or a warp.
func (h *History) Rewind(world *move.World, present Sample, in game.Input) (drawn Sample, ok bool) {
	before, after, share := h.around(present, in.Seen)
	if before.Generation != present.Generation {
		return Sample{}, false
	}
	now := game.Moment(in.Tick)
	return Sample{
		Feet:       world.Place(before.Feet, before.Carrier, now).Lerp(world.Place(after.Feet, after.Carrier, now), share),
		Generation: before.Generation,
		Yaw:        before.Yaw + geom.FromRadians(geom.Mul((after.Yaw-before.Yaw).Radians(), share)),
		Crouch:     geom.Lerp(before.Crouch, after.Crouch, share),
		Stance:     before.Stance,
	}, true
}

// around is the samples either side of a moment, and how far between them it
// lies. Beyond either end of the history, both are that end.
func (h *History) around(present Sample, seen game.Moment) (before, after Sample, share float64) {
	if h.count == 0 || seen >= game.Moment(h.ticks[h.newest]) {
		return present, present, 0
	}
	for age := 1; age < h.count; age++ {
		early, late := h.index(age), h.index(age-1)
		if since := float64(seen) - float64(h.ticks[early]); since >= 0 {
			return h.samples[early], h.samples[late], since / float64(h.ticks[late]-h.ticks[early])
		}
	}
	oldest := h.samples[h.index(h.count-1)]
	return oldest, oldest, 0
}
