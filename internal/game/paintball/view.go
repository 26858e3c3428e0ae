package paintball

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
)

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Seats[p].Avatar) }

// Entities writes every slot.
func (m *Match) Entities(dst []game.Entity) {
	clear(dst[:slots])
	for p := range game.Player(maxPlayers) {
		if s := &m.Seats[p]; s.Present {
			m.showPlayer(dst, p, s)
		}
	}
	if m.hasLevels() {
		wanderers, hunters, targets := m.remaining()
		dst[slotLevel] = entity(kindLevel, 0, float64(m.Level.Number),
			float64(wanderers), float64(hunters), float64(targets), wholeSeconds(m.Level.NextIn))
	}
	m.showPickups(dst)
	m.showNPCs(dst)
	for i := range m.Targets {
		if t := &m.Targets[i]; t.Floating {
			dst[slotTargets+i] = entityAt(kindTarget, t.Generation, t.Home,
				game.OneIf(t.Drift != drift{}), float64(t.Drift.X), float64(t.Drift.Z), float64(t.Drift.Phase))
		}
	}
}

func (m *Match) showPlayer(dst []game.Entity, p game.Player, s *seat) {
	pose := s.Avatar.pose()
	dst[p] = entity(kindPlayer, s.Avatar.generation(), pose[:len(kinds[kindPlayer].Fields)]...)
	dst[p].Age = uint8(max(0, min(m.Tick-s.Moved, game.MaxLateness)))
	dst[slotVitals+p] = entity(kindVitals, 0, float64(p), float64(s.Health), float64(s.Mode),
		game.OneIf(s.Bubble > 0), game.OneIf(s.Shield > 0), s.Fall.Radians())
	dst[slotStatus+p] = entity(kindStatus, 0, float64(s.Score), wholeSeconds(s.Shield), wholeSeconds(s.Bubble), float64(s.Killer))
	dst[slotTally+p] = s.tallyEntity()
}

func (m *Match) showPickups(dst []game.Entity) {
	for i, at := range m.arena.packs {
		dst[slotPacks+i] = entityAt(kindHealthPack, 0, at, wholeSeconds(m.PacksBackIn[i]))
	}
	for i := range m.Pickups {
		if p, secret := &m.Pickups[i], i < secretRooms; p.Waiting {
			dst[slotPerks+i] = entityAt(kindPerk, p.Generation, p.At,
				float64(p.Perk), game.OneIf(secret), game.OneIf(!secret && game.Tick(p.Timer) <= fadeTime))
		}
	}
}

func (m *Match) showNPCs(dst []game.Entity) {
	for i := range m.Hunters {
		h := &m.Hunters[i]
		if n := &h.NPC; n.exists() {
			dst[slotHunters+i] = entityAt(kindHunter, n.Generation, m.npcFeet(n), n.Yaw.Radians(), h.ShotPitch.Radians(),
				float64(stanceOf(&n.Body, !n.standing())), float64(h.Shots), h.ShotYaw.Radians(), float64(n.Health),
				game.OneIf(n.standing() && h.Quarry != game.Nobody), n.Fall.Radians())
		}
	}
	for i := range m.Wanderers {
		if n := &m.Wanderers[i].NPC; n.exists() {
			dst[slotWanderers+i] = entityAt(kindWanderer, n.Generation, m.npcFeet(n),
				n.Yaw.Radians(), n.Fall.Radians(), float64(stanceOf(&n.Body, !n.standing())))
		}
	}
}

func entity(kind game.Kind, generation uint8, values ...float64) game.Entity {
	return game.Entity{Kind: kind, Generation: generation, Values: kinds[kind].Pack(values...)}
}

// entityAt is an entity whose layout begins with a point.
func entityAt(kind game.Kind, generation uint8, at geom.Vec, rest ...float64) game.Entity {
	values := row(at, rest...)
	return entity(kind, generation, values[:len(kinds[kind].Fields)]...)
}

// wholeSeconds rounds a timer up, so that it changes on the wire once a second.
func wholeSeconds(ticks uint16) float64 {
	return float64((game.Tick(ticks) + game.Second - 1) / game.Second)
}

// Priority says how much the viewer needs the entity in a slot.
func (m *Match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot < slotVitals:
		return priorityIf(slot != int(viewer), 2*game.EverySnapshot)
	case slot < slotStatus:
		return game.EverySnapshot
	case slot < slotTally:
		return priorityIf(slot-slotStatus == int(viewer), game.EverySnapshot)
	case slot < slotLevel:
		return priorityIf(slot-slotTally == int(viewer), 1)
	case slot >= slotHunters && slot < slotTargets:
		return m.npcPriority(viewer, slot)
	default:
		return game.EverySnapshot
	}
}

func priorityIf(shown bool, priority game.Priority) game.Priority {
	if shown {
		return priority
	}
	return game.Hidden
}

// npcPriority thins out the updates of an NPC with its distance: it moves
// smoothly, and far away a small error does not show.
func (m *Match) npcPriority(viewer game.Player, slot int) game.Priority {
	const near, far = 12, 30
	if viewer == game.Nobody || !m.Seats[viewer].Present {
		return game.EverySnapshot / 2
	}
	n, _ := m.npcIn(slot)
	switch distance := m.npcFeet(n).Distance(m.playerFeet(viewer)); {
	case distance < near:
		return game.EverySnapshot
	case distance < far:
		return game.EverySnapshot / 2
	default:
		return game.EverySnapshot / 3
	}
}
