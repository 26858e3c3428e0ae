package room

import (
	"time"

	"github.com/volley-game/volley/internal/wire"
)

// roundTrip is the time from a snapshot's sending to its acknowledgement, less the time
// for which the client held it.
type roundTrip struct {
	sentAt, rtt time.Duration
}

// acknowledgement is what one input packet tells of the link.
type acknowledgement struct {
	roundTrip
	// seq is the newest snapshot that the client has applied.
	seq wire.Seq
	// delivered and missed count the snapshots since the last acknowledgement.
	delivered, missed int
}

func lesser(a, b roundTrip) roundTrip {
	if a.rtt < b.rtt {
		return a
	}
	return b
}

// loadOf is what is sent as a multiple of what is delivered, on a link whose delay rises
// by so much over a span of sending.
func loadOf(rise, span time.Duration) float64 {
	return 1 + float64(rise)/float64(max(span, time.Millisecond))
}

// rangeSeconds is how many seconds a rttRange looks back. It outlasts a client's memory
// of a long delay, for which that keeps its buffers deep.
const rangeSeconds = 8

// rttRange is the least and the most of the recent round trips. Both are 0 until measured.
type rttRange struct {
	// seconds has the present second first. That ends at endsAt.
	seconds [rangeSeconds]struct{ least, most time.Duration }
	endsAt  time.Duration
}

func (r *rttRange) add(rtt, now time.Duration) {
	present := &r.seconds[0]
	if now >= r.endsAt {
		copy(r.seconds[1:], r.seconds[:])
		present.least, present.most, r.endsAt = rtt, rtt, now+time.Second
	}
	present.least, present.most = min(present.least, rtt), max(present.most, rtt)
}

// least is that of the last whole second, or of the first so far.
func (r *rttRange) least() time.Duration {
	if r.seconds[1].most == 0 {
		return r.seconds[0].least
	}
	return r.seconds[1].least
}

func (r *rttRange) most() time.Duration {
	var most time.Duration
	for _, second := range r.seconds {
		most = max(most, second.most)
	}
	return most
}
