package game

import (
	"time"

	"github.com/volley-game/volley/game/geom"
)

// Tick numbers the steps of a room's simulation. It is too wide to wrap.
type Tick int64

// Second is one second of simulation.
const Second Tick = 60

// Minute is one minute of simulation.
const Minute = 60 * Second

// TickSeconds is the length of one tick.
const TickSeconds = 1.0 / float64(Second)

// Duration is how long t ticks last. It is computed from the whole count, so a
// clock built on it does not drift.
func (t Tick) Duration() time.Duration {
	return time.Duration(t/Second)*time.Second + time.Duration(t%Second)*time.Second/time.Duration(Second)
}

// Moment is a time on the tick timeline, to a fraction of a tick.
type Moment float64

// LastTick is the highest tick that is still exact, to a fine fraction, as a Moment.
const LastTick Tick = 1 << 44

// MaxRewind is how far behind the present a shot may be judged: 350 ms.
const MaxRewind Tick = 21

// MaxLateness is how far behind the present an input may run: 250 ms.
const MaxLateness Tick = 15

// MaxExtrapolation is how far past its newest known state a body is drawn, and a shot at
// it judged: 100 ms.
const MaxExtrapolation Tick = 6

// VelocitySpan is how many ticks of a body's past give the velocity at which it is carried on.
// Over a single tick, the rounding of positions would make it shake.
const VelocitySpan Tick = 2

// Seconds is how long t ticks last.
func (t Tick) Seconds() float64 { return float64(t) / float64(Second) }

// PerTick is a tick's worth of a rate per second.
func PerTick(rate float64) float64 { return geom.Mul(rate, TickSeconds) }

// CountDown takes a tick off a running timer, and reports whether that ends it.
func CountDown[T ~uint8 | ~uint16 | ~uint32](timer *T) bool {
	if *timer == 0 {
		return false
	}
	*timer--
	return *timer == 0
}

// WholeSeconds rounds a timer up, so that it changes on the wire once a second.
func WholeSeconds[T ~uint8 | ~uint16 | ~uint32](timer T) float64 {
	return float64((Tick(timer) + Second - 1) / Second)
}
