package skirmish

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

func eachMap(t *testing.T, check func(t *testing.T, s *stage)) {
	t.Helper()
	for arena, name := range info.Maps {
		t.Run(name, func(t *testing.T) { check(t, stageOf(t, setupOf(arena, freeForAll, 1), 1)) })
	}
}

func TestBothHalvesOfEachMapAreAlike(t *testing.T) {
	images := [...]func(geom.Vec) geom.Vec{
		harbour: func(v geom.Vec) geom.Vec { return geom.V(-v.X, v.Y, v.Z) },
		bazaar:  func(v geom.Vec) geom.Vec { return v.Turned(2) },
	}
	for arena, image := range images {
		a := newArena(setupOf(arena, freeForAll, 1))
		for _, spawn := range a.spawns {
			assert.Contains(t, a.spawns, image(spawn))
		}
		for _, s := range a.solids {
			twin := geom.Span(image(s.Min), image(s.Max))
			if s.OverlapsInPlan(a.bounds) && !slices.ContainsFunc(a.solids, func(o move.Solid) bool { return o.Box == twin }) {
				assert.Fail(t, "a solid has no twin", "%v", s.Box)
			}
		}
	}
}

func TestEveryFaceIsOnTheGridAndNoTwoPiecesOverlap(t *testing.T) {
	eachMap(t, func(t *testing.T, s *stage) {
		drawn := slices.DeleteFunc(slices.Clone(s.arena.pieces), func(p game.Piece) bool { return !p.Solid || p.Role == layout.Unseen })
		for i, a := range drawn {
			box := geom.Box{Min: a.Min, Max: a.Max}
			assert.Equal(t, box, geom.Span(a.Min.Snapped(move.Grid), a.Max.Snapped(move.Grid)))
			for _, b := range drawn[:i] {
				if box.Overlaps(geom.Box{Min: b.Min, Max: b.Max}) {
					assert.Fail(t, "pieces overlap", "%s %v and %s %v", a.Role, box, b.Role, b.Min)
				}
			}
		}
	})
}

func TestEverySpawnAndPostCanBeWalkedToAndFrom(t *testing.T) {
	eachMap(t, func(t *testing.T, s *stage) {
		a := s.avatar(0)
		assert.GreaterOrEqual(t, len(s.arena.spawns), 2*maxPlayers)
		for _, goal := range slices.Concat(s.arena.posts, s.arena.spawns) {
			require.Zero(t, s.arena.world.Obstructs(uprightGait.Box(goal)), "at %v", goal)
			var route nav.Route
			s.until(30*game.Second, func() bool {
				s.controls[0] = game.Controls{}
				move.Steer(&s.controls[0], s.ways.Follow(&route, a.Body.Feet, goal, move.Players))
				return a.Body.Feet.Distance(goal) < 0.5
			})
		}
	})
}

func TestTeamsEndsCannotSeeEachOther(t *testing.T) {
	eachMap(t, func(t *testing.T, s *stage) {
		const end = 25
		for _, from := range s.arena.spawns {
			for _, to := range s.arena.spawns {
				assert.False(t, from.X < -end && to.X > end && s.overlooks(from.Raised(standingEye), to), "%v sees %v", from, to)
			}
		}
	})
}

func TestNoSpawnFacesAWall(t *testing.T) {
	eachMap(t, func(t *testing.T, s *stage) {
		for _, spawn := range s.arena.spawns {
			s.spawnAt(0, spawn)
			eye := s.avatar(0).eye()
			assert.True(t, s.clear(eye, eye.Add(geom.Heading(s.avatar(0).Yaw).Scale(4))), "at %v", spawn)
		}
	})
}
