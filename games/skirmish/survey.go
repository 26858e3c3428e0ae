package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/mapcache"
	"github.com/volley-game/volley/game/nav"
	"github.com/volley-game/volley/game/sight"
)

// survey is a map, with what the host alone knows of it. Its matches all read one copy.
type survey struct {
	arena   *arena
	ways    *nav.Graph
	screens *sight.Screens
}

var surveys mapcache.Cache[int, *survey]

func newSurvey(index int) *survey {
	a := newArena(game.Setup{Map: index})
	return &survey{a, nav.Build(a.world, uprightGait, a.bounds, a.spawns[0]), sight.New(a.world, a.solids, lowestScreen)}
}

// Share is the same survey for another goroutine.
func (s *survey) Share() *survey {
	own := *s.arena
	own.world = own.world.Share()
	return &survey{&own, s.ways.Share(own.world), s.screens.Share(own.world)}
}
