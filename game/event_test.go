package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
)

func TestEventReachesItsAudience(t *testing.T) {
	reached := func(e game.Event) (viewers []game.Player) {
		for p := game.Nobody; p < 3; p++ {
			if e.Reaches(p) {
				viewers = append(viewers, p)
			}
		}
		return viewers
	}
	var e game.Event
	assert.Equal(t, []game.Player{game.Nobody, 0, 1, 2}, reached(e))
	assert.Equal(t, []game.Player{1}, reached(e.To(1)))
	assert.Equal(t, []game.Player{0, 2}, reached(e.ToBoth(2, 0)))
	assert.Equal(t, []game.Player{game.Nobody, 0, 2}, reached(e.Except(1)))
}

func TestFullLogCountsWhatItDrops(t *testing.T) {
	var log game.Log
	for range 600 {
		log.Emit(game.Event{})
	}
	assert.Len(t, log.TakeEvents(), 512)
	assert.EqualValues(t, 88, log.TakeDropped())
	assert.Zero(t, log.TakeDropped())
}
