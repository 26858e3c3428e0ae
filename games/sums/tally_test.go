package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/gametest"
)

func TestTallyCountsAnswersStreaksAndWhoWasPutOut(t *testing.T) {
	s := newDuel(t)
	for range 2 {
		s.shoot(0, s.answer(1, int(addition)))
	}
	s.shoot(0, maxAnswer)
	s.Players[1].Joy = 4
	s.shoot(0, s.answer(1, int(addition)))
	assert.Equal(t, map[string]int32{"right": 3, "wrong": 1, "bestStreak": 2, "won": 24, "outs": 1}, gametest.Counted(Game{}, s, 0))
	assert.Equal(t, map[string]int32{"falls": 1}, gametest.Counted(Game{}, s, 1))
}
