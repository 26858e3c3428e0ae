package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
)

func TestSlotSetHoldsExactlyTheRangeThatIsAdded(t *testing.T) {
	const slots = 192
	for _, first := range []int{0, 1, 63, 64, 130} {
		for _, end := range []int{0, 2, 64, 65, 128, 191, slots} {
			set := game.NewSlotSet(slots)
			set.AddRange(first, end)
			var want []int
			for slot := first; slot < end; slot++ {
				want = append(want, slot)
			}
			assert.Equal(t, want, slices.Collect(set.All()), "from %d up to %d", first, end)
		}
	}
}

func TestSlotSetMayLoseTheSlotInHand(t *testing.T) {
	set := game.NewSlotSet(100)
	set.AddRange(62, 67)
	for slot := range set.All() {
		if slot%2 == 1 {
			set.Remove(slot)
		}
	}
	assert.Equal(t, []int{62, 64, 66}, slices.Collect(set.All()))
}
