package client

import (
	"time"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/wire"
)

const (
	tickTime = time.Second / time.Duration(game.Second)
	// margin covers the rounding of clocks.
	margin = 2 * time.Millisecond
	// An input reaches the host this many ticks before it runs.
	leastQueue, mostQueue = 1, 4
	// mostJitter is the most that drawing waits for slow snapshots.
	mostJitter = 4 * tickTime
)

// timing keeps the client's two clocks. The input clock runs ahead of the host, so
// that each input arrives just before its tick. The drawing clock runs behind, so
// that the snapshot after the moment being drawn has nearly always come.
//
// Both follow delays that are measured between the two wall clocks, and not the
// depth of a queue, so steering a clock does not disturb what it is steered by.
type timing struct {
	input, drawing clock

	// up is the host's time at an input's arrival, less ours at its sending. down is
	// our time at a snapshot's arrival, less the host's at its tick.
	up, down delays
	// roundTrip is their sum, in which the difference between the clocks cancels.
	roundTrip delays
	// lateness is how long after it fell due an input was made, which is up to a frame.
	lateness delays

	upLoss   float64
	downLoss wire.LossMeter
	stride   uint8
	// interval is the time between the snapshots that are sent.
	interval time.Duration
}

// observe learns from a snapshot that came after so many missing ones.
func (t *timing) observe(h *wire.Header, tick game.Tick, missing int, every game.Tick, now time.Duration) {
	t.stride, t.interval = h.Stride, (every * game.Tick(h.Stride)).Duration()
	down := now - tick.Duration()
	t.down.add(down)
	if t.drawing.started {
		t.downLoss.Arrived(missing)
	}
	if h.Heard {
		// Up and down add up to a round trip, so the full value is near -down.
		up := time.Duration(wire.Widen(h.UplinkMs, -down.Milliseconds())) * time.Millisecond
		t.up.add(up)
		t.roundTrip.add(max(0, up+down))
		t.upLoss = float64(h.LossPercent) / 100
	}
	t.seen(now)
}

// seen is the moment at which others are drawn.
func (t *timing) seen(now time.Duration) game.Moment {
	delay := t.interval + cover(t.downLoss.Share(), t.interval) + min(t.down.jitter(), mostJitter) + margin
	t.drawing.steer(-t.down.floor-delay, now)
	return t.drawing.at(now)
}

// steerInput steers the input clock, and reports whether it runs yet.
func (t *timing) steerInput(now time.Duration) bool {
	if t.up.count == 0 {
		return false
	}
	queue := t.up.jitter() + t.lateness.high + cover(t.upLoss, tickTime) + margin
	queue = max(leastQueue*tickTime, min(queue, mostQueue*tickTime))
	t.input.steer(t.up.floor+queue+time.Duration(t.stride-1)*tickTime, now)
	return true
}

func (t *timing) noteLateness(tick game.Tick, now time.Duration) {
	t.lateness.add(now + t.input.offset - tick.Duration())
}

// cover is the wait that hides loss: one more packet from 3% loss, when two in a
// row are still rare, and a second by 20%.
func cover(loss float64, interval time.Duration) time.Duration {
	packets := min(loss/0.03, 1) + max(0, min((loss-0.08)/0.12, 1))
	return time.Duration(packets * float64(interval))
}
