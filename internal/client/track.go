package client

import (
	"math"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/wire"
)

// trackLength covers the longest drawing delay, at one sample a tick.
const trackLength = 32

// track is the recent past of one slot. A sample is filed under the tick that its
// state belongs to, which for a player is the tick of their own input, so that an
// input that reached the host late leaves no stutter.
type track struct {
	samples *[trackLength]sample
	// count is how many samples there have ever been.
	count   int
	resting bool
}

type sample struct {
	tick   game.Tick
	entity game.Entity
}

// back is the sample n before the newest.
func (t *track) back(n int) *sample { return &t.samples[(t.count-1-n)%trackLength] }

func (t *track) add(state *wire.State, now game.Tick) {
	if t.samples == nil {
		t.samples = new([trackLength]sample)
	}
	tick := now - game.Tick(state.Age)
	if t.count == 0 || tick > t.back(0).tick {
		t.count++
	} else {
		tick = t.back(0).tick
	}
	*t.back(0), t.resting = sample{tick, state.Entity}, state.Resting
}

// rest notes a snapshot that did not carry the slot.
func (t *track) rest(now game.Tick) {
	if t.resting {
		t.add(&wire.State{Entity: t.back(0).entity, Resting: true}, now)
	}
}

// around is the two samples to blend for a moment, and the share of the second.
// A share above 1 extrapolates. Where nothing can be blended the two are the same.
func (t *track) around(moment game.Moment) (from, to *sample, share float64) {
	held, n := min(t.count, trackLength), 0
	for n < held-1 && game.Moment(t.back(n).tick) > moment {
		n++
	}
	at := t.back(n)
	switch {
	case game.Moment(at.tick) >= moment:
		return at, at, 0
	case n > 0:
		from, to = at, t.back(n-1)
	case held > 1 && !t.resting:
		for n < held-1 && at.tick-t.back(n).tick < game.VelocitySpan {
			n++
		}
		from, to = t.back(n), at
		moment = min(moment, game.Moment(at.tick+game.MaxExtrapolation))
	default:
		return at, at, 0
	}
	if from.entity.Kind != to.entity.Kind || from.entity.Generation != to.entity.Generation {
		return at, at, 0
	}
	return from, to, float64(moment-game.Moment(from.tick)) / float64(to.tick-from.tick)
}

// blend moves from towards to by a share, field by field. Beyond a share of 1
// only what slides goes on.
func blend(layout *game.Layout, from, to *game.Pose, share float64) {
	for i := range layout.Fields {
		a, b := from.Values[i], to.Values[i]
		switch kind := layout.Fields[i].Blend; {
		case kind == game.Slide:
			from.Values[i] = a + (b-a)*share
		case share >= 1:
			from.Values[i] = b
		case kind == game.Turn:
			from.Values[i] = a + math.Remainder(b-a, 2*math.Pi)*share
		}
	}
}
