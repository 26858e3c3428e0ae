package paintball

import "github.com/volley-game/volley/game"

// Self writes a present player's exact state.
func (m *Match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Avatar) }

// Show writes what exists into its slots.
func (m *Match) Show(dst []game.Entity) {
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; s.Present {
			m.showPlayer(dst, p, s)
		}
	}
	if m.hasLevels() {
		wanderers, hunters, targets := m.remaining()
		dst[slotLevel] = levelTable.Entity(0, levelRow{
			Number: m.Level.Number, Wanderers: wanderers, Hunters: hunters, Targets: targets, NextIn: game.WholeSeconds(m.Level.NextIn),
		})
	}
	if !m.Endless() || m.Clock() > 0 || m.Over() {
		dst[slotClock] = clockTable.Entity(0, clockRow{Seconds: m.Clock(), Over: m.Over()})
	}
	m.showPickups(dst)
	m.showNPCs(dst)
	for i := range m.Targets {
		if t := &m.Targets[i]; t.Floating {
			dst[slotTargets+i] = targetTable.Entity(t.Generation, targetRow{
				At: t.Home, Drifting: t.Drift != drift{}, SwayX: t.Drift.X, SwayZ: t.Drift.Z, Phase: t.Drift.Phase,
			})
		}
	}
}

func (m *Match) showPlayer(dst []game.Entity, p game.Player, s *playerState) {
	dst[p] = playerTable.Entity(s.Avatar.generation(), s.Avatar.row())
	dst[slotVitals+p] = vitalsTable.Entity(0, vitalsRow{
		Player: p, Health: s.Health, Mode: s.Mode, Bubble: s.Bubble > 0, Shield: s.Shield > 0, Fall: s.Fall,
	})
	dst[slotStatus+p] = statusTable.Entity(0, statusRow{
		Score: s.Score, LevelPoints: s.LevelPoints, Killer: s.Killer,
		ShieldSeconds: game.WholeSeconds(s.Shield), BubbleSeconds: game.WholeSeconds(s.Bubble),
	})
}

func (m *Match) showPickups(dst []game.Entity) {
	for i, at := range m.arena.packs {
		dst[slotPacks+i] = healthPackTable.Entity(0, healthPackRow{At: at, BackIn: game.WholeSeconds(m.PacksBackIn[i])})
	}
	for i := range m.Pickups {
		if p, secret := &m.Pickups[i], i < secretRooms; p.Waiting {
			dst[slotPerks+i] = perkTable.Entity(p.Generation, perkRow{
				At: p.At, Perk: p.Perk, Secret: secret, Fading: !secret && game.Tick(p.Timer) <= fadeTime,
			})
		}
	}
}

func (m *Match) showNPCs(dst []game.Entity) {
	for i := range m.Hunters {
		h := &m.Hunters[i]
		if n := &h.NPC; n.exists() {
			dst[slotHunters+i] = hunterTable.Entity(n.Generation, hunterRow{
				At: m.npcFeet(n), Yaw: n.Yaw, Pitch: h.ShotPitch, Stance: stanceOf(&n.Body, !n.standing()),
				Shots: h.Shots, ShotYaw: h.ShotYaw, Health: n.Health, Alert: n.standing() && h.Quarry != game.Nobody, Fall: n.Fall,
			})
		}
	}
	for i := range m.Wanderers {
		if n := &m.Wanderers[i].NPC; n.exists() {
			dst[slotWanderers+i] = wandererTable.Entity(n.Generation, wandererRow{
				At: m.npcFeet(n), Yaw: n.Yaw, Fall: n.Fall, Stance: stanceOf(&n.Body, !n.standing()),
			})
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
	case slot < slotLevel:
		return game.EverySnapshot.If(slot-slotStatus == int(viewer))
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
