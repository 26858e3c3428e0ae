package bot_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
)

// A bot turns no faster than a person would.
func ExampleLook() {
	var controls game.Controls
	for range 3 {
		bot.Look(&controls, geom.FromRadians(1.5), 0, 0.1)
		fmt.Printf("%.1f ", controls.Yaw.Radians())
	}
	// Output: 0.1 0.2 0.3
}
