package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/gametest"
)

func TestTallyCountsAnswersStreaksAndWhoWasPutOut(t *testing.T) {
	s := newDuel(t)
	for range 2 {
		s.solve(0)
	}
	s.slip(0)
	s.Players[1].Joy, s.Players[1].Person.Guard = 4, false
	s.solve(0)
	assert.Equal(t, map[string]int32{"right": 3, "wrong": 1, "bestStreak": 2, "won": 30, "outs": 1}, gametest.Counted(Game{}, s, 0))
	assert.Equal(t, map[string]int32{"falls": 1}, gametest.Counted(Game{}, s, 1))
}
