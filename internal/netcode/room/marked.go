package room

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// PupilIDOf is who a member is in the room's marks, or 0 if they have none.
func (r *Room) PupilIDOf(id SeatID) wire.PupilID {
	for _, p := range r.marks.pupils {
		if p.ID == id {
			return p.Pupil
		}
	}
	return 0
}

// firstPupilID follows from a token, so a host whose checkpoint is older than a pupil gives them the same one again.
func firstPupilID(token wire.Fingerprint) wire.PupilID {
	return wire.PupilID(binary.BigEndian.Uint64(token[4:]))
}

// freePupilID is the ID for a seat that has none. Its token's last holder may have taken the first to another device.
func (r *Room) freePupilID(s *seat) wire.PupilID {
	pupil := firstPupilID(s.hash.Fingerprint())
	for pupil == 0 || slices.ContainsFunc(r.marks.pupils, func(p wire.MarkedMember) bool { return p.Pupil == pupil }) {
		pupil++
	}
	return pupil
}

// enrolPupil returns a seat's pupil ID. From then on that stays with the member, whatever device they move to.
func (r *Room) enrolPupil(s *seat) wire.PupilID {
	book := &r.marks
	if pupil := r.PupilIDOf(s.id); pupil != 0 {
		return pupil
	}
	known := map[SeatID]bool{}
	for who := range r.everyone() {
		known[who.ID] = true
	}
	book.pupils = slices.DeleteFunc(book.pupils, func(p wire.MarkedMember) bool {
		if !known[p.ID] {
			delete(book.named, p.Pupil)
		}
		return !known[p.ID]
	})
	if len(book.pupils) == wire.MaxMarked {
		book.pupils = slices.Delete(book.pupils, 0, 1)
	}
	pupil := r.freePupilID(s)
	book.pupils, r.urgent = append(book.pupils, wire.MarkedMember{ID: s.id, Pupil: pupil}), true
	if s.peer != nil {
		r.sendPass(s.peer)
	}
	return pupil
}

// everyone yields all the people whom the room knows, with their tokens.
func (r *Room) everyone() iter.Seq2[wire.Person, wire.Fingerprint] {
	return func(yield func(wire.Person, wire.Fingerprint) bool) {
		for _, s := range r.seats {
			if !s.bot && !yield(wire.Person{ID: s.id, Name: s.name}, s.hash.Fingerprint()) {
				return
			}
		}
		for i := range r.absentees {
			if a := &r.absentees[i]; !yield(a.Person, a.Token) {
				return
			}
		}
		for _, k := range r.kicked {
			if !yield(k.Person, k.Token) {
				return
			}
		}
	}
}

func (r *Room) sendPass(p *Peer) {
	if pupil := r.PupilIDOf(p.seat.id); pupil != 0 && r.marks.key != "" {
		r.tell(&wire.Pass{Text: r.marks.key.Pass(pupil)}, p)
	}
}

// unstoredNames is some of the pupils' names that this host has not had stored.
func (r *Room) unstoredNames() (names []wire.PupilName) {
	if r.marks.key == "" || len(r.marks.pupils) == 0 {
		return nil
	}
	for who := range r.everyone() {
		// The name of someone with no seat may have been shortened, and must not replace the whole.
		if r.class == nil && len(who.Name) >= maxKeptName-utf8.UTFMax && r.seatOf(who.ID) == nil {
			continue
		}
		var first wire.PupilID
		for _, p := range r.marks.pupils {
			if p.ID != who.ID {
				continue
			}
			if name := (wire.PupilName{Pupil: p.Pupil, Name: who.Name, SameAs: first}); r.marks.named[p.Pupil] != name {
				names = append(names, name)
			}
			first = cmp.Or(first, p.Pupil)
		}
	}
	return names[:min(len(names), wire.MaxBatchNames)]
}

// mergePupilIDs counts the stored marks of one member as another's.
func (r *Room) mergePupilIDs(from, into SeatID) {
	book := &r.marks
	for _, p := range slices.Clone(book.pupils) {
		if p.ID == from {
			book.pupils = append(slices.DeleteFunc(book.pupils, func(q wire.MarkedMember) bool { return q == p }), wire.MarkedMember{ID: into, Pupil: p.Pupil})
		}
	}
	r.urgent = true
}
