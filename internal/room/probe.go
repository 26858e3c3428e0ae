package room

import (
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// probe is a short train of snapshots at the full rate, each of which the client answers
// at once. If the round trip grows along the train, the link is still full, and the growth
// says by how much. The train ends without waiting for the answer, as BBR's probe for
// bandwidth does, so the queue that it makes is small however long the link.
//
// The zero value is no probe.
type probe struct {
	// first and last number the snapshots that have gone, and left counts those to come.
	first, last wire.Seq
	left        int

	// answers counts the round trips so far, of which these are the first and the last two.
	answers                int
	oldest, before, newest roundTrip
}

// newProbe starts a train on a link whose snapshots are thinned by a factor. The thinner
// they are, the more each extra one may queue, and the shorter the train.
func newProbe(first wire.Seq, thinning float64) probe {
	const shortest, longest = 2, 8
	return probe{first: first, left: min(shortest+int((longest-shortest)/(thinning-1)), longest)}
}

func (p *probe) running() bool { return p.first != 0 }
func (p *probe) sending() bool { return p.left > 0 }

// take adds a snapshot to the train, if that has room.
func (p *probe) take(seq wire.Seq) bool {
	if !p.sending() {
		return false
	}
	p.last = seq
	p.left--
	return true
}

// add takes an acknowledgement of the train or of what follows it, and reports whether
// that ends the probe. What follows has met less of the queue, so it is used only if the
// client has answered too little of the train itself.
func (p *probe) add(a acknowledgement) (ended bool) {
	if a.seq > p.last && p.answers >= 2 {
		return true
	}
	if p.answers == 0 {
		p.oldest = a.roundTrip
	}
	p.before, p.newest = p.newest, a.roundTrip
	p.answers++
	return a.seq >= p.last && !p.sending()
}

// load is what the train sent, as a multiple of what the link delivered. A rise that jitter
// explains counts as none. It fails if there are no two answers to compare.
func (p *probe) load(jitter time.Duration) (load float64, measured bool) {
	const rounding = 4 * time.Millisecond
	if p.answers < 2 {
		return 0, false
	}
	end := p.newest
	if p.answers > 2 {
		end = lesser(p.before, p.newest)
	}
	rise := end.rtt - p.oldest.rtt
	if rise <= rounding+jitter {
		return 1, true
	}
	return loadOf(rise, end.sentAt-p.oldest.sentAt), true
}
