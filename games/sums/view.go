package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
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
		if s.Joined {
			dst[m.slots.report(p)] = reportTable.Entity(0, s.report())
		}
		if s.Present {
			dst[p], dst[m.slots.status(p)] = s.personAndStatus()
		}
	}
	dst[m.slots.round()] = roundTable.Entity(0, roundRow{Over: m.Over(), Seconds: game.WholeSeconds(m.TimeLeft), Number: m.Round + 1})
	dst[m.slots.crowd()] = crowdTable.Entity(0, crowdRow{Row: m.Crowd})
}

func (s *playerState) personAndStatus() (body, status game.Entity) {
	row := s.Person.row()
	row.Joy = s.Joy
	for place, p := range s.Sheet.Problems {
		row.Problem[place] = p.packed()
	}
	return personTable.Entity(s.Person.Life, row), statusTable.Entity(s.Person.Life, statusRow{vitals: row.vitals, Score: s.Score})
}

// Nearby adds the slots that a viewer may need.
func (m *match) Nearby(viewer game.Player, near game.SlotSet) {
	// The index is as old as the tick, in which a burst of inputs can carry someone far.
	m.index.addNear(m.eye(viewer), sightRange+sightSlack+cellSize, near)
	near.AddRange(m.slots.round(), m.slots.count())
	if viewer != game.Nobody {
		near.Add(m.slots.status(viewer))
		near.Add(m.slots.report(viewer))
	}
	if m.readsReports(viewer) {
		near.AddRange(m.slots.report(0), m.slots.round())
	}
}

// Priority says how much a viewer needs a slot.
func (m *match) Priority(viewer game.Player, slot int) game.Priority {
	switch {
	case slot < len(m.Players):
		return m.interest(viewer, &m.Players[slot]).If(slot != int(viewer))
	case slot < m.slots.report(0):
		return (2 * game.EverySnapshot).If(slot == m.slots.status(viewer))
	case slot < m.slots.round():
		return seldom.If(slot == m.slots.report(viewer) || m.readsReports(viewer))
	case slot == m.slots.round():
		return game.EverySnapshot
	default:
		return seldom
	}
}

// interest puts those who can hit the viewer first, should a packet be full. All who are
// in view earn a place in every snapshot, so none of them waits long.
func (m *match) interest(viewer game.Player, s *playerState) game.Priority {
	gap := s.feet().Sub(m.eye(viewer))
	switch distance := max(math.Abs(gap.X), math.Abs(gap.Z)); {
	case s.Person.Out && s.Person.Wait == 0 && !m.Over():
		return game.Hidden
	case distance <= shotRange:
		return game.EverySnapshot * 3 / 2
	case distance <= sightRange:
		return game.EverySnapshot
	default:
		return (game.EverySnapshot / 2).If(distance <= sightRange+sightSlack)
	}
}

// eye is the middle of a viewer's screen. Watchers look at the plaza.
func (m *match) eye(viewer game.Player) geom.Vec {
	if viewer == game.Nobody {
		return geom.Vec{}
	}
	return m.Players[viewer].feet()
}

func (m *match) readsReports(viewer game.Player) bool {
	return m.Over() || viewer != game.Nobody && m.Players[viewer].Person.Out
}
