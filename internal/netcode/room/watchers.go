package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// A watcher has a seat and nothing that goes with playing: no place, vote, points or lead. The room
// forgets them when the seat goes.

const (
	// maxWatchers is how many a room holds, outside its limit. A weak host takes one for every peoplePerWatcher.
	maxWatchers      = 16
	peoplePerWatcher = 4
	// watcherName is that of a watcher who gives none, and of all who watch a class.
	watcherName = "Watcher"
)

var (
	errWatcher = errors.New("you are only watching: join the game to do that")
	// errWatchersFull is an [ErrFull] in other words.
	errWatchersFull error = watchersFull{}
)

type watchersFull struct{}

func (watchersFull) Error() string { return "the room has all the watchers that it can take" }
func (watchersFull) Unwrap() error { return ErrFull }

func (s *seat) watches() bool { return s.watcher }

// refuseWatcher is for a watcher who has no seat. The owner's key gets them past a lock or a kick, and no more.
func (r *Room) refuseWatcher(a *Applicant, hash wire.TokenHash) error {
	kicked := r.kickOf(hash.Fingerprint()) >= 0 || r.kickOf(a.Token.hash().Fingerprint()) >= 0 || r.barsBrowser(a.browser())
	switch {
	case a.Owner:
	case kicked:
		return ErrKicked
	case r.closedTo(true):
		return r.turnAway(a, hash)
	}
	return r.checkSpaceForWatcher()
}

func (r *Room) checkSpaceForWatcher() error {
	if r.count(func(s *seat) bool { return s.watcher && !r.reclaimable(s) }) >= r.watcherLimit() {
		return errWatchersFull
	}
	return nil
}

// seatWatcher follows checkSpaceForWatcher.
func (r *Room) seatWatcher(hash wire.TokenHash, name string) *seat {
	for range r.count((*seat).watches) + 1 - r.watcherLimit() {
		r.reclaimSeat((*seat).watches)
	}
	s := r.addSeat(r.nextID(), name)
	s.hash, s.watcher = hash, true
	r.knocks = slices.DeleteFunc(r.knocks, func(k knock) bool { return k.hash == hash })
	return s
}

func (r *Room) watcherLimit() int {
	return min(maxWatchers, cmp.Or(r.limits.maxPeople/peoplePerWatcher, maxWatchers))
}

// closedTo reports whether a newcomer has to knock. A class is always closed to watchers: they
// would see children's names without being in the register.
func (r *Room) closedTo(watcher bool) bool { return r.settings.Locked || watcher && r.class != nil }

// onlyWatched reports whether watchers are all who are connected. The match then stands still, as it
// does in an empty room, so that bots do not play an evening away. A demo runs on for its onlooker.
func (r *Room) onlyWatched() bool {
	for _, p := range r.peers {
		if !p.seat.watcher || p.seat.spectator {
			return false
		}
	}
	return len(r.peers) > 0
}

// noteWatchedAlone is housekeeping.
func (r *Room) noteWatchedAlone() {
	if r.onlyWatched() && r.watchedAloneAt == 0 {
		r.watchedAloneAt = r.now
	}
}

// endWatchedAlone comes before a player connects. A television keeps a room from sleeping, so after
// as long as would have ended its match, the room does as it would on waking.
func (r *Room) endWatchedAlone() {
	since := r.watchedAloneAt
	if r.watchedAloneAt = 0; since != 0 && r.now-since >= seatHold {
		r.wakeEvening(r.round.game, r.nextSetup(), int64((r.now-since)/time.Second))
	}
}
