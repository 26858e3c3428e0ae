package glide

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// claimTime is how long a core that the player has flown through stays hidden while the
// host's word is on its way.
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
		case pose.Kind == kindString && pose.Slot >= slotStrings && pose.Slot < slotLoose:
			n, taken := pose.Slot-slotStrings, int(pose.Values[0])
			for place, at := range &m.world.strings[n] {
				if taken>>place&1 == 0 {
					m.addCore(frame, path, n*stringCores+place, at, 1)
				}
			}
		case pose.Kind == kindLoose && pose.Slot >= slotLoose && pose.Slot < slotPieces:
			m.addCore(frame, path, grownCores+pose.Slot-slotLoose, pose.Point(), pose.Values[looseWorth])
		}
	}
	for n := range m.cores {
		if c := &m.cores[n]; c.frame > 0 && c.frame == m.frames-1 && frame.Now >= c.claimedUntil {
			frame.Cues = append(frame.Cues, game.Pose{Kind: kindVanish, Values: game.Row(c.at)})
		}
	}
}

func (m *mirror) addCore(frame *game.Frame, path ownPath, n int, at geom.Vec, worth float64) {
	c := &m.cores[n]
	if c.at != at {
		*c = shownCore{at: at}
	}
	switch {
	case frame.Now < c.claimedUntil:
	case path.flown && path.passes(at, coreRadius):
		c.claimedUntil = frame.Now + claimTime
		frame.Cues = append(frame.Cues, game.Pose{Kind: kindCatch, Values: game.Row(at, worth)})
	default:
		c.frame = m.frames
		frame.Poses = append(frame.Poses, game.Pose{Kind: kindCore, Slot: n, Values: game.Row(at, worth, game.OneIf(n >= grownCores))})
	}
}
