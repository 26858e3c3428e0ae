package room

import "time"

const (
	// punctual is how late a timer may be on a host that has time to spare.
	punctual = 2 * time.Millisecond
	// waitsPerTrip is about how often a snapshot and its answer wait for a busy host's processor.
	waitsPerTrip = 4
	// mostExcused keeps a full link's queue short, however late the host is.
	mostExcused = 200 * time.Millisecond
)

// lateness is how long after they were due the host has lately run its ticks. A host that is
// short of time sends and reads packets late too, which looks like a queue on every link.
type lateness struct {
	// present is the worst of the second that ends at endsAt, and before that of the one before.
	present, before, endsAt time.Duration
}

func (l *lateness) add(late, now time.Duration) {
	if now >= l.endsAt {
		*l = lateness{before: l.present, endsAt: now + time.Second}
	}
	l.present = max(l.present, late-punctual)
}

// excused is how much of a round trip may be the host's own doing.
func (l *lateness) excused() time.Duration {
	return min(waitsPerTrip*max(l.present, l.before), mostExcused)
}
