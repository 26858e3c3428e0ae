package client

import (
	"slices"
	"time"
)

const (
	// At a sample a tick, delayWindow is 1.7 s and floorWindow the newest half second.
	delayWindow = 100
	floorWindow = 30
	// A rise that riseWindow samples in a row show is no jitter, and is followed at once.
	riseWindow = 2
	// resortEvery spreads the cost of sorting.
	resortEvery = 6
)

// delays sums up the recent one-way delays of a stream of packets. They are taken
// between two clocks, so each includes the same unknown difference between those.
type delays struct {
	samples [delayWindow]time.Duration
	count   int
	// floor is the least of late. It is quick to follow a new route, and the packets
	// that a stall held back cannot raise it for long.
	floor time.Duration
	// median, high and higher are what 50, 95 and 98 in 100 stay under. None is below it.
	median, high, higher time.Duration
}

func (d *delays) add(delay time.Duration) {
	d.samples[d.count%delayWindow] = delay
	d.count++
	d.floor = d.least(floorWindow)
	if d.count%resortEvery == 0 || d.count < floorWindow {
		all := d.samples
		sorted := all[:min(d.count, delayWindow)]
		slices.Sort(sorted)
		last := len(sorted) - 1
		d.median, d.high, d.higher = sorted[len(sorted)/2], sorted[last*95/100], sorted[last*98/100]
	}
	d.median, d.high = max(d.median, d.floor), max(d.high, d.least(riseWindow))
	d.higher = max(d.higher, d.high)
}

// least is that of so many of the newest samples.
func (d *delays) least(newest int) time.Duration {
	least := d.samples[(d.count-1)%delayWindow]
	for n := range min(d.count, newest) {
		least = min(least, d.samples[(d.count-1-n)%delayWindow])
	}
	return least
}
