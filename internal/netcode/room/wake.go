package room

import (
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// renumberAbove is the ID beyond which a room that wakes numbers its people from 1 again.
// Bots use IDs up, match after match, and a kept room has no last match.
const renumberAbove = lastSeatID / 2

// slept is the length of the sleep, as far as that makes any difference.
func (how Reopening) slept() time.Duration {
	return time.Duration(max(0, min(how.SleptSeconds, int64(seatHold/time.Second)))) * time.Second
}

// age counts a short sleep towards each seat's hold.
func (r *Room) age(slept time.Duration) {
	for _, s := range slices.Clone(r.seats) {
		if s.bot {
			continue
		}
		s.awayAt -= slept
		if slept >= reloadGrace {
			s.migration = nil
		}
		if s.awayFor(r.now) >= seatHold {
			r.removeSeat(s)
		}
	}
}

// wakeAfresh starts a new match in a room whose seats have all run out in its sleep.
func (r *Room) wakeAfresh(k *wire.Checkpoint, g game.Game, setup game.Setup, sleptSeconds int64) {
	for _, s := range r.seats {
		r.remember(s)
	}
	r.seats, r.leader = nil, nil
	// A class's marks hang on its IDs.
	if r.lastID > renumberAbove && r.class == nil {
		r.renumber()
	}
	setup.Options = r.settings.Options
	if r.class != nil {
		setup.Questions = r.class.Questions
	}
	r.wakeEvening(g, setup, sleptSeconds)
	r.round.number = (k.Round + 1) % wire.Rounds
}

// renumber is for a room that has no seats and no match.
func (r *Room) renumber() {
	r.lastID, r.marks.pupils = 0, nil
	for i := range r.absentees {
		r.absentees[i].ID = r.nextID()
	}
	for i := range r.kicked {
		r.kicked[i].ID = r.nextID()
	}
}
