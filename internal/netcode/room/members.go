package room

import (
	"slices"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// absentee is a member of the room who has no seat. A lock does not keep them out, and their
// ID and name are kept for them.
type absentee struct {
	wire.SavedMember
	looks nameLooks
}

// person is a seat as lists and checkpoints name it once it has gone.
func (r *Room) person(s *seat) wire.Person { return wire.Person{ID: s.id, Name: r.keptName(s.name)} }

// remember keeps a member whose seat is going.
func (r *Room) remember(s *seat) {
	// A pupil who has never been settled as anybody leaves no row behind.
	if s.member && (r.class == nil || !r.unnamed(s) || s.pupil.Played) {
		r.addAbsentee(wire.SavedMember{Person: r.person(s), Token: s.hash.Fingerprint(), Helper: s.helper, Record: s.record, Pupil: s.pupil})
	}
}

// enrol makes a member of someone who is outside, whose name may have been taken meanwhile.
func (r *Room) enrol(m wire.SavedMember) {
	m.Name = r.keptName(r.uniqueName(nil, m.Name))
	if r.class != nil {
		m.Pupil.Level = r.class.Level
	}
	r.addAbsentee(m)
}

// addAbsentee makes space by forgetting whoever has been gone longest, unless they are a helper. Of the
// older half, those who have never won a point go first, so that passers-by do not empty the all-time table.
func (r *Room) addAbsentee(m wire.SavedMember) {
	if len(r.absentees) >= wire.MaxAbsentees {
		oldest := slices.IndexFunc(r.absentees[:wire.MaxAbsentees/2], func(a absentee) bool { return !a.Helper && a.Record == wire.Record{} })
		if oldest < 0 {
			oldest = max(0, slices.IndexFunc(r.absentees, func(a absentee) bool { return !a.Helper }))
		}
		r.absentees = slices.Delete(r.absentees, oldest, oldest+1)
	}
	r.absentees = append(r.absentees, absentee{m, looksOf(m.Name)})
}

// absenteeOf is the index of the absentee who has a token, or -1.
func (r *Room) absenteeOf(token wire.Fingerprint) int {
	return slices.IndexFunc(r.absentees, func(a absentee) bool { return a.Token == token })
}

// seatAbsentee gives a member a seat again, as who they were.
func (r *Room) seatAbsentee(i int, offeredName string) *seat {
	m := r.absentees[i]
	r.absentees = slices.Delete(r.absentees, i, i+1)
	// Only the start of a very long name is kept, and its owner brings the rest.
	if whole := clean(offeredName, wire.MaxName); r.keptName(whole) == m.Name {
		m.Name = whole
	}
	s := r.addSeat(m.ID, m.Name)
	s.member, s.helper, s.record, s.pupil = true, m.Helper, m.Record, m.Pupil
	return s
}
