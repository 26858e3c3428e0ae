package room

import "time"

const (
	// trialTime is how long a rate that a probe has raised is on trial.
	trialTime = 3 * time.Second
	// A trial fails when trialSamples round trips in a row are trialQueue longer than
	// before it, beyond what jitter explains.
	trialQueue   = 30 * time.Millisecond
	trialSamples = 5
	// widestJitter is how many times its mean the jitter of one round trip may be.
	widestJitter = 4
)

// trial watches a rate that has just been raised. A probe is too short to find a link that
// is only a little short, and a [trend] takes long to. But a link that was full a moment
// ago, and whose delay rises as soon as it is sent more, needs no other evidence. Such a link's
// delay creeps, so a step does not count: on a link that swings, each swing would fail the next trial.
//
// The zero value is no trial.
type trial struct {
	until time.Duration
	// base is the round trip before the trial, and last the newest. stepped is how much of the rise since came in steps.
	base, last, stepped time.Duration
	jitter              time.Duration
	// above counts the round trips in a row whose other rise has been a queue's.
	above int
}

func newTrial(rtt, jitter, now time.Duration) trial {
	return trial{until: now + trialTime, base: rtt, last: rtt, jitter: jitter}
}

// fails takes the next round trip, and reports whether the link has filled again.
func (t *trial) fails(r roundTrip) bool {
	if step := r.rtt - t.last; step >= leastStep+widestJitter*t.jitter {
		t.stepped += step
	}
	rise := max(0, r.rtt-t.base)
	t.last, t.stepped = r.rtt, min(t.stepped, rise)
	if r.sentAt >= t.until || rise-t.stepped <= trialQueue+t.jitter {
		t.above = 0
		return false
	}
	t.above++
	return t.above >= trialSamples
}
