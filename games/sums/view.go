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
func (m *match) Self(p game.Player, dst []int32) { personTable.Pack(dst, &m.players[p].Person) }

// Entities writes every slot.
func (m *match) Entities(dst []game.Entity) {
	clear(dst)
	for p := range game.Player(len(m.players)) {
		s := &m.players[p]
		if s.Presence.Joined {
			dst[m.slots.report(p)] = s.report()
		}
		if s.Presence.Present {
			dst[p], dst[m.slots.status(p)] = s.personAndStatus()
			dst[p].Age = game.AgeOf(s.Moved, m.Tick)
		}
	}
	dst[m.slots.round()] = kinds.Entity(kindRound, 0, game.OneIf(m.Round.Over), game.WholeSeconds(m.Round.Left), float64(m.Round.Number))
	crowd := &dst[m.slots.crowd()]
	crowd.Kind = kindCrowd
	for i, row := range m.Crowd {
		crowd.Values[i] = int32(row)
	}
}

func (s *playerState) personAndStatus() (body, status game.Entity) {
	pose, problems := s.Person.pose(), &s.Sheet.Problems
	pose[personJoy] = float64(s.Joy)
	for place, p := range problems {
		pose[personJoy+1+place] = p.packed()
	}
	end := personJoy + len(plightFields)
	pose[end] = float64(s.Tally.Score)
	return kinds.Entity(kindPerson, s.Person.Life, pose[:end]...), kinds.Entity(kindStatus, s.Person.Life, pose[personJoy:end+1]...)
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
	case slot < len(m.players):
		return m.interest(viewer, &m.players[slot]).If(slot != int(viewer))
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
	case s.Person.Out && s.Person.Wait == 0 && !m.Round.Over:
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
	return m.players[viewer].feet()
}

func (m *match) readsReports(viewer game.Player) bool {
	return m.Round.Over || viewer != game.Nobody && m.players[viewer].Person.Out
}

// Reaches tells a shooter how their shot was judged, and both sides of joy that moves.
func (*match) Reaches(viewer game.Player, e *game.Event) bool {
	return e.Values[0] == int32(viewer) || e.Kind != kindJudged && e.Values[1] == int32(viewer)
}
