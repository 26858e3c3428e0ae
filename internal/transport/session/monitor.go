package session

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// overdueAfter is how much later than usual an echo may come. It is above the swings of
	// Wi-Fi, and well inside the host's wait for a late input.
	overdueAfter = 150 * time.Millisecond
	// usualGap is the time between the frames of a player who moves.
	usualGap = time.Second / 60
	// maxTimed is how many frames of one path can wait for their echo.
	maxTimed = 64
)

// health is how a path that is in use stands.
type health uint8

const (
	// untried has not been in use for a round trip yet.
	untried health = iota
	working
	// failing is overdue or lossy, in either direction.
	failing
)

// monitor is the player's end of a path. The host echoes the newest number that it has
// had on each, so one timer covers both directions.
type monitor struct {
	path
	inUse bool
	// waiting are the frames that have not been echoed, oldest first.
	waiting []timed
	// sentAt is when the last frame went.
	sentAt time.Duration
	// rtt is smoothed, and includes the wait for the host's next frame.
	rtt time.Duration
	// echoed says that an echo has come since the path came into use.
	echoed, lossyUp bool
}

type timed struct {
	number int64
	sentAt time.Duration
	// since is when its wait counts from. A player at rest leaves out every second frame, and the next stands in
	// for that one too, so that a dead path is noticed as soon.
	since time.Duration
}

func (m *monitor) sending(number int64, now time.Duration) {
	if len(m.waiting) < maxTimed {
		leftOut := max(0, min(now-m.sentAt-usualGap, usualGap))
		m.waiting = append(m.waiting, timed{number, now, now - leftOut})
	}
	m.sentAt = now
}

// answered takes a header of the host's, when sent is the player's newest number.
func (m *monitor) answered(h header, sent int64, now time.Duration) {
	echo, count := wire.Widen(h.echo, sent), 0
	for count < len(m.waiting) && m.waiting[count].number <= echo {
		count++
	}
	if count > 0 && m.waiting[count-1].number == echo {
		m.rtt += (now - m.waiting[count-1].sentAt - m.rtt) / 8
	}
	m.waiting = m.waiting[:copy(m.waiting, m.waiting[count:])]
	m.echoed, m.lossyUp = m.echoed || count > 0, h.flag
}

func (m *monitor) health(now time.Duration) health {
	switch {
	case m == nil || !m.inUse:
		return untried
	case m.lossy, m.lossyUp, len(m.waiting) > 0 && now-m.waiting[0].since > m.rtt+overdueAfter:
		return failing
	case m.echoed:
		return working
	}
	return untried
}
