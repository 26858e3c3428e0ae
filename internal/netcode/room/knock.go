package room

import (
	"errors"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/netcode/bucket"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// maxKnocks lets a whole class wait at once.
	maxKnocks = 32
	// knockHold is how long a knock, or the refusal of it, lasts without being repeated.
	knockHold = 10 * time.Second
)

// knockRate bounds new knocks, each of which sends the leaders a list. Repeats cost nothing.
var knockRate = bucket.Rate{Burst: maxKnocks, Every: time.Second}

var errNoKnock = errors.New("that person is no longer waiting")

// knock is a newcomer who waits outside a locked room. No checkpoint holds it, since they repeat it.
type knock struct {
	wire.Person
	hash              wire.TokenHash
	heardAt           time.Duration
	watcher, declined bool
}

// turnAway refuses a newcomer to a locked room, and notes them if they knock.
func (r *Room) turnAway(a *Applicant, hash wire.TokenHash) error {
	r.expireKnocks()
	i := slices.IndexFunc(r.knocks, func(k knock) bool { return k.hash == hash })
	switch {
	case i >= 0 && r.knocks[i].declined:
		r.knocks[i].heardAt = r.now
		return ErrDeclined
	case !a.Knock:
	case i >= 0:
		r.knocks[i].heardAt = r.now
	case len(r.knocks) < maxKnocks && r.newKnocks.Take(knockRate, r.now):
		// The leaders see the name that it would get, so that nobody passes for a member.
		who := wire.Person{ID: r.nextID(), Name: r.keptName(r.uniqueName(nil, r.nameOnArrival(a)))}
		r.knocks = append(r.knocks, knock{Person: who, hash: hash, heardAt: r.now, watcher: a.Watch})
	}
	return ErrLocked
}

func (r *Room) expireKnocks() {
	r.knocks = slices.DeleteFunc(r.knocks, func(k knock) bool { return !r.closedTo(k.watcher) || r.now-k.heardAt >= knockHold })
}

// answerKnock lets someone in by making them a member or seating them as a watcher, or declines them.
func (r *Room) answerKnock(id SeatID, welcome bool) error {
	i := slices.IndexFunc(r.knocks, func(k knock) bool { return k.ID == id && !k.declined })
	switch {
	case i < 0:
		return errNoKnock
	case !welcome:
		r.knocks[i].declined, r.knocks[i].heardAt = true, r.now
	case r.knocks[i].watcher:
		if err := r.checkSpaceForWatcher(); err != nil {
			return err
		}
		r.seatWatcher(r.knocks[i].hash, r.knocks[i].Name)
	case !r.makeSpace():
		return ErrFull
	default:
		r.enrol(wire.SavedMember{Person: r.knocks[i].Person, Token: r.knocks[i].hash.Fingerprint()})
		r.knocks = slices.Delete(r.knocks, i, i+1)
	}
	return nil
}

func (r *Room) lock(locked bool) {
	r.urgent = r.urgent || locked != r.settings.Locked
	r.settings.Locked = locked
}
