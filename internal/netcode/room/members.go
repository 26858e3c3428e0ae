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
func (s *seat) person() wire.Person { return wire.Person{ID: s.id, Name: shorten(s.name)} }

// remember keeps a member whose seat is going.
func (r *Room) remember(s *seat) {
	if s.member {
		r.addAbsentee(wire.SavedMember{Person: s.person(), Token: s.hash.Fingerprint(), Helper: s.helper, Record: s.record})
	}
}

// enrol makes a member of someone who is outside, whose name may have been taken meanwhile.
func (r *Room) enrol(who wire.Person, token wire.Fingerprint) {
	who.Name = shorten(r.uniqueName(nil, who.Name))
	r.addAbsentee(wire.SavedMember{Person: who, Token: token})
}

// addAbsentee makes space by forgetting whoever has been gone longest, unless they are a helper.
func (r *Room) addAbsentee(m wire.SavedMember) {
	if len(r.absentees) >= wire.MaxAbsentees {
		oldest := max(0, slices.IndexFunc(r.absentees, func(a absentee) bool { return !a.Helper }))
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
	if whole := clean(offeredName, wire.MaxName); shorten(whole) == m.Name {
		m.Name = whole
	}
	s := r.addSeat(m.ID, m.Name)
	s.member, s.helper, s.record = true, m.Helper, m.Record
	return s
}
