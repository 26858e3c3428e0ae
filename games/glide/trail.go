package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// A trail is where its craft has been in the last so many ticks, which is its reach. It
// has a knot for every tick of its owner's that is a multiple of knotEvery, so whoever
// watches the craft can tie the same knots.
const (
	knotEvery = 12

	leastReach     = 96
	reachPerEnergy = 10
	maxReach       = 15 * 60

	pieceKnots = 5
	// trailPieces covers the longest reach, as far back as a clip is judged.
	trailPieces = 17
	// maxBeads is the head, the knots and the tip.
	maxBeads = maxReach/knotEvery + 2

	// knotsPerMetre is the precision of a knot, and of a craft as others see it.
	knotsPerMetre = 32
)

// reachFor is the reach that a trail grows to.
func reachFor(energy int32) uint16 { return uint16(min(leastReach+reachPerEnergy*energy, maxReach)) }

// knot is a point in steps of the wire. No craft flies at a height of 0, so a knot that
// has it is not yet tied.
type knot struct{ X, Y, Z int16 }

func knotAt(at geom.Vec) knot {
	steps := at.Scale(knotsPerMetre).Snapped(1)
	held := func(v float64) int16 { return int16(geom.Clamp(v, -1<<15, 1<<15-1)) }
	return knot{held(steps.X), held(steps.Y), held(steps.Z)}
}

func (k knot) point() geom.Vec {
	return geom.V(float64(k.X), float64(k.Y), float64(k.Z)).Scale(1.0 / knotsPerMetre)
}

// piece is the part of a trail that is sent as one entity.
type piece struct {
	Number int64
	Knots  [pieceKnots]knot
}

// first is the tick of the piece's first knot.
func (p *piece) first() game.Tick { return game.Tick(p.Number * pieceKnots * knotEvery) }

// trail is a ring of pieces. Host and clients keep the same kind.
type trail [trailPieces]piece

// tie sets the knot of a number, unless a newer piece has its place.
func (t *trail) tie(number int64, k knot) {
	if number < 0 {
		return
	}
	p := &t[number/pieceKnots%trailPieces]
	if p.Number < number/pieceKnots {
		*p = piece{Number: number / pieceKnots}
	}
	if p.Number == number/pieceKnots {
		p.Knots[number%pieceKnots] = k
	}
}

func (t *trail) knot(number int64) (at geom.Vec, tied bool) {
	if number < 0 {
		return at, false
	}
	p := &t[number/pieceKnots%trailPieces]
	k := p.Knots[number%pieceKnots]
	return k.point(), p.Number == number/pieceKnots && k.Y > 0
}

// knotBefore numbers the last knot at or before a moment.
func knotBefore(moment game.Moment) int64 { return int64(moment) / knotEvery }

// bead is a point of a trail, and the moment at which the craft was there.
type bead struct {
	at     geom.Vec
	moment game.Moment
}

func (b bead) lerp(c bead, t float64) bead {
	return bead{b.at.Lerp(c.at, t), game.Moment(geom.Lerp(float64(b.moment), float64(c.moment), t))}
}

// on is the bead of a moment, on the line through two others.
func (b bead) on(c bead, moment game.Moment) bead {
	return b.lerp(c, float64((moment-b.moment)/(c.moment-b.moment)))
}

// thread appends the trail as a line from its head to its tip, or to the first knot that
// is missing. This line is what is drawn, and what a clip is judged against.
func (t *trail) thread(line []bead, head bead, reach float64) []bead {
	line = append(line, head)
	tip := head.moment - game.Moment(min(reach, maxReach))
	for number, last := knotBefore(head.moment), head; last.moment > tip; number-- {
		at, tied := t.knot(number)
		next := bead{at, game.Moment(number * knotEvery)}
		switch {
		case next.moment == head.moment:
			continue
		case !tied:
			return line
		case next.moment < tip:
			return append(line, last.on(next, tip))
		}
		line, last = append(line, next), next
	}
	return line
}
