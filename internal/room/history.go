package room

import (
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/wire"
)

// history is the world as the last wire.Window snapshots showed it. The coarse
// view is the same for every client, so one history holds all their baselines.
type history struct {
	// newest counts the views recorded.
	newest int64
	views  [wire.Window][]wire.State
	// changedIn is, for each slot, the view in which its state last changed.
	changedIn []int64
	entities  []game.Entity
}

func newHistory(slots int) history {
	h := history{changedIn: make([]int64, slots), entities: make([]game.Entity, slots)}
	for i := range h.views {
		h.views[i] = make([]wire.State, slots)
	}
	return h
}

func (h *history) record(match game.View) {
	clear(h.entities)
	match.Entities(h.entities)
	before := h.view(h.newest)
	h.newest++
	now := h.view(h.newest)
	for slot := range h.entities {
		entity := &h.entities[slot]
		now[slot] = wire.State{Entity: *entity, Resting: *entity == before[slot].Entity}
		if !now[slot].Resting || !before[slot].Resting {
			h.changedIn[slot] = h.newest
		}
	}
}

// view is a recorded view, or nil if it is too old.
func (h *history) view(number int64) []wire.State {
	if h.newest-number >= wire.Window {
		return nil
	}
	return h.views[number%wire.Window]
}
