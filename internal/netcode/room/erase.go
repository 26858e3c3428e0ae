package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// erasedName stands for that of a deleted pupil whose kick still holds.
const erasedName = "Deleted"

// Erased counts the erasures that the room has obeyed.
func (r *Room) Erased() int { return r.marks.erased }

// Erase forgets the pupils whom the owner has deleted, unless it has already. Any who are here are sent out,
// but for the owner and teachers. They may come back, as newcomers.
func (r *Room) Erase(erasures wire.Erasures) {
	book := &r.marks
	if erasures.Count <= book.erased {
		return
	}
	r.unpack()
	var erased []wire.Person
	for who, token := range r.everyone() {
		pupil := r.PupilIDOf(who.ID)
		if pupil == 0 {
			pupil = firstPupilID(token)
		}
		if erasures.Erases(pupil, book.erased) {
			erased = append(erased, who)
		}
	}
	for _, who := range erased {
		r.erase(who)
	}
	everybody := slices.Contains(erasures.Since(book.erased), wire.Everybody)
	if everybody {
		r.evening.Past = nil
	}
	r.pruneResult(everybody)
	r.dropRecording()
	if c := r.class; c != nil {
		// A part of a list that was accepted cannot be refused.
		_ = r.keepClassList(slices.DeleteFunc(slices.Clone(c.Names), func(name string) bool {
			return everybody || slices.ContainsFunc(erased, func(who wire.Person) bool { return looksOf(who.Name).like(looksOf(name)) })
		}))
		c.changed = true
	}
	clear(book.named)
	book.erased, r.urgent, r.news.table = erasures.Count, true, true
}

func (r *Room) erase(who wire.Person) {
	r.marks.pupils = slices.DeleteFunc(r.marks.pupils, func(p wire.MarkedMember) bool { return p.ID == who.ID })
	s := r.seatOf(who.ID)
	if s != nil && (s.owner || r.teaches(s)) {
		return
	}
	if s != nil {
		s.member = false
		r.dismiss(s, wire.CloseKicked, wire.Left)
	}
	r.absentees = slices.DeleteFunc(r.absentees, func(a absentee) bool { return a.ID == who.ID })
	for i := range r.kicked {
		if r.kicked[i].ID == who.ID {
			r.kicked[i].Name = erasedName
		}
	}
	r.backlog = slices.DeleteFunc(r.backlog, func(kept keptLine) bool { return kept.line.ID == who.ID })
	for i := range r.evening.Past {
		best := &r.evening.Past[i].Best
		*best = slices.DeleteFunc(*best, func(m wire.Medallist) bool { return m.Name == shorten(who.Name) })
	}
	r.dropLeaver(who.ID)
	r.dropLines(func(id SeatID) bool { return id == who.ID })
}

// pruneResult drops the lines that no erasure finds, such as that of a pupil who has since been merged into another.
// A result that has changed is reported again, which would store their names anew.
func (r *Room) pruneResult(everybody bool) {
	known := map[SeatID]bool{}
	for who := range r.everyone() {
		known[who.ID] = true
	}
	r.dropLines(func(id SeatID) bool { return everybody || !known[id] })
}

// dropLines takes some people out of the last result and its awards.
func (r *Room) dropLines(gone func(SeatID) bool) {
	theirs := func(l game.ResultLine) bool { return !l.Bot && gone(SeatID(l.ID)) }
	if r.result != nil && slices.ContainsFunc(r.result.Lines, theirs) {
		without := *r.result
		without.Lines = slices.DeleteFunc(slices.Clone(without.Lines), theirs)
		r.awards = slices.DeleteFunc(r.awards, func(a wire.Award) bool { return gone(a.Winner.ID) })
		r.result, r.news.result = &without, true
	}
}
