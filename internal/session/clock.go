package session

import "time"

// TickEvery is how often a driver calls [Player.Tick].
const TickEvery = 25 * time.Millisecond

// longestStep is the most time that passes between two calls while the program runs freely.
const longestStep = 60 * time.Millisecond

// clock counts the time in which the program could have heard a frame. A page that has
// stalled runs its timers before it reads what has piled up, and must not blame the link.
type clock struct {
	wall, now time.Duration
	// deaf says that no frame has come since the last long step. The program has had its
	// turn to read since, so the next counts in full, as in a hidden tab.
	deaf bool
}

func (c *clock) advance(wall time.Duration) {
	step := max(0, wall-c.wall)
	c.wall += step
	if step > longestStep && !c.deaf {
		step, c.deaf = longestStep, true
	}
	c.now += step
}

// backoff is the wait after so many failures in a row: none, then first, then twice as
// long each time.
func backoff(failures int, first, longest time.Duration) time.Duration {
	if failures == 0 {
		return 0
	}
	return min(first<<min(failures-1, 16), longest)
}
