// Package bucket is a token bucket for code that reads no clock. It imports nothing of
// this module.
package bucket

import "time"

// Rate is a burst, and then one more in each period.
type Rate struct {
	Burst int
	Every time.Duration
}

// Bucket holds something to a rate. Its zero value is full.
type Bucket struct {
	// debt is how long the bucket needed, at that time, to be full again.
	debt, at time.Duration
}

// Take reports whether there is room for one more now, and if so counts it.
func (b *Bucket) Take(limit Rate, now time.Duration) bool {
	if b.debt > 0 {
		b.debt = max(0, b.debt-(now-b.at))
	}
	b.at = now
	if b.debt > time.Duration(limit.Burst-1)*limit.Every {
		return false
	}
	b.debt += limit.Every
	return true
}
