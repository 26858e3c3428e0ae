package rig

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
	"github.com/volley-game/volley/games/paintball"
	"github.com/volley-game/volley/games/skirmish"
)

// nearEnough is how close to a corner of its way a walker heads for the next instead.
const nearEnough = 0.8

// Arena is a map, for finding a way through it.
type Arena struct {
	game  game.Publisher
	info  *game.Info
	world *move.World
	ways  *nav.Graph
	eye   float64
}

// NewArena builds the map that a room of paintball with this seed has.
func NewArena(seed uint64) *Arena {
	info := paintball.Game{}.Info()
	a := &Arena{game: paintball.Game{}, info: info}
	var solids []move.Solid
	pieces := paintball.Game{}.NewMirror(info.DefaultSetup(seed)).Scenery()
	for n, piece := range pieces {
		solid := solidOf(piece)
		switch {
		case piece.Role == "track", piece.Role == "pad":
			// A walker keeps out of the sliders' way, and off the warp pads.
			solid.Max.Y += 3
		case n > 0 && pieces[n-1].Role == "lining":
			// After a secret room's lining comes the side that players walk through.
			solid.Stops = move.Shots
		case !piece.Solid, piece.Mover > 0:
			continue
		}
		solids = append(solids, solid)
	}
	half := a.Constant("ArenaHalf")
	a.eye = a.Constant("EyeHeight")
	a.survey(solids, geom.V(half, 0, half), geom.Vec{})
	return a
}

// NewSkirmishArena builds the map of that name.
func NewSkirmishArena(name string) *Arena {
	info := skirmish.Game{}.Info()
	a, setup := &Arena{game: skirmish.Game{}, info: info}, info.DefaultSetup(0)
	setup.Map = slices.Index(info.Maps, name)
	var solids []move.Solid
	var corner geom.Vec
	for _, piece := range (skirmish.Game{}).NewMirror(setup).Scenery() {
		if piece.Role == "floor" {
			corner = piece.Max
		}
		if piece.Solid {
			solids = append(solids, solidOf(piece))
		}
	}
	a.eye = a.Constant("StandingEye")
	a.survey(solids, corner, SkirmishMiddle())
	return a
}

// SkirmishMiddle is open ground beside the landmark in the middle of either map.
func SkirmishMiddle() geom.Vec { return geom.V(0.5, 0, 5.5) }

func solidOf(piece game.Piece) move.Solid {
	return move.Solid{Box: geom.Box{Min: piece.Min, Max: piece.Max}, Stops: move.Everything, Wedge: piece.Shape == game.WedgeShape, Turns: piece.Turns}
}

// survey finds the ways that lead from a point, on a floor that reaches as far as a corner on either side of the origin.
func (a *Arena) survey(solids []move.Solid, corner, from geom.Vec) {
	a.world = move.NewWorld(solids, nil)
	walker := move.Gait{Is: move.Players, Height: 1.75, Step: 0.375, AirStep: 0.25}
	a.ways = nav.Build(a.world, walker, geom.Box{Min: geom.V(-corner.X, 0, -corner.Z), Max: geom.V(corner.X, 10, corner.Z)}, from)
}

// Constant is one of the game's named numbers.
func (a *Arena) Constant(name string) float64 {
	return gametest.Constant(a.game, name)
}

// Only is the poses of the named kinds.
func (a *Arena) Only(poses []Pose, kinds ...string) []Pose {
	return slices.DeleteFunc(poses, func(p Pose) bool { return !slices.Contains(kinds, a.info.Kinds[p.Kind].Name) })
}

// InSight reports whether nothing stands between two bodies, at the knees or at the eyes.
func (a *Arena) InSight(from, to geom.Vec) bool {
	clearAt := func(height float64) bool {
		up := geom.V(0, height, 0)
		return a.world.Clear(from.Add(up), to.Add(up), move.Shots, 0)
	}
	return clearAt(0.5) && clearAt(a.eye)
}

func (a *Arena) nextCorner(feet, goal geom.Vec) geom.Vec {
	var route nav.Route
	a.ways.Follow(&route, feet, goal, move.Players)
	for _, corner := range slices.Backward(route.Corners[:route.Left]) {
		if corner.Sub(feet).Flat().Len() > nearEnough {
			return corner
		}
	}
	return goal
}
