package sums

import (
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/mapcache"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// survey is the town's world and the ways through it. Those take megabytes, so all matches read one copy.
type survey struct {
	world *move.World
	ways  *nav.Graph
}

var surveys mapcache.Cache[int, *survey]

func newSurvey(int) *survey {
	world := move.NewWorld(layTown().Solids, nil)
	return &survey{world, nav.Build(world, gait, layout.Span(-townHalf, townHalf, 0, 2, -townHalf, townHalf), firstSpot)}
}

// Share is the same survey for another goroutine.
func (s *survey) Share() *survey {
	world := s.world.Share()
	return &survey{world, s.ways.Share(world)}
}
