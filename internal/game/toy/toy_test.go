package toy_test

import (
	"testing"

	"github.com/volley-game/volley/internal/game/conformance"
	"github.com/volley-game/volley/internal/game/toy"
)

func TestToyConforms(t *testing.T) { conformance.Run(t, toy.New("toy", 32, 2)) }
