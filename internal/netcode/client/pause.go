package client

import "time"

// pause stops the client's time while the host's is stopped. Both lose the same span, so the
// clocks of [timing] hold afterwards, and the inputs that were under way run as they were predicted.
type pause struct {
	on bool
	// since is when the pause began, and lost the length of all earlier ones.
	since, lost time.Duration
}

// follow takes a snapshot's word for whether the host has paused.
func (p *pause) follow(on bool, now time.Duration) {
	switch {
	case on && !p.on:
		p.since = now
	case !on && p.on:
		p.lost += now - p.since
	}
	p.on = on
}

// playTime is a time of the caller's clock, less all pauses.
func (p *pause) playTime(now time.Duration) time.Duration {
	if p.on {
		now = p.since
	}
	return now - p.lost
}
