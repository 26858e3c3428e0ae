package sums

import (
	"math"

	"github.com/volley-game/volley/game"
)

const snapshotEvery = 2

// A page shows at most sightRange metres each way. People are sent from sightSlack
// farther, so that they are known before they walk into view.
const (
	sightRange = 22
	sightSlack = 3
)

// seldom is for what changes only now and then. The first news of a change still goes at
// once; this spaces the repeats that wait for an acknowledgement.
const seldom = game.EverySnapshot / 12

// Self writes a player's exact state.
func (m *match) Self(p game.Player, dst []int32) { avatarTable.Pack(dst, &m.Players[p].Person) }

// Show writes what exists into its slots.
func (m *match) Show(dst []game.Entity) {
	for p := range game.Player(len(m.Players)) {
		s := &m.Players[p]
		if s.Present {
			dst[p], dst[m.slots.status(p)] = s.personAndStatus()
		}
	}
	dst[m.slots.round()] = roundTable.Entity(0, roundRow{
		Practice: m.Phase < game.Playing, Over: m.Over(), Seconds: game.WholeSeconds(m.TimeLeft), Number: m.Round + 1,
	})
	dst[m.slots.crowd()] = crowdTable.Entity(0, crowdRow{Row: m.Crowd})
}

func (s *playerState) personAndStatus() (body, status game.Entity) {
	row := s.Person.row()
	row.Joy = s.Joy
	own := statusRow{Joy: s.Joy, Score: s.Score, Answered: s.Marks.Right + s.Marks.Wrong}
	return personTable.Entity(s.Person.Life, row), statusTable.Entity(s.Person.Life, own)
}

// Nearby adds the slots that a viewer may need. A watcher is shown the whole town.
func (m *match) Nearby(viewer game.Player, near game.SlotSet) {
	near.AddRange(m.slots.round(), m.slots.count())
	if viewer == game.Nobody {
		near.AddRange(0, len(m.Players))
		return
	}
	// The index is as old as the tick, in which a burst of inputs can carry someone far.
	m.index.addNear(m.Players[viewer].feet(), sightRange+sightSlack+cellSize, near)
	near.Add(m.slots.status(viewer))
}

// Priority says how much a viewer needs a slot.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot < len(m.Players):
		return m.interest(viewer, &m.Players[slot]).If(slot != int(viewer))
	case slot < m.slots.round():
		return (2 * game.EverySnapshot).If(slot == m.slots.status(viewer))
	case slot == m.slots.round():
		return game.EverySnapshot
	default:
		return seldom
	}
}

// interest puts those who can hit the viewer first, should a packet be full. All who are
// in view earn a place in every snapshot, so none of them waits long.
func (m *match) interest(viewer game.Player, s *playerState) game.Priority {
	if s.Person.mayReturn() && !m.Over() {
		return game.Hidden
	}
	if viewer == game.Nobody {
		return game.EverySnapshot
	}
	gap := s.feet().Sub(m.Players[viewer].feet())
	switch distance := max(math.Abs(gap.X), math.Abs(gap.Z)); {
	case distance <= shotRange:
		return game.EverySnapshot * 3 / 2
	case distance <= sightRange:
		return game.EverySnapshot
	default:
		return (game.EverySnapshot / 2).If(distance <= sightRange+sightSlack)
	}
}
