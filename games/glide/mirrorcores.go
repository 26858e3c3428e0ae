package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// claimTime is how long a core that the player has flown through stays hidden until
// the host confirms that it is taken.
const claimTime = game.Moment(game.Second)

// shownCore is what the frames so far have shown of a core.
type shownCore struct {
	at           geom.Vec
	frame        int64
	claimedUntil game.Moment
}

// addCores lists every core that can be taken, and cues those that have gone.
func (m *mirror) addCores(frame *game.Frame, path ownPath) {
	for i := range len(frame.Poses) {
		switch pose := &frame.Poses[i]; {
		case pose.Kind == coreStringTable.Kind && pose.Slot >= slotStrings && pose.Slot < slotLoose:
			n, taken := pose.Slot-slotStrings, coreStringTable.Read(pose).Taken
			for place, at := range &m.world.strings[n] {
				if taken>>place&1 == 0 {
					m.addCore(frame, path, n*stringCores+place, at, 1)
				}
			}
		case pose.Kind == looseTable.Kind && pose.Slot >= slotLoose && pose.Slot < slotPieces:
			m.addCore(frame, path, grownCores+pose.Slot-slotLoose, pose.Point(), looseTable.Read(pose).Worth)
		}
	}
	for n := range m.cores {
		if c := &m.cores[n]; c.frame > 0 && c.frame == m.frames-1 && frame.Now >= c.claimedUntil {
			frame.Cue(vanishTable.Pose(vanishRow{At: c.at}))
		}
	}
}

func (m *mirror) addCore(frame *game.Frame, path ownPath, n int, at geom.Vec, worth int32) {
	c := &m.cores[n]
	if c.at != at {
		*c = shownCore{at: at}
	}
	switch {
	case frame.Now < c.claimedUntil:
	case path.flown && path.passes(at, coreRadius):
		c.claimedUntil = frame.Now + claimTime
		frame.Cue(catchTable.Pose(catchRow{At: at, Worth: worth}))
	default:
		c.frame = m.frames
		frame.Add(coreTable.Pose(coreRow{At: at, Worth: worth, Loose: n >= grownCores}).In(n, 0))
	}
}
