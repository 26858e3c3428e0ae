package client

import (
	"time"

	"github.com/volley-game/volley/game"
)

// Stats is the link as the client measures it.
type Stats struct {
	// Tick is that of the newest snapshot.
	Tick game.Tick
	RTT  time.Duration
	// DrawnBehind is how far others are drawn behind the host, beyond the one-way delay.
	DrawnBehind time.Duration
	// Staleness is the age of the newest snapshot, if both ways take equally long.
	Staleness time.Duration
	// Loss is the share of snapshots lost lately.
	Loss float64
	// Stride is above 1 while a full link thins the snapshots.
	Stride uint8

	// The rest are totals. Malformed counts snapshots that could not be read.
	Mispredictions, Snapshots, Malformed, BytesIn, BytesOut uint64
	// Largest is the most bytes in one message.
	Largest int
}

// Stats reports on the link.
func (c *Client) Stats(now time.Duration) Stats {
	s, t, now := c.stats, &c.timing, c.pause.playTime(now)
	if c.round == nil || !t.drawing.started {
		return s
	}
	s.Tick, s.RTT, s.Loss, s.Stride = c.round.tick, t.roundTrip.median, t.downLoss.Share(), t.stride
	s.DrawnBehind = max(0, -t.drawing.offset-t.down.median)
	s.Staleness = max(0, now-s.Tick.Duration()-t.down.median+s.RTT/2)
	return s
}

// Refreshes is how many states of a slot the client has had in this match.
func (c *Client) Refreshes(slot int) int {
	if c.round == nil {
		return 0
	}
	return c.round.tracks[slot].count
}
