package game

import "time"

// Tick numbers the steps of a room's simulation. It is too wide to wrap.
type Tick int64

// Second is one second of simulation.
const Second Tick = 60

// TickSeconds is the length of one tick.
const TickSeconds = 1.0 / float64(Second)

// Duration is how long t ticks last. It is computed from the whole count, so a
// clock built on it does not drift.
func (t Tick) Duration() time.Duration {
	return time.Duration(t/Second)*time.Second + time.Duration(t%Second)*time.Second/time.Duration(Second)
}

// Moment is a time on the tick timeline, to a fraction of a tick.
type Moment float64

// MaxRewind is how far behind the present a shot may be judged: 350 ms.
const MaxRewind Tick = 21

// MaxLateness is how far behind the present an input may run: 250 ms.
const MaxLateness Tick = 15
