package catalog_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/games/catalog"
)

func TestEveryGameConforms(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) { gametest.Run(t, g) })
	}
}

func TestAwardThatOneCanWinHasAWordForOne(t *testing.T) {
	for _, g := range catalog.Games() {
		for _, award := range g.Info().Awards {
			assert.True(t, award.AtLeast > 1 || award.UnitOfOne != "", "%s: %s", g.Info().Name, award.Title)
		}
	}
}
