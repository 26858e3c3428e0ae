package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// burstWait is how long an own grenade lies after its fuse has run out, waiting for the host's event of the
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
		row := l.grenade.row(own)
		row.At = row.At.Lerp(l.before, min(float64(game.Moment(l.tick)-frame.Now), 1))
		frame.Add(grenadeTable.Pose(row).In(slotGrenades+grenadesEach*int(own.player)+i, l.number))
	}
}

func hasBurst(frame *game.Frame, p game.Player, what burst) bool {
	for i := range frame.Cues {
		if cue := &frame.Cues[i]; cue.Kind == burstTable.Kind {
			if b := burstTable.Read(cue); !b.Wreck && b.Player == p && b.Burst == what {
				return true
			}
		}
	}
	return false
}
