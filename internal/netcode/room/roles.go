package room

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxHelpers is how many helpers a room has, with or without seats.
const maxHelpers = 16

// rank is a claim to the lead, which nobody holds while someone of a higher rank is there.
type rank uint8

const (
	guestRank rank = iota
	helperRank
	ownerRank
)

func (s *seat) rank() rank {
	switch {
	case s.owner:
		return ownerRank
	case s.helper:
		return helperRank
	}
	return guestRank
}

// SetOwner says afresh whether a seat's person holds the owner's key, as Admit does.
func (r *Room) SetOwner(id SeatID, owner bool, now time.Duration) {
	r.setTime(now)
	if s := r.seatOf(id); s != nil && !s.bot {
		r.setOwner(s, owner)
	}
}

func (r *Room) setOwner(s *seat, owner bool) {
	if s.owner != owner && !s.watcher {
		s.owner, r.board.rosterChanged = owner, true
		r.followRole(s)
		r.chooseLeader()
	}
}

// setHelper names a helper, or takes that back. They need not have a seat.
func (r *Room) setHelper(asker *seat, id SeatID, wanted bool) error {
	helper := r.helperFlag(id)
	switch {
	case !asker.owner:
		return errors.New("only the room's owner can do that")
	case helper == nil:
		return errNoMember
	case *helper == wanted:
		return nil
	case wanted && len(r.appendHelpers(nil)) >= maxHelpers:
		return errors.New("a room has at most " + strconv.Itoa(maxHelpers) + " helpers: remove one first")
	}
	*helper, r.board.rosterChanged, r.urgent = wanted, true, true
	if s := r.seatOf(id); s != nil {
		r.followRole(s)
	}
	return nil
}

// helperFlag is where a member's role is kept, or nil if the ID is no member's.
func (r *Room) helperFlag(id SeatID) *bool {
	if s := r.seatOf(id); s != nil && s.member {
		return &s.helper
	}
	if i := slices.IndexFunc(r.absentees, func(a absentee) bool { return a.ID == id }); i >= 0 {
		return &r.absentees[i].Helper
	}
	return nil
}

func (r *Room) appendHelpers(dst []wire.Person) []wire.Person {
	for _, s := range r.seats {
		if s.helper {
			dst = append(dst, r.person(s))
		}
	}
	for i := range r.absentees {
		if a := &r.absentees[i]; a.Helper {
			dst = append(dst, a.Person)
		}
	}
	return dst
}
