package catalog_test

import (
	"testing"

	"github.com/volley-game/volley/internal/catalog"
	"github.com/volley-game/volley/internal/game/conformance"
)

func TestEveryGameConforms(t *testing.T) {
	for _, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) { conformance.Run(t, g) })
	}
}
