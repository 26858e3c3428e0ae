package game

import (
	"iter"
	"math/bits"
)

// Culler is a [Match] that can say what is near a viewer. The room asks any other
// match for the Priority of every occupied slot for every viewer, which grows with the square of
// the players.
type Culler interface {
	// Nearby adds to a set every slot that is not Hidden from the viewer, who may be
	// Nobody. It may add others too.
	Nearby(viewer Player, near SlotSet)
}

// SlotSet holds a bit for each slot.
type SlotSet []uint64

// NewSlotSet is an empty set for so many slots.
func NewSlotSet(slots int) SlotSet { return make(SlotSet, (slots+63)/64) }

// Add puts a slot in the set.
func (s SlotSet) Add(slot int) { s[slot/64] |= 1 << (slot % 64) }

// AddRange adds the slots from first up to end.
func (s SlotSet) AddRange(first, end int) {
	for slot := first; slot < end; {
		run := min(64-slot%64, end-slot)
		s[slot/64] |= (1<<run - 1) << (slot % 64)
		slot += run
	}
}

// AddSet adds the slots of a set of the same size.
func (s SlotSet) AddSet(other SlotSet) {
	for i, word := range other {
		s[i] |= word
	}
}

// Remove takes a slot out of the set.
func (s SlotSet) Remove(slot int) { s[slot/64] &^= 1 << (slot % 64) }

// Has reports whether a slot is in the set.
func (s SlotSet) Has(slot int) bool { return s[slot/64]>>(slot%64)&1 == 1 }

// All is the slots in rising order. The one in hand may be removed.
func (s SlotSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
