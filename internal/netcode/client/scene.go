package client

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game"
)

// maxWaitingCues is how many events wait for a frame. A hidden tab draws none,
// and keeps the newest.
const maxWaitingCues = 256

// scene is what a frame is drawn from. Snapshots feed the live one, and a recording that of a replay.
type scene struct {
	info   *game.Info
	mirror game.Mirror
	tracks []track
	own    predictor
	cues   []game.Pose
}

func newScene(g game.Game, setup game.Setup) scene {
	info, mirror := g.Info(), g.NewMirror(setup)
	return scene{info: info, mirror: mirror, tracks: make([]track, info.Slots), own: newPredictor(info, mirror)}
}

func (s *scene) cue(e *game.Event) {
	if len(s.cues) == maxWaitingCues {
		s.cues = s.cues[:copy(s.cues, s.cues[maxWaitingCues/2:])]
	}
	s.cues = append(s.cues, game.Pose{Kind: e.Kind, Values: s.info.Kinds[e.Kind].Unpack(&e.Values)})
}

// skipSights drops the cues that are something to see at a spot, and keeps those that are news.
func (s *scene) skipSights() {
	s.cues = slices.DeleteFunc(s.cues, func(cue game.Pose) bool { return s.info.Kinds[cue.Kind].HasPoint() })
}

// complete adds all but the own body to a frame, as it was at a moment.
func (s *scene) complete(f *game.Frame, seen game.Moment) {
	f.Cues, s.cues = append(f.Cues, s.cues...), s.cues[:0]
	s.completePoses(f, seen)
}

// completePoses leaves the cues for a later frame.
func (s *scene) completePoses(f *game.Frame, seen game.Moment) {
	for slot := range s.tracks {
		if s.tracks[slot].count > 0 && slot != int(f.You) {
			s.drawEntity(f, slot, seen)
		}
	}
	s.mirror.Draw(f)
}

// drawEntity adds a slot as it was at a moment; at infinity, as it was last sent.
func (s *scene) drawEntity(f *game.Frame, slot int, moment game.Moment) {
	t := &s.tracks[slot]
	if math.IsInf(float64(moment), 1) {
		moment = game.Moment(t.back(0).tick)
	}
	from, to, share := t.around(moment)
	if from.entity.Kind == game.Empty {
		return
	}
	addBlend(f, s.mirror, &s.info.Kinds[from.entity.Kind], s.pose(slot, &from.entity), s.pose(slot, &to.entity), share)
}

func (s *scene) pose(slot int, e *game.Entity) game.Pose {
	return game.Pose{Kind: e.Kind, Slot: slot, Generation: e.Generation, Values: s.info.Kinds[e.Kind].Unpack(&e.Values)}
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
