package room

import (
	"crypto/sha256"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// Why Admit or Connect refuses.
var (
	ErrFull     = errors.New("the room is full")
	ErrLocked   = errors.New("the room's leader has locked it")
	ErrKicked   = errors.New("the room's leader has removed you from it")
	ErrDeclined = errors.New("the room's leader has not let you in")
	ErrNoSeat   = errors.New("the seat is no longer held: join again")
)

// ownerSeats is how many people a room may hold beyond all that any game takes, so that its
// owner gets in on two devices.
const ownerSeats = 2

// Applicant is someone who asks for a seat.
type Applicant struct {
	Token Token
	Name  string
	// Browser is the same for all who play in one browser, or empty.
	Browser string
	// Owner says that they have shown the owner's key.
	Owner bool
	// Knock asks the leaders of a locked room to let them in.
	Knock bool
	// Watch asks for a watcher's seat, which is never the one that the same token plays in.
	Watch bool
}

// hash is what the applicant's seat is known by.
func (a *Applicant) hash() wire.TokenHash {
	if a.Watch {
		return sha256.Sum256(append([]byte("watch"), a.Token[:]...))
	}
	return a.Token.hash()
}

func (a *Applicant) browser() wire.Fingerprint {
	if a.Browser == "" {
		return wire.Fingerprint{}
	}
	return wire.TokenHash(sha256.Sum256([]byte(a.Browser))).Fingerprint()
}

// Admit finds the seat of a token, or gives it one. The seat is then held until
// Connect. Someone who returns keeps their ID and name, even if their seat has gone.
func (r *Room) Admit(a Applicant, now time.Duration) (SeatID, error) {
	hash := a.hash()
	// A refusal comes before setTime, which would build a packed room's match.
	r.now = max(r.now, now)
	if err := r.refuse(&a, hash); err != nil {
		return 0, err
	}
	r.setTime(now)
	s := r.findSeat(&a, hash)
	s.expectedBy = r.now + handshakeHold
	if a.Browser != "" {
		s.browser = a.browser()
	}
	r.setOwner(s, a.Owner)
	return s.id, nil
}

// seatWith is the seat of the person whose token has a hash, or nil.
func (r *Room) seatWith(hash wire.TokenHash) *seat {
	if i := slices.IndexFunc(r.seats, func(s *seat) bool { return !s.bot && s.hash == hash }); i >= 0 {
		return r.seats[i]
	}
	return nil
}

// refuse says why an applicant may not have a seat, if they may not. It does not need the match.
func (r *Room) refuse(a *Applicant, hash wire.TokenHash) error {
	switch token := hash.Fingerprint(); {
	case r.seatWith(hash) != nil:
	case a.Watch:
		return r.refuseWatcher(a, hash)
	case a.Owner:
	case r.kickOf(token) >= 0, r.barsBrowser(a.browser()):
		return ErrKicked
	case r.settings.Locked && r.absenteeOf(token) < 0:
		return r.turnAway(a, hash)
	case !r.hasSpace():
		return ErrFull
	}
	return nil
}

// findSeat is for an applicant who has not been refused.
func (r *Room) findSeat(a *Applicant, hash wire.TokenHash) *seat {
	switch s := r.seatWith(hash); {
	case s != nil:
		return s
	case a.Watch:
		return r.seatWatcher(hash, r.nameOnArrival(a))
	case a.Owner:
		if kick := r.kickOf(hash.Fingerprint()); kick >= 0 {
			r.undoKick(kick)
		}
		r.makeSpaceForOwner()
	default:
		r.makeSpace()
	}
	return r.newSeat(hash, a)
}

// AdmitOnlooker gives a seat to the watcher of a demo, outside any limit. No token opens it.
func (r *Room) AdmitOnlooker(name string, now time.Duration) SeatID {
	r.setTime(now)
	s := r.addSeat(r.nextID(), name)
	s.watcher, s.spectator = true, true
	return s.id
}

func (r *Room) newSeat(hash wire.TokenHash, a *Applicant) (s *seat) {
	token := hash.Fingerprint()
	if i := r.absenteeOf(token); i >= 0 {
		s = r.seatAbsentee(i, a.Name)
	} else {
		name := r.nameOnArrival(a)
		s = r.addSeat(r.nextID(), name)
		if r.class != nil {
			r.enterClass(s, name)
		}
	}
	s.hash = hash
	r.knocks = slices.DeleteFunc(r.knocks, func(k knock) bool { return k.hash == hash })
	return s
}

// hasSpace reports whether makeSpace would succeed.
func (r *Room) hasSpace() bool {
	return r.count(func(s *seat) bool { return !s.bot && !s.watcher && !r.teaches(s) && !r.reclaimable(s) }) < r.capacity()
}

// makeSpace frees held seats until one more person fits, and reports whether one does.
func (r *Room) makeSpace() bool {
	for r.people()-r.count(r.teaches) >= r.capacity() {
		if !r.reclaimSeat(func(s *seat) bool { return !s.watcher }) {
			return false
		}
	}
	return true
}

// makeSpaceForOwner lets a room go over its limit. Once the seats for that are used too, one
// of the owner's others gives way, and failing that the newest.
func (r *Room) makeSpaceForOwner() {
	if r.class != nil {
		r.makeSpaceForTeacher()
		return
	}
	if r.makeSpace() || r.people() < r.limits.people(mostPlayers(r.games))+ownerSeats {
		return
	}
	var spare *seat
	for _, s := range r.seats {
		switch {
		case s.bot, s.watcher:
		case spare == nil, !spare.owner, s.owner && s.peer == nil:
			spare = s
		}
	}
	r.dismiss(spare, wire.CloseReplaced, wire.Left)
}
