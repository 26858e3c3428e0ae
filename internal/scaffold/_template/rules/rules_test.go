package rules

import (
	"testing"

	"github.com/volley-game/volley/game/gametest"
)

func TestGameConforms(t *testing.T) { gametest.Run(t, Game) }
