package room

import (
	"time"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/wire"
)

// The transport's own congestion control is off, because it would hold fresh
// snapshots back behind lost ones. The pacer takes its place. It reads delay and
// not loss: a full link shows as a round trip that grows, where a merely lossy one
// needs every snapshot that it can get.
const (
	// reviewEvery is the span over which the least round trip is taken. Jitter
	// raises some samples of a span, and a queue raises them all.
	reviewEvery = 100 * time.Millisecond
	// fullAbove and clearBelow are queueing delays. A link is full after fullReviews in a
	// row above the first, which a hiccup does not last. Just after a higher rate has been
	// tried on a link that has been full, it is enough that it is not clear.
	fullReviews = 3
	fullAbove   = 60 * time.Millisecond
	clearBelow  = 30 * time.Millisecond
	// A link must be clear for a while before more is tried. That time doubles with
	// each try that fills it again.
	leastPatience = 2 * time.Second
	mostPatience  = 16 * time.Second
	// A delay that the lowest rate does not drain in rebaseAfter is no queue of ours:
	// the route has changed.
	rebaseAfter = 2 * time.Second
)

// windowTime is how long a snapshot is remembered, at the full rate.
const windowTime = wire.Window * time.Second / time.Duration(game.Second)

// rewindSlack is what a shot's age may exceed the round trip by: the input queue
// and the drawing delay at their longest.
const rewindSlack = 12

// pacer measures one client's round trip, and thins its snapshots on a full link.
type pacer struct {
	// stride is 1 to send every snapshot, 2 for every second, and so on. It is from
	// leastStride to mostStride.
	stride, leastStride, mostStride uint8
	// rtt is smoothed, and base is that of the empty link. Both are 0 until measured.
	rtt, base time.Duration
	// least is the lowest sample of this span, and previous of the one before.
	least, previous time.Duration
	reviewAt        time.Duration
	// changedAt is when the stride last changed; busyAt when the link was last not
	// clear.
	changedAt, busyAt time.Duration
	patience          time.Duration
	// queuedFor counts the reviews in a row that have found a queue.
	queuedFor int
	// filled says that a queue has lowered the rate, and probing that it has since risen.
	filled, probing bool
	// lenient never takes delay for a queue.
	lenient bool
}

func newPacer(lenient bool, now time.Duration) pacer {
	return pacer{stride: 1, leastStride: 1, mostStride: wire.MaxStride, reviewAt: now, changedAt: now, busyAt: now, patience: leastPatience, lenient: lenient}
}

// limit sets the strides for a game that sends every so many ticks, and keeps any thinning
// beyond the former least. No game is thinned below 15 snapshots a second.
func (p *pacer) limit(least uint8, every game.Tick) {
	p.mostStride = max(least, uint8(wire.MaxStride/every))
	p.stride, p.leastStride = min(p.stride-p.leastStride+least, p.mostStride), least
}

func (p *pacer) sample(rtt, now time.Duration) {
	rtt = max(rtt, 1)
	if p.base == 0 {
		p.rtt, p.base, p.least, p.previous = rtt, rtt, rtt, rtt
	}
	p.rtt += (rtt - p.rtt) / 16
	p.base, p.least = min(p.base, rtt), min(p.least, rtt)
	if now >= p.reviewAt {
		p.review(now)
		p.previous, p.least, p.reviewAt = p.least, rtt, now+reviewEvery
	}
}

// overrun says that more snapshots are unacknowledged than are remembered. Nothing can
// be measured or confirmed then, until fewer snapshots span the round trip.
func (p *pacer) overrun(now time.Duration) {
	if p.busyAt = now; p.stride < p.mostStride && now-p.changedAt > windowTime {
		p.stride, p.changedAt, p.probing = p.stride+1, now, false
	}
}

func (p *pacer) review(now time.Duration) {
	queued := min(p.least, p.previous) - p.base
	if p.lenient {
		queued = 0
	}
	if p.queuedFor++; queued <= fullAbove {
		p.queuedFor = 0
	}
	draining := p.least < p.previous-5*time.Millisecond
	if queued >= clearBelow {
		p.busyAt = now
	}
	full := p.queuedFor >= fullReviews || p.probing && queued >= clearBelow
	switch since := now - p.changedAt; {
	case full && !draining && p.stride < p.mostStride && since > p.least:
		if p.probing {
			p.patience = min(2*p.patience, mostPatience)
		}
		p.stride, p.changedAt, p.filled, p.probing = p.stride+1, now, true, false
	case queued >= clearBelow && !draining && p.stride > p.leastStride && since > rebaseAfter+p.least:
		p.base, p.changedAt = p.least, now
	case p.stride > p.leastStride && p.rtt < time.Duration(p.stride-1)*windowTime*7/8 && min(since, now-p.busyAt) > p.patience:
		p.stride, p.changedAt, p.probing = p.stride-1, now, p.filled
	case p.probing && since > mostPatience:
		p.patience, p.filled, p.probing = leastPatience, false, false
	}
}

// rewindLimit is how far behind the match this client's shots may be judged.
func (p *pacer) rewindLimit() game.Tick {
	ticks := game.Tick(p.rtt/game.Tick(1).Duration()) + 1
	return min(ticks+rewindSlack+2*game.Tick(p.stride-1), game.MaxRewind)
}
