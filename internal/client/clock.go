package client

import (
	"time"

	"github.com/volley-game/volley/internal/game"
)

const (
	// A clock closes a gap at the pace that would take steerTime, so it meets the small gaps
	// of a steady link at a skew that nobody can see. It never runs more than maxSkew off
	// wall speed, which is visible but is neither a halt nor a jump.
	steerTime = 300 * time.Millisecond
	maxSkew   = 0.3
	// jumpBeyond is a gap too wide to steer away.
	jumpBeyond = 200 * time.Millisecond
	// While its first measurements come in, a clock jumps at far smaller gaps.
	settleTime       = time.Second
	jumpWhenSettling = 40 * time.Millisecond
)

// clock is the wall clock plus an offset, read as a moment of the host's timeline.
type clock struct {
	started              bool
	offset               time.Duration
	startedAt, steeredAt time.Duration
}

func (c *clock) at(now time.Duration) game.Moment {
	return game.Moment((now + c.offset).Seconds() * float64(game.Second))
}

// steer moves the offset towards a target. If that is urgent, it goes as fast as it may.
func (c *clock) steer(target time.Duration, urgent bool, now time.Duration) {
	gap := target - c.offset
	switch {
	case !c.started:
		*c = clock{started: true, offset: target, startedAt: now, steeredAt: now}
	case gap.Abs() > jumpBeyond, gap.Abs() > jumpWhenSettling && now-c.startedAt < settleTime:
		c.offset = target
	case now > c.steeredAt:
		passed := float64(min(now-c.steeredAt, steerTime))
		step, most := float64(gap), maxSkew*passed
		if !urgent {
			step *= passed / float64(steerTime)
		}
		c.offset += time.Duration(max(-most, min(step, most)))
	}
	c.steeredAt = max(c.steeredAt, now)
}
