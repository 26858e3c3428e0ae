package paintball

import "github.com/volley-game/volley/game"

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Avatar) }

// Entities writes every slot.
func (m *Match) Entities(dst []game.Entity) {
	clear(dst[:slots])
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; s.Present {
			m.showPlayer(dst, p, s)
		}
	}
	if m.hasLevels() {
		wanderers, hunters, targets := m.remaining()
		dst[slotLevel] = kinds.Entity(kindLevel, 0, float64(m.Level.Number),
			float64(wanderers), float64(hunters), float64(targets), game.WholeSeconds(m.Level.NextIn))
	}
	m.showPickups(dst)
	m.showNPCs(dst)
	for i := range m.Targets {
		if t := &m.Targets[i]; t.Floating {
			dst[slotTargets+i] = kinds.EntityAt(kindTarget, t.Generation, t.Home,
				game.OneIf(t.Drift != drift{}), float64(t.Drift.X), float64(t.Drift.Z), float64(t.Drift.Phase))
		}
	}
}

func (m *Match) showPlayer(dst []game.Entity, p game.Player, s *playerState) {
	pose := s.Avatar.pose()
	dst[p] = kinds.Entity(kindPlayer, s.Avatar.generation(), pose[:len(kinds[kindPlayer].Fields)]...)
	dst[p].Age = game.AgeOf(s.Moved, m.Tick)
	dst[slotVitals+p] = kinds.Entity(kindVitals, 0, float64(p), float64(s.Health), float64(s.Mode),
		game.OneIf(s.Bubble > 0), game.OneIf(s.Shield > 0), s.Fall.Radians())
	dst[slotStatus+p] = kinds.Entity(kindStatus, 0, float64(s.Score), game.WholeSeconds(s.Shield), game.WholeSeconds(s.Bubble), float64(s.Killer))
	dst[slotTally+p] = s.tallyEntity()
}

func (m *Match) showPickups(dst []game.Entity) {
	for i, at := range m.arena.packs {
		dst[slotPacks+i] = kinds.EntityAt(kindHealthPack, 0, at, game.WholeSeconds(m.PacksBackIn[i]))
	}
	for i := range m.Pickups {
		if p, secret := &m.Pickups[i], i < secretRooms; p.Waiting {
			dst[slotPerks+i] = kinds.EntityAt(kindPerk, p.Generation, p.At,
				float64(p.Perk), game.OneIf(secret), game.OneIf(!secret && game.Tick(p.Timer) <= fadeTime))
		}
	}
}

func (m *Match) showNPCs(dst []game.Entity) {
	for i := range m.Hunters {
		h := &m.Hunters[i]
		if n := &h.NPC; n.exists() {
			dst[slotHunters+i] = kinds.EntityAt(kindHunter, n.Generation, m.npcFeet(n), n.Yaw.Radians(), h.ShotPitch.Radians(),
				float64(stanceOf(&n.Body, !n.standing())), float64(h.Shots), h.ShotYaw.Radians(), float64(n.Health),
				game.OneIf(n.standing() && h.Quarry != game.Nobody), n.Fall.Radians())
		}
	}
	for i := range m.Wanderers {
		if n := &m.Wanderers[i].NPC; n.exists() {
			dst[slotWanderers+i] = kinds.EntityAt(kindWanderer, n.Generation, m.npcFeet(n),
				n.Yaw.Radians(), n.Fall.Radians(), float64(stanceOf(&n.Body, !n.standing())))
		}
	}
}

// Priority says how much the viewer needs the entity in a slot.
func (m *Match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot < slotVitals:
		return (2 * game.EverySnapshot).If(slot != int(viewer))
	case slot < slotStatus:
		return game.EverySnapshot
	case slot < slotTally:
		return game.EverySnapshot.If(slot-slotStatus == int(viewer))
	case slot < slotLevel:
		return game.Priority(1).If(slot-slotTally == int(viewer))
	case slot >= slotHunters && slot < slotTargets:
		return m.npcPriority(viewer, slot)
	default:
		return game.EverySnapshot
	}
}

// npcPriority thins out the updates of an NPC with its distance: it moves
// smoothly, and far away a small error does not show.
func (m *Match) npcPriority(viewer game.Player, slot int) game.Priority {
	const near, far = 12, 30
	if viewer == game.Nobody || !m.Players[viewer].Present {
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
