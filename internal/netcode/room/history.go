package room

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// shortHistory is how many states are kept of a slot that changes only now and then.
const shortHistory = 8

// version counts the states of one slot. It wraps past 0, which stands for out of view,
// long after any baseline has expired.
type version uint16

// history is the recent states of every slot. The coarse view is the same for every
// client, so one history holds all their baselines.
type history struct {
	slots    []timeline
	entities []game.Entity
	// occupied is the slots that were not empty at the last record.
	occupied game.SlotSet
}

// timeline is the states of one slot.
type timeline struct {
	newest versioned
	// ring grows to a whole window once the slot changes in every snapshot, which streak
	// counts. Most slots never do, and a baseline that is gone only costs a few bytes.
	ring   []baseline
	streak int
}

type versioned struct {
	version version
	state   wire.State
}

// baseline is a state that clients may hold, with the change that leads from it to a later version.
type baseline struct {
	to     version
	change wire.Coded
	versioned
}

func newHistory(slots int) history {
	return history{slots: make([]timeline, slots), entities: make([]game.Entity, slots), occupied: game.NewSlotSet(slots)}
}

func (h *history) record(match game.Match) {
	match.Entities(h.entities)
	clear(h.occupied)
	for slot := range h.slots {
		t, entity := &h.slots[slot], &h.entities[slot]
		if entity.Kind != game.Empty {
			h.occupied.Add(slot)
		}
		if same := *entity == t.newest.state.Entity; !same || !t.newest.state.Resting {
			t.add(wire.State{Entity: *entity, Resting: same})
		} else {
			t.streak = 0
		}
	}
}

func (t *timeline) add(state wire.State) {
	t.newest = versioned{max(1, t.newest.version+1), state}
	if state.Kind == game.Empty {
		return
	}
	t.streak++
	if t.ring == nil {
		t.ring = make([]baseline, shortHistory)
	} else if t.streak > shortHistory && len(t.ring) == shortHistory {
		t.ring = make([]baseline, wire.Window)
	}
	*t.placeOf(t.newest.version) = baseline{versioned: t.newest}
}

// baseline is a version of an occupied slot, or nil if that is no longer kept.
func (t *timeline) baseline(v version) *baseline {
	if kept := t.placeOf(v); v != 0 && kept.version == v {
		return kept
	}
	return nil
}

// placeOf needs no division, as both lengths of the ring are powers of two.
func (t *timeline) placeOf(v version) *baseline { return &t.ring[int(v)&(len(t.ring)-1)] }

// changeTo is where the change from the baseline to a version is kept.
func (b *baseline) changeTo(v version) *wire.Coded {
	if b.to != v {
		b.to, b.change = v, wire.Coded{}
	}
	return &b.change
}
