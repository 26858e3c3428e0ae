package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/layout"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// hunterStage has a hunter at the origin, facing -Z, on a floor that is bare but
// for some walls, so that a test chooses every line of sight. The players start
// far behind it.
func hunterStage(t *testing.T, players int, walls ...geom.Box) (*stage, *hunter) {
	t.Helper()
	s := newStage(t, options{hunters: 1}, players)
	solids := []move.Solid{{Box: layout.Span(-99, 99, -1, 0, -99, 99), Stops: move.Everything}}
	for _, wall := range walls {
		solids = append(solids, move.Solid{Box: wall, Stops: move.Everything})
	}
	s.arena.world = move.NewWorld(solids, nil)
	s.ground.Graph = nav.Build(s.arena.world, playerGait, inside(), geom.Vec{})
	for p := range game.Player(players) {
		s.put(p, outOfSight)
	}
	h := &s.Hunters[0]
	resetHunter(h)
	return s, h
}

var outOfSight = geom.V(0, 0, 98)

func resetHunter(h *hunter) {
	*h = hunter{NPC: npc{Health: hunterHealth, Body: move.Body{Grounded: true}, Goal: geom.V(0, 0, -30)}, Quarry: game.Nobody}
}

func (s *stage) spotted(h *hunter, p game.Player, at geom.Vec) {
	s.t.Helper()
	s.put(p, at)
	s.until(glanceEvery, func() bool { return h.Quarry == p })
}

func TestHunterSeesOnlyWithinItsConeAndRangeAndNotThroughCover(t *testing.T) {
	s, h := hunterStage(t, 1, layout.Span(4, 8, 0, 3, -11, -10))
	left := func(radians, distance float64) geom.Vec {
		return geom.Heading(geom.FromRadians(radians)).Scale(distance)
	}
	for at, seen := range map[geom.Vec]bool{
		left(0, 55): true, left(0, 57): false,
		left(1.1, 20): true, left(1.2, 20): false, left(-1.1, 20): true, left(3, 5): false,
		geom.V(7, 0, -13): false,
	} {
		resetHunter(h)
		s.put(ana, at)
		s.run(glanceEvery)
		assert.Equal(t, seen, h.Quarry == ana, "at %v", at)
	}
}

func TestHunterIgnoresOnlyThePeaceful(t *testing.T) {
	s, h := hunterStage(t, 1)
	s.Command(ana, commandMode, int32(pve))
	s.spotted(h, ana, geom.V(0, 0, -10))
	s.until(20*game.Second, func() bool { return s.Players[ana].Health < maxHealth })

	s.Command(ana, commandMode, int32(peaceful))
	shots := h.Shots
	s.run(5 * game.Second)
	assert.Equal(t, game.Nobody, h.Quarry)
	assert.Equal(t, shots, h.Shots)
}

func TestHunterTakesAMomentToOpenFireAndThenKeepsItsRate(t *testing.T) {
	s, h := hunterStage(t, 1)
	s.spotted(h, ana, geom.V(0, 0, -10))
	assert.InDelta(t, 0.45, s.until(100, func() bool { return h.Shots == 1 }).Seconds(), 0.02)
	assert.InDelta(t, 0.8, s.until(100, func() bool { return h.Shots == 2 }).Seconds(), exactly)
}

func TestHunterLandsAboutHalfItsRoundsAtItsRangeAndFewFromAfar(t *testing.T) {
	s, h := hunterStage(t, 1)
	for distance, want := range map[float64]float64{10: 0.45, 40: 0.05} {
		const rounds = 400
		s.events = nil
		for range rounds {
			resetHunter(h)
			s.Players[ana].Health = maxHealth
			s.spotted(h, ana, geom.Heading(s.Random.Angle()/3).Scale(distance))
			h.Steady = 0
			s.run(1)
		}
		assert.InDelta(t, want, float64(len(s.heard(ana, hurtTable.Kind)))/rounds, 0.07, "at %v m", distance)
	}
}

func TestKillByAHunterIsCreditedToNobodyAndCostsNoPoints(t *testing.T) {
	s, h := hunterStage(t, 2)
	s.Players[ana].Earn(500)
	s.Players[ana].Health = 1
	s.spotted(h, ana, geom.V(0, 0, -8))
	s.until(30*game.Second, func() bool { return s.Standing(ana).Down })
	assert.Equal(t, []fields{{"victim": 0, "killer": -1}}, s.heard(ben, killTable.Kind))
	assert.Equal(t, game.Standing{Score: 500, Deaths: 1, Down: true, Color: colors[ana]}, s.Standing(ana))
	assert.Zero(t, s.Players[ana].Tally.Of(countShots))
	s.run(1)
	assert.Equal(t, game.Nobody, h.Quarry)
}

func TestHunterClosesToTenMetresAndBacksAwayWhenCrowded(t *testing.T) {
	s, h := hunterStage(t, 1)
	s.Players[ana].Shield = 9999
	distance := func() float64 { return s.npcFeet(&h.NPC).Distance(s.playerFeet(ana)) }
	s.spotted(h, ana, geom.V(0, 0, -30))
	s.run(game.Second)
	assert.InDelta(t, 4.4, h.NPC.Body.Velocity.Len(), 0.01)
	s.run(8 * game.Second)
	assert.InDelta(t, 10, distance(), 0.5)

	s.put(ana, s.npcFeet(&h.NPC).Add(geom.V(0, 0, -2)))
	s.run(3 * game.Second)
	assert.InDelta(t, 7, distance(), 0.5)
}

func TestHunterGuessesThenGoesToTheSpotThenGivesUp(t *testing.T) {
	s, h := hunterStage(t, 1)
	s.held[ana].Right = game.FullTilt
	s.spotted(h, ana, geom.V(0, 0, -35))
	s.run(game.Second / 3)
	last, shots := h.LastFeet, h.Shots
	s.held[ana].Right = 0
	s.put(ana, outOfSight)

	s.run(2 * game.Second)
	assert.Less(t, h.NPC.Goal.Distance(last.Add(geom.V(2*walkSpeed, 0, 0))), 0.1)
	s.run(game.Second)
	assert.Equal(t, last, h.NPC.Goal)
	assert.InDelta(t, 4, s.until(600, func() bool { return h.Quarry == game.Nobody }).Seconds(), 0.02)
	assert.InDelta(t, 10, s.npcFeet(&h.NPC).Distance(last), 0.5)
	assert.Equal(t, shots, h.Shots, "it does not fire at a memory")
}

func TestHunterFindsItsWayRoundCoverToWhereItLostItsQuarry(t *testing.T) {
	s, h := hunterStage(t, 1, layout.Span(-4, 4, 0, 3, -6, -5))
	hiding := geom.V(0, 0, -9)
	s.put(ana, hiding)
	h.Quarry, h.Life, h.LastFeet, h.Unseen = ana, s.Players[ana].Avatar.Spawns, hiding, 1
	s.run(hunterGuess - 1)
	require.Zero(t, h.Shots)
	s.until(4*game.Second, func() bool { return h.Shots > 0 })
}

func TestHunterStaysOnItsQuarryUnlessAnotherLooksClearlyEasier(t *testing.T) {
	s, h := hunterStage(t, 2)
	s.spotted(h, ana, geom.V(0, 0, -10))
	s.put(ben, geom.V(3, 0, -7.5))
	s.run(3 * glanceEvery)
	assert.Equal(t, ana, h.Quarry, "a little nearer")
	s.Players[ben].Health = 2
	s.run(glanceEvery)
	assert.Equal(t, ben, h.Quarry, "nearer and nearly down")
}

func TestHunterShotFromBehindTurnsToLook(t *testing.T) {
	s, h := hunterStage(t, 1)
	s.put(ana, geom.V(0, 0, 15))
	s.fire(ana, s.npcFeet(&h.NPC).Raised(1))
	assert.InDelta(t, 2, s.shown(ana, hunterTable.Kind)[0]["health"], exactly)
	assert.Equal(t, game.Nobody, h.Quarry, "it knows only what it sees")
	s.until(game.Second, func() bool { return h.Quarry == ana })
}

func TestHuntersRoundsPassThroughThePeaceful(t *testing.T) {
	s, h := hunterStage(t, 2)
	s.Command(ben, commandMode, int32(peaceful))
	s.put(ben, geom.V(0, 0, -1.5))
	s.spotted(h, ana, geom.V(0, 0, -9))
	s.until(20*game.Second, func() bool { return s.Players[ana].Health < maxHealth })
	assert.Empty(t, s.heard(ben, hurtTable.Kind))
}

// Seeds 0, 14, 34 and 127 put the player behind a corner or low cover.
func TestHunterFindsAndKillsAPlayerWhoStandsStill(t *testing.T) {
	seeds := []uint64{0, 14, 34, 127}
	for seed := range sweep(0, 300) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		m := Game{}.NewMatch(Game{}.Info().DefaultSetup(seed))
		m.Join(ana, game.Standing{})
		m.Step()
		m.SetPresent(ana, true)
		for m.Standing(ana).Deaths == 0 {
			require.Less(t, m.Now(), 100*game.Second, "seed %d", seed)
			m.Step()
			m.Move(ana, game.Input{Tick: m.Now(), Seen: game.Moment(m.Now())})
			m.TakeEvents()
		}
	}
}
