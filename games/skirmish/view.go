package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Avatar) }

// Show writes what exists into its slots.
func (m *Match) Show(dst []game.Entity) {
	for p := range game.Player(maxPlayers) {
		if m.Players[p].Present {
			dst[p], dst[slotStatus+p] = m.body(p), m.status(p)
		}
		m.showBelongings(dst, p)
	}
	for i := range m.Clouds {
		if c := &m.Clouds[i]; c.Left > 0 {
			dst[slotClouds+i] = cloudTable.Entity(placeGeneration(c.At), cloudRow{At: c.At, Radius: c.radius()})
		}
	}
	lead := m.lead()
	dst[slotContest] = contestTable.Entity(0, contestRow{
		Mode: m.mode, Over: m.Over(), Waiting: m.Waiting(), Seconds: m.Clock(),
		WarmUp: m.Phase < game.Playing, SuddenDeath: m.Phase == game.Overtime,
		Goal: m.Goal, First: lead.First, Second: lead.Second, Leader: lead.Player, LeadingTeam: lead.Team,
	})
}

// placeGeneration tells things that never move apart by where they are, so that none is
// drawn gliding from the last one's place.
func placeGeneration(at geom.Vec) uint8 { return uint8(int(at.X) + 17*int(at.Z) + 101*int(at.Y)) }

func (m *Match) body(p game.Player) game.Entity {
	s := &m.Players[p]
	row := s.Avatar.row()
	row.Team, row.Armoured, row.Shielded, row.Fall = s.Team, s.Armour > 0 || s.Fresh > 0, s.Shield > 0, s.Death.Fall
	return playerTable.Entity(s.Avatar.Spawns, row)
}

func (m *Match) status(p game.Player) game.Entity {
	s := &m.Players[p]
	radar, swept := m.radars(p)
	return statusTable.Entity(0, statusRow{
		Health: s.Health, Armour: s.Armour, Team: s.Team, Shielded: s.Shield > 0, Blind: float64(s.Blind) / float64(blindFade),
		Streak: s.Streak, Rewards: s.Rewards, RadarSeconds: game.WholeSeconds(radar), Swept: swept,
		Killer: s.Death.Killer, Cause: s.Death.Cause, KillerHealth: s.Death.KillerHealth, Fall: s.Death.Fall,
	})
}

func (m *Match) showBelongings(dst []game.Entity, p game.Player) {
	s := &m.Players[p]
	if g := &s.Sentry; g.Left > 0 {
		dst[slotSentries+p] = sentryTable.Entity(placeGeneration(g.Feet), sentryRow{
			At: g.Feet, Yaw: g.Yaw, Pitch: g.Pitch, Shots: g.Shots, Player: p, Team: s.Team, Health: float64(g.Health) / sentryHealth, Alert: g.Alert,
		})
	}
	for i := range s.Grenades {
		if g := &s.Grenades[i]; g.Fuse > 0 {
			dst[slotGrenades+grenadesEach*int(p)+i] = grenadeTable.Entity(0, g.row(m.side(p)))
		}
	}
	if b := &s.Gunfire; b.Left > 0 {
		dst[slotGunfire+p] = blipTable.Entity(0, blipRow{
			At: b.At, Player: p, Fresh: float64(b.Left) / float64(gunfireTime), Shots: b.Shots, Gun: int(b.Gun),
		})
	}
	if b := &s.Contact; b.Left > 0 {
		dst[slotContacts+p] = blipTable.Entity(0, blipRow{At: b.At, Player: p, Radar: true, Fresh: float64(b.Left) / float64(sweepEvery)})
	}
	if k := &s.Strike; k.Left > 0 {
		dst[slotStrikes+p] = strikeTable.Entity(0, strikeRow{At: k.At, Player: p, Team: s.Team, Falling: game.Tick(k.Left) <= shellingTime})
	}
}

// gunshotRange is how far a gun without a suppressor is heard, in metres.
const gunshotRange = 55

// Priority says how much the viewer needs the entity in a slot. Whoever only watches sees
// the whole match, and nobody's own readouts.
func (m *Match) Priority(viewer game.Player, slot int) game.Priority {
	const often = game.EverySnapshot
	switch {
	case slot >= slotStrikes:
		return often
	case viewer == game.Nobody:
		return often.If(slot < slotStatus)
	case !m.Players[viewer].Present:
		return game.Hidden
	case slot < slotStatus:
		return (2 * often).If(m.reveals(viewer, slot))
	case slot < slotGunfire:
		return often.If(slot-slotStatus == int(viewer))
	case slot < slotContacts:
		p := game.Player(slot - slotGunfire)
		return often.If(m.side(viewer).opposes(m.side(p)) && m.Players[p].Gunfire.At.Distance(m.Players[viewer].Avatar.eye()) < gunshotRange)
	default:
		radar, _ := m.radars(viewer)
		return often.If(radar > 0 && m.side(viewer).opposes(m.side(game.Player(slot-slotContacts))))
	}
}
