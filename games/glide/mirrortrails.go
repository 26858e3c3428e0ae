package glide

import (
	"slices"

	"github.com/volley-game/volley/game"
)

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
		if pose.Kind != craftTable.Kind || pose.Slot >= maxPlayers {
			continue
		}
		row := craftTable.Read(pose)
		w, head := &m.trails[pose.Slot], bead{row.At, frame.Seen}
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
		w.reach, w.guarded = row.Reach, row.Guarded
	}
}

// takePieces ties the knots that the host has sent.
func (m *mirror) takePieces(frame *game.Frame) {
	const spare = 64 - pieceNumberBits
	present := knotBefore(frame.Seen) / pieceKnots
	for i := range frame.Poses {
		pose := &frame.Poses[i]
		if pose.Kind != pieceTable.Kind || pose.Slot < slotPieces {
			continue
		}
		w, row := &m.trails[(pose.Slot-slotPieces)/trailPieces], pieceTable.Read(pose)
		// Only the low bits of its number are sent, so it is the nearest that has them.
		number := present + (int64(row.Number)-present)<<spare>>spare
		for n, at := range row.At {
			if k := knotAt(at); k.Y > 0 && w.generation == pose.Generation {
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
			ribbon := ribbonRow{Beads: len(beads)}
			for n, b := range beads {
				ribbon.At[n] = b.at
			}
			frame.Add(ribbonTable.Pose(ribbon).In(slot, w.generation))
		}
		if !path.flown || slot == int(frame.You) || w.guarded || frame.Now-w.grazed < game.Moment(game.Second) {
			continue
		}
		if cut, crossed := path.crossing(line); crossed {
			w.grazed = frame.Now
			frame.Cue(grazeTable.Pose(grazeRow{At: cut.at, Victim: game.Player(slot)}))
		}
	}
}
