package room

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strconv"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var errNoPupil = errors.New("that pupil is no longer in the class")

// pupil is a member of a class who does not teach it. It is valid until the seats or the absentees change.
type pupil struct {
	wire.Person
	*wire.PupilRecord
	looks nameLooks
	// One of seat and absentee is nil.
	seat     *seat
	absentee *absentee
}

func (p pupil) connected() bool { return p.seat != nil && p.seat.peer != nil }

func (r *Room) pupils() iter.Seq[pupil] {
	return func(yield func(pupil) bool) {
		for _, s := range r.seats {
			if r.isPupil(s) && !yield(pupil{Person: wire.Person{ID: s.id, Name: s.name}, PupilRecord: &s.pupil, looks: s.looks, seat: s}) {
				return
			}
		}
		for i := range r.absentees {
			if a := &r.absentees[i]; !a.Helper && !yield(pupil{Person: a.Person, PupilRecord: &a.Pupil, looks: a.looks, absentee: a}) {
				return
			}
		}
	}
}

func (r *Room) findPupil(wanted func(pupil) bool) (pupil, bool) {
	for p := range r.pupils() {
		if wanted(p) {
			return p, true
		}
	}
	return pupil{}, false
}

func (r *Room) pupilOf(id SeatID) (pupil, bool) {
	return r.findPupil(func(p pupil) bool { return p.ID == id })
}

func (r *Room) pupilNamed(name string) (pupil, bool) {
	looks := looksOf(name)
	return r.findPupil(func(p pupil) bool { return p.looks.like(looks) })
}

// claim asks the teachers to let a pupil be another, whose device has died. An empty name takes that back.
func (r *Room) claim(s *seat, name string) error {
	if !r.isPupil(s) {
		return errNoClass
	}
	other, ok := r.pupilNamed(name)
	switch {
	case name == "":
		s.pupil.Claim = 0
	case !ok || other.ID == s.id:
		return errNoPupil
	case !s.renames.Take(renameRate, r.now):
		return errRenamingFast
	default:
		s.pupil.Claim = other.ID
	}
	r.class.changed = true
	return nil
}

// claimed is the pupil whom a seat asks to be, unless they have gone since.
func (r *Room) claimed(s *seat) (pupil, bool) {
	if s.pupil.Claim == 0 {
		return pupil{}, false
	}
	return r.pupilOf(s.pupil.Claim)
}

// answerClaim merges a pupil into the one whose ID is in the text or, with no text, turns their claim down.
func (r *Room) answerClaim(id SeatID, text string) error {
	from, ok := r.pupilOf(id)
	if !ok {
		return errNoPupil
	}
	if text == "" {
		if from.Claim = 0; from.connected() {
			r.tell(&wire.Refused{Text: "your teacher says that you are not that pupil"}, from.seat.peer)
		}
		return nil
	}
	keptID, err := strconv.ParseUint(text, 10, 32)
	into, ok := r.pupilOf(SeatID(keptID))
	if err != nil || !ok || into.ID == from.ID {
		return errNoPupil
	}
	r.merge(from, into)
	return nil
}

// merge makes one pupil of two. The ID, name, level and place are into's, since marks hang on the
// ID. The device is from's, unless only into is there.
func (r *Room) merge(from, into pupil) {
	r.mergeMarks(from.ID, into.ID)
	switch {
	case from.seat != nil && (from.connected() || !into.connected()):
		r.moveDevice(from.seat, into)
	case from.absentee != nil && into.absentee != nil:
		into.absentee.Token = from.absentee.Token
	}
	if s := from.seat; s != nil {
		s.member = false
		r.removeSeat(s)
	}
	r.absentees = slices.DeleteFunc(r.absentees, func(a absentee) bool { return a.ID == from.ID })
	r.dropLeaver(from.ID)
	r.fillPlaces()
}

// moveDevice gives a seat's token and connection to another pupil, whose former device loses its seat.
func (r *Room) moveDevice(from *seat, into pupil) {
	s := into.seat
	if s == nil {
		s = r.seatAbsentee(r.absenteeOf(into.absentee.Token), "")
	} else if s.peer != nil {
		r.hangUp(s.peer, wire.CloseReplaced)
	}
	s.hash, s.browser, s.arrived, s.migration = from.hash, from.browser, true, nil
	s.awayAt, s.activeAt, s.pupil.Claim = from.awayAt, r.now, 0
	if p := from.peer; p != nil {
		from.peer, s.peer, p.seat = nil, p, s
		r.beginFeed(p)
	}
}

// mergeMarks counts one pupil's answers as another's.
func (r *Room) mergeMarks(from, into SeatID) {
	r.mergePupilIDs(from, into)
	summaries := r.round.summaries
	if moved, ok := summaries[from]; ok {
		moved.right += summaries[into].right
		moved.wrong += summaries[into].wrong
		moved.counted = cmp.Or(summaries[into].counted, moved.counted)
		summaries[into] = moved
		delete(summaries, from)
	}
}

// removeAbsentPupil is a kick for a pupil who has no seat.
func (r *Room) removeAbsentPupil(id SeatID) error {
	p, ok := r.pupilOf(id)
	if !ok {
		return errNoPupil
	}
	r.bar(wire.SavedKick{Person: p.Person, Token: p.absentee.Token})
	r.absentees = slices.DeleteFunc(r.absentees, func(a absentee) bool { return a.ID == id })
	r.class.changed = true
	return nil
}

// takesPlace reports whether a seat is to have a place in the match. A pupil waits until it is settled who they are.
func (r *Room) takesPlace(s *seat) bool {
	return s.arrived && !s.watcher && s.player == game.Nobody && (r.class == nil || !r.teaches(s) && !r.unnamed(s))
}
