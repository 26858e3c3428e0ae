package room

import (
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// pausedEvery is the time between snapshots in a pause. They keep the connections alive, and
// show the world to someone who joins.
const pausedEvery = 50 * time.Millisecond

// paused reports whether the match is stopped at its tick: by a teacher, for the store, or for want of players. Each
// snapshot says so, and the clients stop their clocks as the room does, so nothing jumps when it goes on.
func (r *Room) paused() bool { return r.classPaused() || r.marks.recalling() || r.onlyWatched() }

// classPaused is a pause that every screen tells of.
func (r *Room) classPaused() bool {
	return r.class != nil && (r.class.Paused || r.marks.saving == wire.SavingStalled)
}

func (r *Room) setPaused(paused bool) {
	if r.class == nil || r.class.Paused == paused {
		return
	}
	r.class.Paused, r.class.changed = paused, true
	for _, s := range r.seats {
		s.activeAt = r.now
	}
	r.showStill()
}

// showStill sends everyone a snapshot, though no tick has passed.
func (r *Room) showStill() {
	r.stillAt = r.now
	r.round.history.record(r.round.match)
	for _, p := range r.peers {
		p.feed.skipped = 1
		r.sendSnapshot(p)
		p.feed.skipped = 0
	}
}
