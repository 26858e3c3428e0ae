package client

import (
	"slices"
	"time"
)

const (
	// delayWindow is two seconds of samples, and floorWindow the newest half second.
	delayWindow = 120
	floorWindow = 30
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
	// median and high, which 95 in 100 stay under, are never below it.
	median, high time.Duration
}

func (d *delays) add(delay time.Duration) {
	d.samples[d.count%delayWindow] = delay
	d.count++
	d.floor = delay
	for n := range min(d.count, floorWindow) {
		d.floor = min(d.floor, d.samples[(d.count-1-n)%delayWindow])
	}
	if d.count%resortEvery == 0 || d.count < floorWindow {
		all := d.samples
		sorted := all[:min(d.count, delayWindow)]
		slices.Sort(sorted)
		d.median, d.high = sorted[len(sorted)/2], sorted[(len(sorted)-1)*95/100]
	}
	d.median, d.high = max(d.median, d.floor), max(d.high, d.floor)
}

// jitter is how much later than the quickest a slow packet comes.
func (d *delays) jitter() time.Duration { return d.high - d.floor }
