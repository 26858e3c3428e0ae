package glide

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// trailCopy is a client's copy of one trail.
type trailCopy struct {
	trail trail
	// The rest is of the last frame that held the craft.
	frame      int64
	generation uint8
	head       bead
	reach      float64
	guarded    bool
	// grazed is when the player last flew through it.
	grazed game.Moment
}

// leadsTo reports whether a pose is the same craft, one frame on.
func (w *trailCopy) leadsTo(pose *game.Pose, frame int64) bool {
	return w.frame > 0 && w.frame == frame-1 && w.generation == pose.Generation
}

// followCrafts ties the knots that each craft has passed since the last frame.
func (m *mirror) followCrafts(frame *game.Frame) {
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		if pose.Kind != kindCraft || pose.Slot >= maxPlayers {
			continue
		}
		w, head := &m.trails[pose.Slot], bead{pose.Point(), frame.Seen}
		if pose.Slot == int(frame.You) {
			head.moment = frame.Now
		}
		if !w.leadsTo(pose, m.frames) || head.moment-w.head.moment > game.Moment(game.Second) {
			*w = trailCopy{head: head}
		}
		for number := knotBefore(w.head.moment) + 1; number <= knotBefore(head.moment); number++ {
			w.trail.tie(number, knotAt(w.head.on(head, game.Moment(number*knotEvery)).at))
		}
		w.frame, w.generation, w.head = m.frames, pose.Generation, head
		w.reach, w.guarded = pose.Values[craftReach], pose.Values[craftGuard] > 0
	}
}

// takePieces ties the knots that the host has sent.
func (m *mirror) takePieces(frame *game.Frame) {
	const spare = 64 - pieceNumberBits
	present := knotBefore(frame.Seen) / pieceKnots
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		if pose.Kind != kindPiece || pose.Slot < slotPieces {
			continue
		}
		w := &m.trails[(pose.Slot-slotPieces)/trailPieces]
		// Only the low bits of its number are sent, so it is the nearest that has them.
		number := present + (int64(pose.Values[0])-present)<<spare>>spare
		for n := range pieceKnots {
			v := pose.Values[1+3*n:]
			if k := knotAt(geom.V(v[0], v[1], v[2])); k.Y > 0 && w.generation == pose.Generation {
				w.trail.tie(number*pieceKnots+int64(n), k)
			}
		}
	}
}

// addRibbons lists every trail from head to tip. The player's own pass through one is
// cued at once; the cut waits for the host.
func (m *mirror) addRibbons(frame *game.Frame, path ownPath) {
	for slot := range m.trails {
		w := &m.trails[slot]
		if w.frame != m.frames {
			continue
		}
		line := w.trail.thread(m.line[:0], w.head, w.reach)
		for beads := range slices.Chunk(line, ribbonBeads) {
			ribbon := game.Pose{Kind: kindRibbon, Slot: slot, Generation: w.generation}
			ribbon.Values[0] = float64(len(beads))
			for n, b := range beads {
				ribbon.Values[1+3*n], ribbon.Values[2+3*n], ribbon.Values[3+3*n] = b.at.X, b.at.Y, b.at.Z
			}
			frame.Poses = append(frame.Poses, ribbon)
		}
		if !path.flown || slot == int(frame.You) || w.guarded || frame.Now-w.grazed < game.Moment(game.Second) {
			continue
		}
		if cut, crossed := path.crossing(line); crossed {
			w.grazed = frame.Now
			frame.Cues = append(frame.Cues, game.Pose{Kind: kindGraze, Values: game.Row(cut.at, float64(slot))})
		}
	}
}
