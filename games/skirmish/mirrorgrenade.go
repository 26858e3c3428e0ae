package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// burstWait is how long an own grenade lies after its fuse has run out, for the host's word of the
// burst. That never comes for a throw which a death overtook.
const burstWait = game.Second / 2

// ownGrenade is the player's own grenade, flown by the mirror on the player's own clock.
type ownGrenade struct {
	live   bool
	number uint8
	// grenade is as it is at tick, and before is where it was a tick earlier.
	grenade grenade
	before  geom.Vec
	tick    game.Tick
	until   game.Tick
}

func newOwnGrenade(g grenade, number uint8, tick game.Tick) ownGrenade {
	return ownGrenade{live: true, number: number, grenade: g, before: g.At, tick: tick, until: tick + game.Tick(g.Fuse) + burstWait}
}

func (m *mirror) addOwnGrenades(frame *game.Frame, own side) {
	for i := range m.ownGrenades {
		l := &m.ownGrenades[i]
		l.live = l.live && frame.Now < game.Moment(l.until) && !hasBurst(frame, own.player, l.grenade.Burst)
		if !l.live {
			continue
		}
		for ; game.Moment(l.tick) < frame.Now; l.tick++ {
			l.before = l.grenade.At
			l.grenade.fly(m.arena.world)
		}
		pose := game.Pose{
			Kind: kindGrenade, Slot: slotGrenades + grenadesEach*int(own.player) + i, Generation: l.number, Values: l.grenade.pose(own),
		}
		pose.SetPoint(l.grenade.At.Lerp(l.before, min(float64(game.Moment(l.tick)-frame.Now), 1)))
		frame.Poses = append(frame.Poses, pose)
	}
}

func hasBurst(frame *game.Frame, p game.Player, what burst) bool {
	for i := range frame.Cues {
		if v := &frame.Cues[i].Values; frame.Cues[i].Kind == kindBurst && v[burstWreck] == 0 &&
			game.Player(v[burstPlayer]) == p && burst(v[burstKind]) == what {
			return true
		}
	}
	return false
}
