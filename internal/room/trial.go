package room

import "time"

const (
	// trialTime is how long a rate that a probe has raised is on trial.
	trialTime = 3 * time.Second
	// A trial fails when trialSamples round trips in a row are trialQueue longer than
	// before it, beyond what jitter explains.
	trialQueue   = 30 * time.Millisecond
	trialSamples = 5
)

// trial watches a rate that has just been raised. A probe is too short to find a link that
// is only a little short, and a [trend] takes long to. But a link that was full a moment
// ago, and whose delay rises as soon as it is sent more, needs no other evidence.
//
// The zero value is no trial.
type trial struct {
	until time.Duration
	// limit is the longest round trip that is no queue, and above counts those in a row
	// that have been longer.
	limit time.Duration
	above int
}

func newTrial(rtt, jitter, now time.Duration) trial {
	return trial{until: now + trialTime, limit: rtt + trialQueue + jitter}
}

// fails takes the next round trip, and reports whether the link has filled again.
func (t *trial) fails(r roundTrip) bool {
	if r.sentAt >= t.until || r.rtt <= t.limit {
		t.above = 0
		return false
	}
	t.above++
	return t.above >= trialSamples
}
