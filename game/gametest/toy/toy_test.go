package toy_test

import (
	"testing"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/gametest/toy"
)

func TestToyConforms(t *testing.T) { gametest.Run(t, toy.New("toy", 32, 2)) }
