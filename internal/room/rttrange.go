package room

import "time"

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

// latest is the least of the last whole second, or of the first so far.
func (r *rttRange) latest() time.Duration {
	if r.seconds[1].most == 0 {
		return r.seconds[0].least
	}
	return r.seconds[1].least
}

// extremes is the least and the most of all the seconds.
func (r *rttRange) extremes() (least, most time.Duration) {
	least = r.seconds[0].least
	for _, second := range r.seconds {
		if second.most > 0 {
			least, most = min(least, second.least), max(most, second.most)
		}
	}
	return least, most
}
