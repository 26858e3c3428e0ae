package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/mapcache"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// ground is what the match alone knows of the arena: the ways round it.
type ground struct {
	*nav.Graph
	// spots is the open floor, where anything may be put: it can be walked to,
	// and is clear of pads, sliders and rooms.
	spots []geom.Vec
}

// survey is an arena with its ground. The matches of one seed all read one copy.
type survey struct {
	arena  *arena
	ground ground
}

var surveys mapcache.Cache[uint64, *survey]

func newSurvey(seed uint64) *survey {
	a := newArena(seed)
	return &survey{a, newGround(a)}
}

// Share is the same survey for another goroutine.
func (s *survey) Share() *survey {
	own := *s.arena
	own.world = own.world.Share()
	return &survey{&own, ground{s.ground.Share(own.world), s.ground.spots}}
}

func newGround(a *arena) ground {
	g := ground{Graph: nav.Build(a.world, playerGait, inside(), geom.Vec{})}
	g.spots = make([]geom.Vec, 0, len(g.Nodes()))
	const corner = arenaHalf - 7
	for _, node := range g.Nodes() {
		feet := node.Feet
		nearPad := max(feet.X, -feet.X) > corner && max(feet.Z, -feet.Z) > corner
		if feet.Y == 0 && !node.InLane && !nearPad && !a.shelters(playerGait.Box(feet)) {
			g.spots = append(g.spots, feet)
		}
	}
	return g
}

func (g *ground) anySpot(random *geom.Random) geom.Vec { return g.spots[random.Below(len(g.spots))] }

// spotNear is the nearest to a point of some spots picked at random.
func (g *ground) spotNear(random *geom.Random, point geom.Vec, picks int) geom.Vec {
	best := g.anySpot(random)
	for range picks - 1 {
		if spot := g.anySpot(random); spot.Distance(point) < best.Distance(point) {
			best = spot
		}
	}
	return best
}

const (
	// safeDistance is far enough from everyone. Any further is only a longer walk.
	safeDistance = 20
	spawnPicks   = 32
)

// safeSpot is somewhere well away from every player and hunter.
func (m *Match) safeSpot() geom.Vec {
	var best geom.Vec
	bestRoom := -1.0
	for pick := 0; pick < spawnPicks && bestRoom < safeDistance; pick++ {
		spot := m.ground.anySpot(&m.Random)
		if room := m.roomAt(spot); room > bestRoom {
			best, bestRoom = spot, room
		}
	}
	return best
}

// roomAt is the distance to the nearest player or hunter, up to safeDistance.
func (m *Match) roomAt(spot geom.Vec) float64 {
	room := float64(safeDistance)
	for p := range game.Player(maxPlayers) {
		if m.Players[p].standing() {
			room = min(room, spot.Distance(m.playerFeet(p)))
		}
	}
	for i := range m.Hunters {
		if h := &m.Hunters[i].NPC; h.standing() {
			room = min(room, spot.Distance(m.npcFeet(h)))
		}
	}
	return room
}

// openView is the yaw, roughly towards the middle, in which one sees furthest.
func (m *Match) openView(feet geom.Vec) geom.Angle {
	return m.arena.world.OpenView(feet.Raised(eyeHeight), feet.Scale(-1).Yaw(), safeDistance, game.Moment(m.Tick))
}

// inView reports whether a round could pass between two points now.
func (m *Match) inView(from, to geom.Vec) bool {
	return m.arena.world.Clear(from, to, move.Shots, game.Moment(m.Tick))
}

// chestHeight is what hunters and bots look for and aim at: just over low cover.
const chestHeight = 1.2
