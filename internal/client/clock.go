package client

import (
	"time"

	"github.com/volley-game/volley/internal/game"
)

const (
	// A clock closes a gap at the pace that would take steerTime, but never runs more
	// than maxSkew off wall speed, which nobody can see.
	steerTime = 400 * time.Millisecond
	maxSkew   = 0.05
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

// steer moves the offset towards a target.
func (c *clock) steer(target, now time.Duration) {
	gap := target - c.offset
	switch {
	case !c.started:
		*c = clock{started: true, offset: target, startedAt: now, steeredAt: now}
	case gap.Abs() > jumpBeyond, gap.Abs() > jumpWhenSettling && now-c.startedAt < settleTime:
		c.offset = target
	case now > c.steeredAt:
		skew := max(-maxSkew, min(float64(gap)/float64(steerTime), maxSkew))
		c.offset += time.Duration(skew * float64(min(now-c.steeredAt, steerTime)))
	}
	c.steeredAt = max(c.steeredAt, now)
}
