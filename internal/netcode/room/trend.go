package room

import (
	"slices"
	"time"
)

const (
	// runLength is how many rises in a row make a trend. Their median measures it, so two
	// steps, one in each direction of the link, count for nothing.
	runLength = 5
	// leastRise is the least median that counts, on a link with no jitter.
	leastRise = 6 * time.Millisecond
	// mostUneven is how many times the least rise the median may be. Two steps and a hiccup have level stretches
	// between them, which jitter can tilt upwards. A queue has none.
	mostUneven = 8
	// trendScales is how many time scales are watched. The slowest takes the least of 32
	// round trips at a time, and finds a link that is 2% short.
	trendScales = 6
)

// trend tells a queue of our own making from other delay by its shape, as the delay
// gradient of Google Congestion Control does. While a link delivers less than is sent, each
// packet waits longer than the one before. A new route is one rise and then level. A stall,
// of the link, the host or the page, is one rise and then a fall.
//
// A link that is far short shows this from packet to packet. One that is a little short, or
// that delivers in bursts, shows it only in the least round trip of longer stretches. So
// each scale watches the lesser of every two points of the scale before.
type trend struct {
	scales [trendScales]trendScale
}

type trendScale struct {
	// points is the newest round trips, oldest first, and count how many there have been.
	points [runLength + 1]roundTrip
	count  int
	// jitter is the mean fall from one point to the next. A growing queue adds nothing to it.
	jitter time.Duration
}

// add takes the next round trip, and reports whether a queue is growing. If so, load is
// what is sent, as a multiple of what is delivered.
func (t *trend) add(point roundTrip) (load float64, growing bool) {
	for i := range t.scales {
		s := &t.scales[i]
		s.add(point)
		load, growing = s.growth()
		if growing || s.count%2 == 1 {
			break
		}
		point = lesser(s.points[runLength-1], point)
	}
	return load, growing
}

// restart forgets the round trips so far, but not how much they vary.
func (t *trend) restart() {
	for i := range t.scales {
		t.scales[i].count = 0
	}
}

// jitter is how much the round trip varies from one packet to the next.
func (t *trend) jitter() time.Duration { return t.scales[0].jitter }

func (s *trendScale) add(point roundTrip) {
	if s.count > 0 {
		// One long fall is a step, and says little of the next point.
		const weight, longestFall = 16, 40 * time.Millisecond
		fall := min(max(0, s.points[runLength].rtt-point.rtt), longestFall)
		s.jitter += (fall - s.jitter) / weight
	}
	copy(s.points[:], s.points[1:])
	s.points[runLength] = point
	s.count++
}

func (s *trendScale) growth() (load float64, growing bool) {
	if s.count <= runLength {
		return 0, false
	}
	var rises [runLength]time.Duration
	for i := range rises {
		rises[i] = s.points[i+1].rtt - s.points[i].rtt
		if rises[i] <= 0 {
			return 0, false
		}
	}
	slices.Sort(rises[:])
	rise := rises[runLength/2]
	if rise < leastRise+2*s.jitter || rise > mostUneven*rises[0] {
		return 0, false
	}
	return loadOf(runLength*rise, s.points[runLength].sentAt-s.points[0].sentAt), true
}
