package paintball

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/save"
)

func TestEveryArenaIsSound(t *testing.T) {
	checks := map[string]func(*stage) bool{
		"it has every structure":                   hasEveryStructure,
		"its middle is open":                       middleIsOpen,
		"its colliders lie on the grid":            collidersLieOnTheGrid,
		"no two drawn pieces cut into each other":  piecesStandApart,
		"nothing spawns in a solid or a room":      spawnsAreClear,
		"every target can be shot":                 targetsCanBeShot,
		"sliders keep clear of everything":         slidersKeepClear,
		"ramps collide where they are drawn":       rampsCollideAsDrawn,
		"every place that matters can be got to":   landmarksAreReachable,
		"secret rooms have honest crates to match": secretRoomsHaveTwins,
	}
	for seed := range sweep(12, 1000) {
		s := stageOf(t, options{24, 24, 4, 20, 0}.setup(seed), maxPlayers)
		for command := commandAddTargets; command <= commandAddPerks; command++ {
			s.Command(ana, command, 10)
		}
		for claim, holds := range checks {
			assert.True(t, holds(s), "seed %d: it is not so that %s", seed, claim)
		}
	}
}

func hasEveryStructure(s *stage) bool {
	for role, want := range map[string]int{
		roleWall: 4, rolePad: 4, roleDeck: 1, roleStair: 28, roleRoof: 2, roleTrunk: 1, roleFence: 22,
		roleLining: 3, roleSlider: 4, roleRamp: 6, rolePlatform: 3, roleLintel: 4, roleBunker: 18,
	} {
		if len(s.arena.withRole(role)) != want {
			return false
		}
	}
	return len(s.arena.withRole(roleCrate)) > 50 && len(s.arena.withRole(roleRoomWall)) >= 3*8
}

func middleIsOpen(s *stage) bool {
	plaza := geom.Standing(geom.Vec{}, 7, 10)
	return s.arena.world.Obstructs(plaza) == 0 && !s.arena.world.InLane(plaza)
}

func collidersLieOnTheGrid(s *stage) bool {
	return save.All(s.arena.pieces, func(p *game.Piece) bool {
		size := bounds(*p).Size()
		return p.Min == p.Min.Snapped(move.Grid) && p.Max == p.Max.Snapped(move.Grid) && min(size.X, size.Y, size.Z) > 0
	})
}

// piecesStandApart rules out the flicker of two faces in one plane.
func piecesStandApart(s *stage) bool {
	drawn := slices.DeleteFunc(slices.Clone(s.arena.pieces), func(p game.Piece) bool {
		return !p.Solid || p.Role == roleUnseen || p.Role == roleChimney
	})
	for i, a := range drawn {
		if slices.ContainsFunc(drawn[:i], func(b game.Piece) bool { return bounds(a).Overlaps(bounds(b)) }) {
			return false
		}
	}
	return true
}

func spawnsAreClear(s *stage) bool {
	for _, pose := range s.poses(game.Nobody) {
		feet, layout := pose.Point(), kinds[pose.Kind]
		if layout.Fields[0].Name != "x" || pose.Kind == targetTable.Kind {
			continue
		}
		_, onPad := s.arena.padAt(feet)
		box, secret := playerGait.Box(feet), fieldsOf(pose.Kind, pose.Values)["secret"] == 1
		if s.arena.world.Obstructs(box) != 0 || s.arena.world.InLane(box) || onPad || s.arena.shelters(box) != secret {
			return false
		}
	}
	return true
}

// targetsCanBeShot follows each target through its drift, and fires real rounds at it.
func targetsCanBeShot(s *stage) bool {
	return save.All(s.Targets[:], func(t *target) bool {
		for at := s.Tick; at < s.Tick+driftPeriod; at += driftPeriod / 16 {
			centre := t.centre(game.Moment(at))
			ball := geom.Span(centre, centre).Grown(geom.V(targetRadius, targetRadius, targetRadius))
			eye := s.ground.Nearest(t.Home.Flat(), move.Players).Raised(eyeHeight)
			shot := s.trace(ana, geom.Ray{From: eye, Along: centre.Sub(eye).Unit()}, game.Input{Tick: at, Seen: game.Moment(at)})
			if !t.Floating || s.arena.world.Obstructs(ball) != 0 || s.arena.shelters(ball) || shot.Slot < 0 {
				return false
			}
		}
		return true
	})
}

// slidersKeepClear asks for room for a body all round each lane, and over it.
func slidersKeepClear(s *stage) bool {
	movers := s.arena.world.Movers()
	for i, m := range movers {
		room := m.Lane().Grown(geom.V(1, 0, 1)).Swept(geom.V(0, 5, 0))
		if s.arena.world.Obstructs(room) != 0 || slices.ContainsFunc(movers[:i], func(o move.Mover) bool { return o.Lane().Overlaps(room) }) {
			return false
		}
	}
	return true
}

// rampsCollideAsDrawn works out each slope from its piece, as the page does, and
// asks the world where a round and a foot meet it.
func rampsCollideAsDrawn(s *stage) bool {
	return save.All(s.arena.withRole(roleRamp), func(p *game.Piece) bool {
		box := bounds(*p)
		run := box.Size().Dot(ahead(*p))
		for share := 0.05; share < 1; share += 0.1 {
			drawn := box.Centre().Flat().Add(ahead(*p).Scale((share - 0.5) * max(run, -run))).Raised(share * box.Max.Y)
			hit := s.arena.world.Cast(geom.Ray{From: drawn.Raised(0.5), Along: geom.V(0, -1, 0)}, 9, move.Shots, 0)
			above, below := geom.Standing(drawn.Raised(0.01), 0.001, 0.1), geom.Standing(drawn.Raised(-0.01), 0.001, 0.1)
			if hit.Distance < 0.499 || hit.Distance > 0.501 || s.arena.world.Obstructs(above) != 0 || s.arena.world.Obstructs(below) == 0 {
				return false
			}
		}
		return true
	})
}

func landmarksAreReachable(s *stage) bool {
	places := slices.Concat(s.arena.packs[:], s.arena.secrets)
	for _, piece := range slices.Concat(s.arena.withRole(rolePad), s.arena.withRole(roleDeck), s.arena.withRole(rolePlatform)) {
		places = append(places, bounds(piece).Centre().Flat().Raised(piece.Max.Y))
	}
	for _, room := range s.arena.sheltered {
		places = append(places, room.Centre().Flat().Add(geom.V(1, 0, 1)))
	}
	return save.All(places, func(place *geom.Vec) bool {
		for _, node := range s.ground.Nodes() {
			if node.Feet.Distance(*place) < 1 {
				return true
			}
		}
		return false
	})
}

func secretRoomsHaveTwins(s *stage) bool {
	crates := s.arena.withRole(roleCrate)
	shell := crates[slices.IndexFunc(crates, func(p game.Piece) bool { return !p.Solid })]
	return count(crates, func(p *game.Piece) bool { return p.Solid && bounds(*p).Size() == bounds(shell).Size() }) > secretRooms
}

func TestMatchAndMirrorBuildOneArenaFromASeedWhateverTheOptions(t *testing.T) {
	s := botStage(t, info.DefaultSetup(7), 2)
	s.run(game.Second)
	assert.Equal(t, s.arena.pieces, Game{}.NewMirror(options{}.setup(7)).Scenery())
	assert.NotEqual(t, s.arena.pieces, Game{}.NewMirror(options{}.setup(8)).Scenery())
}

func TestSecretRoomLetsPlayersThroughOneFaceAndStopsRoundsAndNPCsOnAll(t *testing.T) {
	s := newStage(t, options{}, 1)
	for _, lining := range s.arena.withRole(roleLining) {
		middle := bounds(lining).Centre().Flat()
		for turns := range uint8(4) {
			out := ahead(lining).Turned(turns)
			s.put(ana, middle.Add(out.Scale(3)))
			s.walk(ana, middle)
			s.run(game.Second / 2)
			assert.Equal(t, turns == 0, s.playerFeet(ana).Distance(middle) < 1)

			inward := geom.Ray{From: middle.Add(out.Scale(3)).Raised(1), Along: out.Scale(-1)}
			assert.InDelta(t, 1, s.arena.world.Cast(inward, 9, move.Shots, 0).Distance, exactly)
			assert.False(t, s.inView(middle.Raised(1), inward.From))
			_, passes := s.arena.world.Walk(&npcGait, middle.Add(out.Scale(3)), axisOf(out), -3*out.On(axisOf(out)), 1)
			assert.False(t, passes)
		}
	}
}

func axisOf(direction geom.Vec) geom.Axis {
	if direction.X != 0 {
		return geom.X
	}
	return geom.Z
}

func TestStairsLeadToTheBalconyAndItsGapLeadsOff(t *testing.T) {
	s := newStage(t, options{}, 1)
	deck := s.arena.withRole(roleDeck)[0]
	middle, along := bounds(deck).Centre().Flat(), ahead(deck).Turned(1)
	for _, side := range []geom.Vec{along, along.Scale(-1)} {
		s.put(ana, middle.Add(side.Scale(26)).Sub(ahead(deck).Scale(0.5)))
		s.walk(ana, middle)
		s.until(6*game.Second, func() bool {
			require.True(t, s.Players[ana].Avatar.Body.Grounded)
			return s.playerFeet(ana).Distance(middle.Raised(deckHeight)) < 0.5
		})
	}
	s.walk(ana, geom.Vec{})
	s.until(2*game.Second, func() bool { return s.playerFeet(ana).Y == 0 })
}

func TestFencePassesARoundButNoBodyAndCanBeJumped(t *testing.T) {
	s := newStage(t, options{}, 1)
	panels := s.arena.withRole(roleFence)
	gap, out := bounds(panels[4]).Union(bounds(panels[5])).Centre(), ahead(panels[4])
	assert.True(t, s.inView(gap.Add(out), gap.Sub(out)))

	s.put(ana, gap.Add(out).Flat())
	s.walk(ana, gap)
	s.run(game.Second)
	assert.Positive(t, s.playerFeet(ana).Sub(gap).Dot(out))
	s.press(ana, Jump)
	s.run(game.Second)
	assert.Less(t, s.playerFeet(ana).Sub(gap).Dot(out), -1.0)
}

func TestPadThrowsAPlayerToTheOppositeCornerOnceInThreeSeconds(t *testing.T) {
	s := newStage(t, options{}, 2)
	for _, pad := range s.arena.withRole(rolePad) {
		from := bounds(pad).Centre().Flat()
		to, generation := from.Turned(2), s.entities()[ana].Generation
		s.put(ana, from.Scale(0.95))
		s.walk(ana, from)
		s.until(game.Second, func() bool { return s.playerFeet(ana).Distance(to) < 1 })
		assert.NotEqual(t, generation, s.entities()[ana].Generation)

		s.run(game.Second / 2) // off the pad
		s.walk(ana, to)
		s.run(game.Second / 2)
		s.held[ana].Forward = 0
		assert.Equal(t, 2*game.Second, s.until(3*game.Second, func() bool { return s.playerFeet(ana).Distance(from) < 1 }))

		s.run(2 * warpWait)
		assert.Less(t, s.playerFeet(ana).Distance(from), 1.0, "one who stays on the pad stays put")
	}
	assert.Len(t, s.heard(ben, warpTable.Kind), 8)
	assert.Empty(t, s.heard(ana, warpTable.Kind), "a player's own warp is predicted")
}

// board jumps a player onto a slider from the side.
func (s *stage) board(p game.Player, mover int) {
	s.t.Helper()
	m := s.arena.world.Movers()[mover]
	middle := m.Box.Shifted(m.Offset(s.Tick + 20)).Centre().Flat()
	s.put(p, middle.Add(m.Travel.Unit().Turned(1).Scale(1.5)))
	s.walk(p, middle)
	s.press(p, Jump)
	s.until(game.Second, func() bool { return s.Players[p].Avatar.Body.Carrier != 0 })
	s.held[p].Forward = 0
	s.run(10)
}

func TestSliderCarriesWhoeverJumpsOnToIt(t *testing.T) {
	s := newStage(t, options{}, 1)
	for i, m := range s.arena.world.Movers() {
		s.board(ana, i)
		travelled := 0.0
		for range m.Period {
			before := s.playerFeet(ana)
			s.run(1)
			travelled += before.Distance(s.playerFeet(ana))
		}
		assert.InDelta(t, 2*sliderTravel, travelled, 0.01)
	}
}
