package room

import "time"

// rate is a burst, and then one more in each period.
type rate struct {
	burst int
	every time.Duration
}

// bucket holds something to a rate. Its zero value is full.
type bucket struct {
	// debt is how long the bucket needed, at that time, to be full again.
	debt, at time.Duration
}

func (b *bucket) take(limit rate, now time.Duration) bool {
	if b.debt > 0 {
		b.debt = max(0, b.debt-(now-b.at))
	}
	b.at = now
	if b.debt > time.Duration(limit.burst-1)*limit.every {
		return false
	}
	b.debt += limit.every
	return true
}
