package netsim

import "time"

// Schedule is one direction of a link that changes: its conditions at each time since
// [Pipe.Follow].
type Schedule func(elapsed time.Duration) Conditions

// Steady never changes. With a [Trace] in its conditions, it plays that from the start.
func Steady(conditions Conditions) Schedule {
	return func(time.Duration) Conditions { return conditions }
}

// Step changes once, at a time.
func Step(before, after Conditions, at time.Duration) Schedule {
	return func(elapsed time.Duration) Conditions {
		if elapsed < at {
			return before
		}
		return after
	}
}

// Swing has other conditions for the last part of every period: a longer delay, say, or a
// cap that comes and goes.
func Swing(usual, other Conditions, lasts, period time.Duration) Schedule {
	step := Step(usual, other, period-lasts)
	return func(elapsed time.Duration) Conditions { return step(elapsed % period) }
}

// Stalls lets nothing through for the last part of every period. What is sent meanwhile
// waits in order, and arrives in a burst.
func Stalls(usual Conditions, lasts, period time.Duration) Schedule {
	usual.InOrder = true
	return func(elapsed time.Duration) Conditions {
		conditions := usual
		if left := period - elapsed%period; left <= lasts {
			conditions.Delay += left
		}
		return conditions
	}
}
