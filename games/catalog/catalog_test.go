package catalog_test

import (
	"testing"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/games/catalog"
)

func TestEveryGameConforms(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) { gametest.Run(t, g) })
	}
}
