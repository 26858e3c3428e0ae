package client

import (
	"math"
	"time"

	"github.com/volley-game/volley/game"
)

// Draw is what to show now. The frame is valid until the next Draw. Inputs that
// follow say that this is what the player saw.
func (c *Client) Draw(now time.Duration) *game.Frame {
	f, r, now := &c.frame, c.round, c.pause.playTime(now)
	*f = game.Frame{You: game.Nobody, Poses: f.Poses[:0], Cues: f.Cues[:0]}
	if r == nil || !c.timing.drawing.started {
		return f
	}
	f.Seen, r.drawn = c.timing.seen(now), true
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
	for slot := range r.tracks {
		if r.tracks[slot].count > 0 && slot != int(f.You) {
			r.drawEntity(f, slot, seen)
		}
	}
	f.Cues, r.cues = append(f.Cues, r.cues...), r.cues[:0]
	r.mirror.Draw(f)
	return f
}

// drawEntity adds a slot as it was at a moment; at infinity, as it was last sent.
func (r *round) drawEntity(f *game.Frame, slot int, moment game.Moment) {
	t := &r.tracks[slot]
	if math.IsInf(float64(moment), 1) {
		moment = game.Moment(t.back(0).tick)
	}
	from, to, share := t.around(moment)
	if from.entity.Kind == game.Empty {
		return
	}
	layout := &r.info.Kinds[from.entity.Kind]
	pose := func(s *sample) game.Pose {
		return game.Pose{Kind: s.entity.Kind, Slot: slot, Generation: s.entity.Generation, Values: layout.Unpack(&s.entity.Values)}
	}
	addBlend(f, r.mirror, layout, pose(from), pose(to), share)
}

// addBlend adds the pose between two to a frame. Each is placed before they are
// blended, as they may ride on different carriers.
func addBlend(f *game.Frame, mirror game.Mirror, layout *game.Layout, from, to game.Pose, share float64) *game.Pose {
	f.Poses = append(f.Poses, from, to)
	n := len(f.Poses) - 2
	a, b := &f.Poses[n], &f.Poses[n+1]
	mirror.Place(a, f.Now)
	mirror.Place(b, f.Now)
	blend(layout, a, b, share)
	f.Poses = f.Poses[:n+1]
	return a
}
