package netsim

import (
	"math/rand/v2"
	"time"
)

// mobileLength is how long a made-up mobile trace runs before it repeats.
const mobileLength = 45 * time.Second

// mobileShape describes one direction of an LTE link in a moving car. Reception is good or
// poor for some seconds at a time, with short pauses throughout and a few long stalls.
type mobileShape struct {
	good, poor reception
	// poorShare is the share of the time that reception is poor.
	poorShare float64
	// stalls is how long each stall lasts, give or take a fifth.
	stalls []time.Duration
}

// reception is how often slots come.
type reception struct {
	// meanGap is the usual time between slots.
	meanGap time.Duration
	// pausesPerSecond counts the gaps of 50 ms to longestPause.
	pausesPerSecond float64
	longestPause    time.Duration
}

// MobileDown makes up 45 s of the way to a phone in a moving car: about 1.4 Mbit/s, with
// three stalls of about a second. Add 25 ms of delay.
func MobileDown(seed uint64) *Trace {
	const ms = time.Millisecond
	return mobileShape{
		good:      reception{meanGap: 6500 * time.Microsecond, pausesPerSecond: 0.2, longestPause: 120 * ms},
		poor:      reception{meanGap: 12 * ms, pausesPerSecond: 3, longestPause: 320 * ms},
		poorShare: 0.3,
		stalls:    []time.Duration{900 * ms, 1100 * ms, 900 * ms},
	}.generate(rand.New(rand.NewPCG(seed, 2)))
}

// MobileUp is the way back from that phone: about 0.8 Mbit/s, with five stalls of one to
// four seconds.
func MobileUp(seed uint64) *Trace {
	const ms = time.Millisecond
	return mobileShape{
		good:      reception{meanGap: 8500 * time.Microsecond, pausesPerSecond: 1.5, longestPause: 130 * ms},
		poor:      reception{meanGap: 11 * ms, pausesPerSecond: 3.5, longestPause: 170 * ms},
		poorShare: 0.6,
		stalls:    []time.Duration{1000 * ms, 2200 * ms, 900 * ms, 1300 * ms, 4000 * ms},
	}.generate(rand.New(rand.NewPCG(seed, 3)))
}

func (s mobileShape) generate(random *rand.Rand) *Trace {
	var (
		slots        []time.Duration
		current      reception
		at, changeAt time.Duration
	)
	// The stalls are spread over the first two thirds, each somewhere in a part of its own.
	part := mobileLength * 2 / 3 / time.Duration(len(s.stalls))
	stalled, stallAt := 0, between(random, 0, part)
	for at < mobileLength {
		slots = append(slots, at.Truncate(time.Millisecond))
		if at >= changeAt {
			current, changeAt = s.good, at+between(random, 2*time.Second, 5*time.Second)
			if random.Float64() < s.poorShare {
				current = s.poor
			}
		}
		if stalled < len(s.stalls) && at >= stallAt {
			at += between(random, s.stalls[stalled]*4/5, s.stalls[stalled]*6/5)
			stalled++
			stallAt = time.Duration(stalled)*part + between(random, 0, part)
		} else {
			at += current.gap(random)
		}
	}
	return &Trace{append(slots, mobileLength)}
}

// gap draws the time to the next slot.
func (r reception) gap(random *rand.Rand) time.Duration {
	const leastGap, shortestPause = 4 * time.Millisecond, 50 * time.Millisecond
	if random.Float64() < r.pausesPerSecond*r.meanGap.Seconds() {
		// The lesser of two draws makes short pauses the commoner.
		return min(between(random, shortestPause, r.longestPause), between(random, shortestPause, r.longestPause))
	}
	return leastGap + time.Duration(random.ExpFloat64()*float64(r.meanGap-leastGap))
}

func between(random *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(random.Int64N(int64(most-least)))
}
