package game_test

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// A table packs a struct for the wire, at the precision that its tags give.
func ExampleTable() {
	type craftRow struct {
		At       geom.Vec `wire:"measure 16 /32"`
		Boosting bool
	}
	crafts := game.NewTable[craftRow]()

	row := craftRow{At: geom.V(1.01, 0, -2.5), Boosting: true}
	values := crafts.Values(row)
	crafts.Snap(&row)
	fmt.Println(crafts.Layout.Name, values[:len(crafts.Layout.Fields)], row.At.X)
	// Output: Craft [32 0 -80 1] 1
}
