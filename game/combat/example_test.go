package combat_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// A shot is judged against where its shooter saw the target, five and a half ticks ago.
func ExampleHistory_Rewind() {
	var history combat.History
	var target combat.Sample
	for tick := game.Tick(1); tick <= 10; tick++ {
		target.Feet = geom.V(float64(tick), 0, 0)
		history.Record(tick, tick, target)
	}
	drawn, ok := history.Rewind(move.NewWorld(nil, nil), target, game.Input{Tick: 10, Seen: 4.5, Snapshot: 6})
	fmt.Println(drawn.Feet.X, ok)
	// Output: 4.5 true
}
