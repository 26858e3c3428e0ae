package skirmish

import (
	"testing"

	"github.com/volley-game/volley/internal/game"
)

func botMatch(tb testing.TB, setup game.Setup, players, skill int) *stage {
	tb.Helper()
	s := stageOf(tb, setup, players)
	for p := range game.Player(players) {
		s.skills[p] = skill
	}
	return s
}
