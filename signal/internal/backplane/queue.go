package backplane

import (
	"maps"
	"slices"
	"sync"

	"github.com/volley-game/volley/internal/ops/async"
)

// dirty says what of a room is still to be written.
type dirty struct{ record, checkpoints bool }

// writeQueue holds the rooms that a writer has yet to store, each once however often it changes.
type writeQueue struct {
	mu    sync.Mutex // guards rooms
	rooms map[string]dirty
	wake  chan struct{}
}

func (q *writeQueue) init() { q.rooms, q.wake = map[string]dirty{}, make(chan struct{}, 1) }

func (q *writeQueue) add(code string, what dirty) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.rooms[code] = dirty{what.record || q.rooms[code].record, what.checkpoints || q.rooms[code].checkpoints}
	async.TrySend(q.wake, struct{}{})
}

func (q *writeQueue) take() map[string]dirty {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.rooms
	q.rooms = map[string]dirty{}
	return taken
}

// codes is take, for a writer that stores each room whole.
func (q *writeQueue) codes() []string { return slices.Collect(maps.Keys(q.take())) }
