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

// Peek is the poses of the live match while Draw shows a replay. They are valid until the next Peek, and count as unseen.
func (c *Client) Peek(now time.Duration) []game.Pose {
	f, r := &c.peeked, c.round
	f.Poses, f.Cues = f.Poses[:0], f.Cues[:0]
	if r == nil || !c.timing.drawing.started {
		return nil
	}
	now = c.pause.playTime(now)
	f.Seen = c.timing.seen(now)
	if f.Now, f.You = f.Seen, r.own.player; f.You != game.Nobody {
		f.Now = r.own.draw(f, c.timing.input.at(now)-1, now)
	}
	r.completePoses(f, f.Seen)
	return f.Poses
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
	// A mirror asks for a turn only once, and may have done so in a Peek.
	f.Facing, f.FacingYaw, c.peeked.Facing = c.peeked.Facing, c.peeked.FacingYaw, false
	r.complete(f, seen)
}
