package room

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// How long a seat waits for its connection.
const (
	// seatHold is for someone who has dropped.
	seatHold = 10 * time.Minute
	// seatHoldWhenNeeded is the same, when somebody else needs the seat.
	seatHoldWhenNeeded = time.Minute
	// handshakeHold is for someone who has been admitted, new or returning.
	handshakeHold = 30 * time.Second
	// reloadGrace is how long a drop changes nothing else: no bot steps in, and the
	// lead stays.
	reloadGrace = 15 * time.Second
)

// Token is the secret that gets a player their seat back: 128 random bits.
type Token [16]byte

// ParseToken reads a token from 32 hexadecimal digits.
func ParseToken(digits string) (Token, error) {
	bytes, err := hex.DecodeString(digits)
	if err != nil || len(bytes) != len(Token{}) {
		return Token{}, errors.New("a seat token is 32 hexadecimal digits")
	}
	return Token(bytes), nil
}

func (t Token) hash() wire.TokenHash { return sha256.Sum256(t[:]) }

// SeatID names a seat. A member who returns has the same one.
type SeatID = wire.MemberID

// seat is one person or bot.
type seat struct {
	id SeatID
	// Comparing hashes leaks nothing of a token, however long it takes.
	hash    wire.TokenHash
	browser wire.Fingerprint
	name    string
	looks   nameLooks
	bot     bool
	// member is for a person who has been in the room or been let in, and is remembered when the seat goes.
	member bool
	// owner is as of the person's last join.
	owner, helper bool
	// teacher has been the owner of a class, and pupil is what a class knows of anybody else.
	teacher bool
	pupil   wire.PupilRecord
	// watcher never asks for a place. spectator is the watcher of a demo, in which only bots play.
	watcher, spectator bool
	// arrived is false until the first connection.
	arrived bool

	// player is the seat's place in the match, and present says that its body is in
	// the world.
	player  game.Player
	present bool
	form    form

	// lastTeam is the team to join in the next match, or 0 for whichever needs it.
	lastTeam uint8
	record   wire.Record

	peer *Peer
	// migration is set from a change of host until the person reconnects.
	migration *migration
	// awayAt is when the seat was last without a peer; activeAt is when its person
	// last did anything.
	awayAt, activeAt time.Duration
	// expectedBy is the end of the handshake that began with the last Admit.
	expectedBy    time.Duration
	chat, renames bucket.Bucket
	emotes, pings bucket.Bucket
	fps           uint16
}

// body is the player that the seat predicts, if any. What it may see goes by its place
// alone, or a reconnection would buy a watcher's view through walls.
func (s *seat) body() game.Player {
	if !s.present {
		return game.Nobody
	}
	return s.player
}

// awayFor is how long a person has been without a connection.
func (s *seat) awayFor(now time.Duration) time.Duration {
	if s.bot || s.peer != nil {
		return 0
	}
	return now - s.awayAt
}

func (r *Room) nextID() SeatID {
	r.lastID++
	return r.lastID
}

func (r *Room) addSeat(id SeatID, name string) *seat {
	s := &seat{id: id, player: game.Nobody, awayAt: r.now, expectedBy: r.now + handshakeHold}
	s.setName(r.uniqueName(s, name))
	r.seats = append(r.seats, s)
	return s
}

// removeSeat frees a seat that has no peer, and its place.
func (r *Room) removeSeat(s *seat) {
	r.vacate(s)
	r.withdrawVote(s)
	r.remember(s)
	if r.leader == s {
		r.leader = nil
	}
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
	r.board.rosterChanged = true
}

// expired reports whether a seat has waited for longer than a hold.
func (s *seat) expired(hold, now time.Duration) bool {
	return !s.bot && s.peer == nil && now >= s.expectedBy && (!s.arrived || s.awayFor(now) >= hold)
}

// reclaimable reports whether a seat gives way to somebody who needs it.
func (r *Room) reclaimable(s *seat) bool { return s.expired(seatHoldWhenNeeded, r.now) }

// reclaimSeat frees the useful seat that has been away longest, if that is long enough.
func (r *Room) reclaimSeat(useful func(*seat) bool) bool {
	var longest *seat
	for _, s := range r.seats {
		if useful(s) && r.reclaimable(s) && (longest == nil || s.awayAt < longest.awayAt) {
			longest = s
		}
	}
	if longest != nil {
		r.removeSeat(longest)
	}
	return longest != nil
}

func (r *Room) expireSeats() {
	for i := len(r.seats) - 1; i >= 0; i-- {
		if s := r.seats[i]; s.expired(seatHold, r.now) {
			r.removeSeat(s)
		}
	}
}

func (r *Room) seatOf(id SeatID) *seat {
	for _, s := range r.seats {
		if s.id == id {
			return s
		}
	}
	return nil
}

func (r *Room) people() int {
	return r.count(func(s *seat) bool { return !s.bot && !s.watcher })
}

func (r *Room) count(counts func(*seat) bool) int {
	n := 0
	for _, s := range r.seats {
		if counts(s) {
			n++
		}
	}
	return n
}
