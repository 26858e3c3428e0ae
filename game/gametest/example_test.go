package gametest_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/gametest/toy"
)

// A script plays a match with no room and no network, for a test of the rules.
func ExampleNewScript() {
	g := toy.New("toy", 4, 0)
	script := gametest.NewScript(g, g.Info().DefaultSetup(1), 2)
	script.Run(10*game.Second, nil)
	fmt.Println(script.Match.Now(), script.Match.Standing(0).Score > 0)
	// Output: 600 true
}
