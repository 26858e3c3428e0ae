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
	// The input queue, and the drawing clock's wait for slow snapshots, may each be
	// usualBuffer long on any link. They grow to mostBuffer as far as the host's rewind allows.
	usualBuffer, mostBuffer = 4 * tickTime, 7 * tickTime
	// peakHold is how long the input queue stays deep after the delays that called for it
	// are forgotten. A link that swings soon swings again, and prediction hides the queue.
	peakHold = 2500 * time.Millisecond
	// unheardAfter is how long the host may report no packet before the way up counts as stalled.
	unheardAfter = 2 * time.Duration(game.MaxLateness) * tickTime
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
	// upPeak is the most that up.higher has been of late, which it last was at upPeakAt. A
	// burst of late inputs makes only one sample, so up.high would miss them.
	upPeak, upPeakAt time.Duration

	upLoss   float64
	downLoss wire.LossMeter
	stride   uint8
	// interval is the time between the snapshots that are sent.
	interval time.Duration
	// newest is the host's time at the newest snapshot, and heard at the newest that
	// reported a packet of ours.
	newest, heard time.Duration
	// awaited says that the host was waiting for an input at the newest.
	awaited bool
}

// observe learns from a snapshot that came after so many missing ones.
func (t *timing) observe(h *wire.Header, tick game.Tick, missing int, every game.Tick, now time.Duration) {
	t.stride, t.interval = h.Stride, (every * game.Tick(h.Stride)).Duration()
	t.newest, t.awaited = tick.Duration(), h.Queued < 0
	down := now - t.newest
	// A snapshot counts once for each tick that it stands for, so that a slow one is
	// forgotten as soon at any rate.
	for range t.interval / tickTime {
		t.down.add(down)
	}
	if t.drawing.started {
		t.downLoss.Arrived(missing)
	}
	if h.Heard {
		t.observeUplink(h, down, now)
	}
	t.seen(now)
}

func (t *timing) observeUplink(h *wire.Header, down, now time.Duration) {
	// Up and down add up to a round trip, so the full value is near -down.
	up := time.Duration(wire.Widen(h.UplinkMs, -down.Milliseconds())) * time.Millisecond
	t.up.add(up)
	t.roundTrip.add(max(0, up+down))
	t.heard, t.upLoss = t.newest, float64(h.LossPercent)/100
	if t.up.higher >= t.upPeak || now-t.upPeakAt > peakHold || t.up.count < floorWindow {
		t.upPeak, t.upPeakAt = t.up.higher, now
	}
}

// seen is the moment at which others are drawn.
func (t *timing) seen(now time.Duration) game.Moment {
	// The next snapshot takes at least as long as it has taken so far.
	overdue := now - t.newest - t.interval
	wait := min(max(t.down.high, overdue)-t.down.floor, t.longestBuffer(t.input.offset-t.up.floor))
	target := -t.down.floor - wait - t.interval - cover(t.downLoss.Share(), t.interval) - margin
	starved := now+t.drawing.offset > t.newest && target < t.drawing.offset
	t.drawing.steer(target, starved, now)
	return t.drawing.at(now)
}

// steerInput steers the input clock, and reports whether it runs yet.
func (t *timing) steerInput(now time.Duration) bool {
	if t.up.count == 0 {
		return false
	}
	wait := t.upPeak - t.up.floor + margin
	usual := min(wait+t.lateness.high+cover(t.upLoss, tickTime), usualBuffer)
	// Only the link's delay takes the queue beyond its usual length. Loss and slow frames do not.
	deep := min(wait+min(t.lateness.high, tickTime), t.longestBuffer(usualBuffer))
	queue := max(tickTime, usual, deep)
	target := t.up.floor + queue + time.Duration(t.stride-1)*tickTime
	t.input.steer(target, t.awaited && target > t.input.offset, now)
	return true
}

// longestBuffer is how long one of the two buffers may be beside the other. A shot's age is
// the round trip and both of them, and the host goes back no further than game.MaxRewind.
func (t *timing) longestBuffer(other time.Duration) time.Duration {
	const rest = 3 * tickTime // the age of the frame that was aimed in, and some to spare
	spare := game.MaxRewind.Duration() - t.roundTrip.floor - t.interval - rest - other
	return max(usualBuffer, min(spare, mostBuffer))
}

// inputsPerPacket is how many new inputs a packet waits for. While the way up stalls, few
// are sent: they would come too late to run, and hold up the fresh ones behind them.
func (t *timing) inputsPerPacket() game.Tick {
	if t.newest-t.heard > unheardAfter {
		return wire.MaxStride
	}
	return game.Tick(t.stride)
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
