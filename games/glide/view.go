package glide

import "github.com/volley-game/volley/game"

// seldom is for what changes only now and then. The first news of a change still goes at
// once; this spaces the repeats that wait for an acknowledgement.
const seldom = game.EverySnapshot / 4

// Self writes a player's exact state.
func (m *match) Self(p game.Player, dst []int32) { craftTable.Pack(dst, &m.Players[p].Craft) }

// Entities writes every slot.
func (m *match) Entities(dst []game.Entity) {
	clear(dst)
	aloft := 0
	for p := range m.Players {
		aloft += int(game.OneIf(m.Players[p].aloft()))
	}
	for p := range game.Player(maxPlayers) {
		if s := &m.Players[p]; s.Presence.Present {
			dst[p], dst[slotStatuses+p] = m.craftAndStatus(p, aloft-int(game.OneIf(s.aloft())))
			s.showPieces(dst[slotPieces+int(p)*trailPieces:])
		}
	}
	for n := range coreStrings {
		dst[slotStrings+n].Kind = kindString
		for i, regrowIn := range m.RegrowIn[n*stringCores:][:stringCores] {
			dst[slotStrings+n].Values[0] |= int32(min(regrowIn, 1)) << i
		}
	}
	for n := range m.Loose {
		if c := &m.Loose[n]; c.Left > 0 {
			dst[slotLoose+n] = kinds.EntityAt(kindLoose, c.Generation, c.At, float64(c.Worth))
		}
	}
}

func (m *match) craftAndStatus(p game.Player, rivals int) (body, status game.Entity) {
	s := &m.Players[p]
	t, reach, guarded, medal := &s.Tally, float64(s.Reach), game.OneIf(s.Guard > 0), float64(m.medal(p))
	pose := s.Craft.pose()
	body = kinds.Entity(kindCraft, s.Craft.Launches, append(pose[:craftReach], reach, guarded, medal)...)
	status = kinds.Entity(kindStatus, s.Craft.Launches, reach, guarded, medal, float64(s.Energy), float64(m.rank(p)), float64(rivals),
		float64(t.Cores), float64(t.Clips), float64(t.Clipped), float64(t.Crashes), float64(t.BestEnergy))
	body.Age = game.AgeOf(s.Moved, m.Tick)
	return body, status
}

// showPieces writes those that hold a part of the trail, in the order of the ring.
func (s *playerState) showPieces(dst []game.Entity) {
	tip := s.Moved - game.Tick(s.Reach) - game.MaxRewind
	for n := range s.Trail {
		p, e := &s.Trail[n], &dst[n]
		if p.first()+pieceKnots*knotEvery <= tip || p.Knots == [pieceKnots]knot{} {
			continue
		}
		e.Kind, e.Generation, e.Values[0] = kindPiece, s.Craft.Launches, int32(p.Number&(1<<pieceNumberBits-1))
		for i, k := range p.Knots {
			e.Values[1+3*i], e.Values[2+3*i], e.Values[3+3*i] = int32(k.X), int32(k.Y), int32(k.Z)
		}
	}
}

// Priority says how much a viewer needs a slot.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot >= slotPieces:
		owner := (slot - slotPieces) / trailPieces
		return seldom.If(m.lacks(viewer, game.Player(owner), &m.Players[owner].Trail[(slot-slotPieces)%trailPieces]))
	case slot >= slotStrings:
		return seldom
	case slot >= slotStatuses:
		return game.EverySnapshot.If(slot-slotStatuses == int(viewer))
	case viewer == game.Nobody:
		return (game.EverySnapshot / 2).If(m.Players[slot].aloft())
	default:
		return m.sights[viewer].priority[slot].If(slot != int(viewer) && m.Players[slot].aloft())
	}
}

// Reaches tells everyone of every clip and crash.
func (*match) Reaches(game.Player, *game.Event) bool { return true }
