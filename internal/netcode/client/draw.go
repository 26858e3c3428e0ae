package client

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
)

// Draw is what to show now. The frame is valid until the next Draw. Inputs that
// follow say that this is what the player saw.
func (c *Client) Draw(now time.Duration) *game.Frame {
	f, r := &c.frame, c.round
	*f = game.Frame{You: game.Nobody, Poses: f.Poses[:0], Cues: f.Cues[:0]}
	if r == nil || !c.timing.drawing.started {
		return f
	}
	r.drawn = true
	if !c.drawReplay(now) {
		c.drawLive(c.pause.playTime(now))
	}
	return f
}

func (c *Client) drawLive(now time.Duration) {
	f, r, last := &c.frame, c.round, &c.playback
	c.playback = Playback{Cut: last.View != Live || last.Late != r.late, Late: r.late, Focus: r.spotlight, Waiting: r.viewing != nil}
	f.Seen = c.timing.seen(now)
	seen, snapshot := f.Seen, r.tick
	if !c.techniques.Interpolation {
		f.Seen, seen, snapshot = game.Moment(r.tick), game.Moment(math.Inf(1)), 0
	}
	c.outbox.seen, c.outbox.snapshot, c.outbox.seenAt = f.Seen, snapshot, now

	f.Now, f.You = f.Seen, r.own.player
	if f.You != game.Nobody {
		// The newest input leads the clock by up to a tick, so there is always a
		// predicted tick on either side of this moment.
		f.Now = r.own.draw(f, c.timing.input.at(now)-1, now)
	}
	if r.late {
		f.Now, f.Seen = max(0, f.Now-game.Moment(game.WatchDelay)), max(0, f.Seen-game.Moment(game.WatchDelay))
	}
	r.complete(f, seen)
}
