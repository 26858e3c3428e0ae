package sums

import (
	"sync" //nolint:depguard // Each room has a goroutine of its own, and they share the one graph.

	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// The town's graph takes megabytes and never changes, so all matches share one.
var (
	exploreTown sync.Once
	townWays    *nav.Graph
)

func waysThrough(world *move.World) *nav.Graph {
	exploreTown.Do(func() {
		townWays = nav.Build(world, gait, layout.Span(-townHalf, townHalf, 0, 2, -townHalf, townHalf), firstSpot)
	})
	return townWays.Share(world)
}
