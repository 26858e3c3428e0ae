package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Avatar) }

// Entities writes every slot.
func (m *Match) Entities(dst []game.Entity) {
	clear(dst[:slots])
	for p := range game.Player(maxPlayers) {
		if m.Players[p].Present {
			dst[p], dst[slotStatus+p], dst[slotTally+p] = m.body(p), m.status(p), m.Players[p].Tally.entity()
		}
		m.showBelongings(dst, p)
	}
	for i := range m.Clouds {
		if c := &m.Clouds[i]; c.Left > 0 {
			dst[slotClouds+i] = kinds.EntityAt(kindCloud, placeGeneration(c.At), c.At, c.radius())
		}
	}
	c, lead := &m.Contest, m.lead()
	dst[slotContest] = kinds.Entity(kindContest, 0, float64(m.mode), float64(c.Round), game.OneIf(c.Over), game.OneIf(!c.Over && m.waiting()),
		game.WholeSeconds(c.Left), float64(m.goal), float64(lead.First), float64(lead.Second), float64(lead.Player), float64(lead.Team))
}

// placeGeneration tells things that never move apart by where they are, so that none is
// drawn gliding from the last one's place.
func placeGeneration(at geom.Vec) uint8 { return uint8(int(at.X) + 17*int(at.Z) + 101*int(at.Y)) }

func (m *Match) body(p game.Player) game.Entity {
	s := &m.Players[p]
	v := s.Avatar.pose()
	v[playerTeam], v[playerFall] = float64(s.Team), s.Death.Fall.Radians()
	v[playerArmoured], v[playerShielded] = game.OneIf(s.Armour > 0), game.OneIf(s.Shield > 0)
	body := kinds.Entity(kindPlayer, s.Avatar.Spawns, v[:len(kinds[kindPlayer].Fields)]...)
	body.Age = game.AgeOf(s.Moved, m.Tick)
	return body
}

func (m *Match) status(p game.Player) game.Entity {
	s := &m.Players[p]
	radar, swept := m.radars(p)
	return kinds.Entity(kindStatus, 0, float64(s.Health), float64(s.Armour), float64(s.Team), game.OneIf(s.Shield > 0),
		float64(s.Blind)/float64(blindFade), float64(s.Streak), float64(s.Rewards), game.WholeSeconds(radar), game.OneIf(swept),
		float64(s.Death.Killer), float64(s.Death.Cause), float64(s.Death.KillerHealth), s.Death.Fall.Radians())
}

func (t *tally) entity() game.Entity {
	return kinds.Entity(kindTally, 0, float64(t.Shots), float64(t.Hits), float64(t.Kills), float64(t.Headshots), float64(t.Knifings),
		float64(t.Deaths), float64(t.Damage), float64(t.Rewards), float64(t.Wins), float64(t.BestStreak), float64(t.BestRange),
		float64(game.Tick(t.Ticks)/game.Second))
}

func (m *Match) showBelongings(dst []game.Entity, p game.Player) {
	s, who := &m.Players[p], float64(p)
	if g := &s.Sentry; g.Left > 0 {
		dst[slotSentries+p] = kinds.EntityAt(kindSentry, placeGeneration(g.Feet), g.Feet, g.Yaw.Radians(), g.Pitch.Radians(),
			float64(g.Shots), who, float64(s.Team), float64(g.Health)/sentryHealth, game.OneIf(g.Alert))
	}
	for i := range s.Grenades {
		if g := &s.Grenades[i]; g.Fuse > 0 {
			v := g.pose(m.side(p))
			dst[slotGrenades+grenadesEach*int(p)+i] = kinds.Entity(kindGrenade, 0, v[:len(kinds[kindGrenade].Fields)]...)
		}
	}
	if b := &s.Gunfire; b.Left > 0 {
		dst[slotGunfire+p] = kinds.EntityAt(kindBlip, 0, b.At, who, 0, float64(b.Left)/float64(gunfireTime), float64(b.Shots), float64(b.Gun))
	}
	if b := &s.Contact; b.Left > 0 {
		dst[slotContacts+p] = kinds.EntityAt(kindBlip, 0, b.At, who, 1, float64(b.Left)/float64(sweepEvery))
	}
	if k := &s.Strike; k.Left > 0 {
		dst[slotStrikes+p] = kinds.EntityAt(kindStrike, 0, k.At, who, float64(s.Team), game.OneIf(game.Tick(k.Left) <= shellingTime))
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
	case slot < slotTally:
		return often.If(slot-slotStatus == int(viewer))
	case slot < slotGunfire:
		return game.Priority(1).If(slot-slotTally == int(viewer))
	case slot < slotContacts:
		p := game.Player(slot - slotGunfire)
		return often.If(m.side(viewer).opposes(m.side(p)) && m.Players[p].Gunfire.At.Distance(m.Players[viewer].Avatar.eye()) < gunshotRange)
	default:
		radar, _ := m.radars(viewer)
		return often.If(radar > 0 && m.side(viewer).opposes(m.side(game.Player(slot-slotContacts))))
	}
}

// Reaches reports whether the viewer learns of an event. Only a burst has a position, and
// that is heard all over the map.
func (m *Match) Reaches(viewer game.Player, e *game.Event) bool {
	switch e.Kind {
	case kindHit, kindHurt, kindEarned:
		return e.Values[addressee] == int32(viewer)
	default:
		return true
	}
}
