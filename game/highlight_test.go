package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
)

func TestHighlightIsDatedToItsInputUnlessThatIsLongPast(t *testing.T) {
	g := toy.New("toy", 2, 0)
	m := g.NewMatch(g.Info().DefaultSetup(1))
	for p := range game.Player(2) {
		m.Join(p, game.Standing{})
		m.SetPresent(p, true)
	}
	for range game.Minute {
		m.Step()
	}
	m.Move(0, game.Input{Tick: game.Minute - 3})
	for p, want := range []game.Tick{game.Minute - 3, game.Minute} {
		m.(interface{ Highlight(h game.Highlight) }).Highlight(game.Highlight{By: game.Player(p)})
		assert.Equal(t, []game.Highlight{{By: game.Player(p), At: want}}, m.TakeHighlights())
	}
}
