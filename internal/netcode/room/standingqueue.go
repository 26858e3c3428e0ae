package room

import "time"

const (
	// standingAbove is how far above the empty link's a round trip must stand, for a whole
	// second, to be taken for a queue.
	standingAbove = 100 * time.Millisecond
	// leastStep is a rise, from one second to the next, that is put down to a new route. A
	// queue that grows so fast is a [trend].
	leastStep = 30 * time.Millisecond
	// overflowLoss is the share of snapshots lost at which a step may be a buffer that has
	// filled and overflows.
	overflowLoss = 0.15
)

// standingQueue finds the two queues that show no [trend]: one that has crept up over
// many seconds, and one that has stopped growing because the buffer is full. It compares
// each second's least round trip with the empty link's, as Copa does.
type standingQueue struct {
	// base is the round trip of the empty link, and last the least of the last second.
	base, last time.Duration

	// The rest describes the present second, which ends at endsAt.
	endsAt            time.Duration
	least             time.Duration
	delivered, missed int
}

// add takes the next acknowledgement, and reports whether a queue stands. If so, load is
// what is sent, as a multiple of what is delivered. It reports each queue only once: a delay
// that thinning does not drain is the link's own.
func (q *standingQueue) add(a acknowledgement, now time.Duration) (load float64, standing bool) {
	if q.endsAt == 0 {
		*q = standingQueue{base: a.rtt, last: a.rtt, least: a.rtt, endsAt: now + time.Second}
	}
	q.least = min(q.least, a.rtt)
	q.delivered += a.delivered
	q.missed += a.missed
	if now < q.endsAt {
		return 0, false
	}
	load = float64(q.delivered+q.missed) / float64(q.delivered)
	standing = q.review()
	q.endsAt, q.least, q.delivered, q.missed = now+time.Second, a.rtt, 0, 0
	return load, standing
}

// review judges the second that has ended.
func (q *standingQueue) review() (standing bool) {
	// A second with hardly any acknowledgements lies in a stall.
	const fewest = 10
	if q.delivered < fewest {
		return false
	}
	overflows := float64(q.missed) > overflowLoss*float64(q.delivered+q.missed)
	least, rise := q.least, q.least-q.last
	if rise >= leastStep && !overflows {
		q.base += rise
	}
	standing = least-q.base > standingAbove
	if standing || least < q.base {
		q.base = least
	}
	q.last = least
	return standing
}
