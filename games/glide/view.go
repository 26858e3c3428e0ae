package glide

import "github.com/volley-game/volley/game"

// seldom is for what changes only now and then. The first news of a change still goes at
// once; this spaces the repeats that wait for an acknowledgement.
const seldom = game.EverySnapshot / 4

// Self writes a player's exact state.
func (m *match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Craft) }

// Show writes what exists into its slots.
func (m *match) Show(dst []game.Entity) {
	aloft := 0
	for p := range m.Players {
		aloft += int(game.OneIf(m.Players[p].aloft()))
	}
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; s.Present {
			dst[p], dst[slotStatuses+p] = m.craftAndStatus(p, aloft-int(game.OneIf(s.aloft())))
			s.showPieces(dst[slotPieces+int(p)*trailPieces:])
		}
	}
	if !m.Endless() || m.Clock() > 0 || m.Over() {
		dst[slotClock] = clockTable.Entity(0, clockRow{Seconds: m.Clock(), Over: m.Over(), Banking: !m.Endless()})
	}
	for n := range coreStrings {
		var row coreStringRow
		for i, regrowIn := range m.RegrowIn[n*stringCores:][:stringCores] {
			row.Taken |= uint8(min(regrowIn, 1)) << i
		}
		dst[slotStrings+n] = coreStringTable.Entity(0, row)
	}
	for n := range m.Loose {
		if c := &m.Loose[n]; c.Left > 0 {
			dst[slotLoose+n] = looseTable.Entity(c.Generation, looseRow{At: c.At, Worth: c.Worth})
		}
	}
}

func (m *match) craftAndStatus(p game.Player, rivals int) (body, status game.Entity) {
	s := &m.Players[p]
	row := s.Craft.row()
	row.trailStatus = trailStatus{Reach: float64(s.Reach), Guarded: s.Guard > 0, Medal: m.medal(p)}
	body = craftTable.Entity(s.Craft.Launches, row)
	status = statusTable.Entity(s.Craft.Launches, statusRow{
		trailStatus: row.trailStatus, Energy: s.Energy, Rank: m.rank(p), Rivals: rivals, Score: s.Score,
	})
	return body, status
}

// showPieces writes those that hold a part of the trail, in the order of the ring.
func (s *playerState) showPieces(dst []game.Entity) {
	tip := s.Moved - game.Tick(s.Reach) - game.MaxRewind
	for n := range s.Trail {
		p := &s.Trail[n]
		if p.first()+pieceKnots*knotEvery <= tip || p.Knots == [pieceKnots]knot{} {
			continue
		}
		row := pieceRow{Number: uint16(p.Number)}
		for i, k := range p.Knots {
			row.At[i] = k.point()
		}
		dst[n] = pieceTable.Entity(s.Craft.Launches, row)
	}
}

// Priority says how much a viewer needs a slot.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot >= slotPieces:
		owner := (slot - slotPieces) / trailPieces
		return seldom.If(m.lacks(viewer, game.Player(owner), &m.Players[owner].Trail[(slot-slotPieces)%trailPieces]))
	case slot >= slotClock:
		return seldom
	case slot >= slotStatuses:
		return game.EverySnapshot.If(slot-slotStatuses == int(viewer))
	case viewer == game.Nobody:
		return (game.EverySnapshot / 2).If(m.Players[slot].aloft())
	default:
		return m.sights[viewer].priority[slot].If(slot != int(viewer) && m.Players[slot].aloft())
	}
}
