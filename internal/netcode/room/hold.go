package room

import "time"

// Hold lets the time up to now pass without the match, which stays at its tick. To pause
// a room, call it ahead of every other call. Requests are still granted, nobody is taken
// for silent or idle, and the pause counts towards no round trip.
func (r *Room) Hold(now time.Duration) {
	passed := max(now-r.now, 0)
	r.origin += passed
	for _, p := range r.peers {
		p.heardAt += passed
		p.seat.activeAt += passed
		for i := range p.feed.sent {
			p.feed.sent[i].at += passed
		}
	}
	r.setTime(now)
}
