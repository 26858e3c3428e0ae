package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func (s *stage) finishLevel() {
	s.t.Helper()
	next := s.Level.Number + 1
	s.clear(ana, slotHunters, slots)
	s.until(4*game.Second, func() bool { return s.Level.Number == next })
}

func TestLevelEndsWhenAllAreDownWhicheverGoesLast(t *testing.T) {
	for _, last := range []int{slotHunters, slotWanderers, slotTargets} {
		s := newStage(t, options{wanderers: 2, targets: 2, hunters: 1}, 3)
		s.Command(ana, commandMode, int32(peaceful))
		s.SetPresent(cat, false)
		s.clear(ana, slotHunters, last)
		s.clear(ana, last+1, slots)
		s.run(game.Second)
		require.Zero(t, s.Level.NextIn)

		s.clear(ana, last, last+1)
		s.run(1)
		assert.Positive(t, s.Level.NextIn)
		assert.Equal(t, 3*game.Second, s.until(300, func() bool { return s.Level.NextIn == 0 }))
		cleared := fields{"number": 1, "points": 500, "winners": 1 << ana, "best": float64(s.Standing(ana).Score - 500)}
		assert.Equal(t, []fields{cleared}, s.heard(ben, levelClearedTable.Kind))
		assert.Equal(t, []fields{{"number": 2, "wanderers": 3, "hunters": 1, "targets": 2, "nextIn": 0}}, s.shown(ben, levelTable.Kind))
		assert.EqualValues(t, 500, s.Standing(ben).Score)
		assert.Zero(t, s.Standing(cat).Score, "nothing for being away")
	}
}

func TestHuntersGrowByOneEveryFourLevelsToFour(t *testing.T) {
	s := newStage(t, options{targets: 1, hunters: 1}, 1)
	s.Command(ana, commandMode, int32(peaceful))
	var hunters []int
	for range 18 {
		hunters = append(hunters, len(s.shown(ana, hunterTable.Kind)))
		s.finishLevel()
	}
	assert.Equal(t, []int{1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4}, hunters)
	assert.Empty(t, s.shown(ana, wandererTable.Kind), "what is turned off stays off")
}

func TestWithNoWanderersOrTargetsThereAreNoLevelsButHuntersReturn(t *testing.T) {
	s := newStage(t, options{hunters: 1}, 1)
	s.clear(ana, slotHunters, slots)
	assert.Equal(t, 15*game.Second+1, s.until(1000, func() bool { return s.stands(ana, slotHunters) }))
	assert.Empty(t, s.shown(ana, levelTable.Kind))
	assert.Empty(t, s.heard(ana, levelClearedTable.Kind))
	assert.EqualValues(t, 750, s.Standing(ana).Score)
}

func TestMatchControlsAddWhatTheySayUpToTheSlots(t *testing.T) {
	s := newStage(t, options{}, 0)
	for command, want := range map[int]struct {
		kind game.Kind
		most int
	}{
		commandAddTargets: {targetTable.Kind, 32}, commandAddWanderers: {wandererTable.Kind, 32},
		commandAddHunters: {hunterTable.Kind, 8}, commandAddPerks: {perkTable.Kind, 13},
	} {
		assert.True(t, info.Commands[command].LeaderOnly)
		s.Command(game.Nobody, command, 3)
		assert.Len(t, s.shown(game.Nobody, want.kind), 3)
		for range 5 {
			s.Command(game.Nobody, command, 10)
		}
		assert.Len(t, s.shown(game.Nobody, want.kind), want.most)
	}
}

func TestSomeTargetsDriftAndTheRestHoldStill(t *testing.T) {
	s := newStage(t, options{targets: 10}, 0)
	drifting := count(s.Targets[:10], func(t *target) bool { return t.centre(0).Distance(t.centre(100)) > 0 })
	assert.Equal(t, 4, drifting)
}

func TestWanderersWalkRunAndJumpFacingTheirWayAndNeverEnterASolid(t *testing.T) {
	s := newStage(t, options{wanderers: 12}, 0)
	var walking, running, jumping, backwards int
	for range 30 * game.Second {
		s.run(1)
		for i := range 12 {
			n := &s.Wanderers[i].NPC
			if s.arena.world.Obstructs(npcGait.Box(s.npcFeet(n)))&npcGait.Is != 0 {
				require.Failf(t, "inside a solid", "%+v", n)
			}
			switch level := n.Body.Velocity.Flat(); {
			case level.Len() > 1.5 && level.Dot(geom.Heading(n.Yaw)) < 0:
				backwards++
			case !n.Body.Grounded:
				jumping++
			case level.Len() > 4:
				running++
			case level.Len() > 1.5:
				walking++
			}
		}
	}
	assert.Greater(t, min(walking, running, jumping), 1000)
	assert.Less(t, backwards, 50)
}

func TestFallenNPCLiesAlongTheShotAndThenGoes(t *testing.T) {
	s := newStage(t, options{wanderers: 1, targets: 1}, 1)
	s.clear(ana, slotWanderers, slotTargets)
	fallen := s.shown(ana, wandererTable.Kind)[0]
	assert.InDelta(t, float64(stanceDown), fallen["stance"], exactly)
	assert.Less(t, (geom.FromRadians(fallen["fall"]) - s.held[ana].Yaw).Size(), 0.06)
	assert.Equal(t, downTime, s.until(200, func() bool { return len(s.shown(ana, wandererTable.Kind)) == 0 }))
}

func TestFarNPCsAreSentLessOften(t *testing.T) {
	s := newStage(t, options{wanderers: 1}, 1)
	for x, want := range map[float64]game.Priority{0: 12, 15: 6, 35: 4} {
		s.Wanderers[0].NPC.Body.Feet = geom.V(x, 0, 0)
		assert.Equal(t, want, s.Priority(ana, slotWanderers))
	}
}

func (s *stage) figures(p game.Player) fields {
	packed, named := s.Figures(p), fields{}
	for i, f := range info.Figures.Fields[:info.ScoreboardFigures] {
		named[f.Name] = f.Value(packed[i])
	}
	return named
}

func TestEachLevelIsScoredAfreshAndItsPointsStandThroughTheRest(t *testing.T) {
	s := newStage(t, options{targets: 1}, 3)
	s.hit(ana, ben, maxHealth)
	s.clear(cat, slotTargets, slots)
	s.run(1)
	s.fire(ana, s.playerFeet(ana))
	assert.Equal(t, fields{"levelWins": 1, "levelPoints": 1000}, s.figures(ana), "the miss came after the level")

	s.until(4*game.Second, func() bool { return s.Level.Number == 2 })
	assert.Equal(t, fields{"levelWins": 1, "levelPoints": 0}, s.figures(ana))
	s.clear(ben, slotTargets, slots)
	s.run(1)
	assert.Equal(t, fields{"levelWins": 1, "levelPoints": 100}, s.figures(ben))
	assert.Greater(t, s.Standing(ana).Score, s.Standing(ben).Score, "the score is of the whole match")
}

func TestEqualPointsShareALevelAndNoPointsWinNothing(t *testing.T) {
	s := newStage(t, options{targets: 2}, 3)
	s.clear(ana, slotTargets, slotTargets+1)
	s.clear(cat, slotTargets, slots)
	s.until(4*game.Second, func() bool { return s.Level.Number == 2 })
	s.clear(ben, slotTargets, slots)
	s.Leave(ben)
	s.run(1)
	assert.Equal(t, []fields{
		{"number": 1, "points": 500, "winners": 1<<ana | 1<<cat, "best": 100},
		{"number": 2, "points": 500, "winners": 0, "best": 0},
	}, s.heard(ana, levelClearedTable.Kind))
}

// One of five equals would win a fifth of the levels.
func TestSomeoneWhoJoinsLateWinsTheirShareOfLevels(t *testing.T) {
	const late = game.Player(4)
	var levels, wins, runsWithAWin int
	runs := sweep(5, 16)
	for seed := range runs {
		s := botStage(t, info.DefaultSetup(seed), int(late))
		s.run(game.Tick(sweep(30, 300)) * game.Second)
		s.Join(late, game.Standing{})
		s.SetPresent(late, true)
		s.skills[late], s.events = 4, nil
		s.run(3 * game.Minute)
		for _, cleared := range s.heard(late, levelClearedTable.Kind) {
			require.NotZero(t, cleared["winners"], "seed %d", seed)
			levels++
		}
		won := int(s.Players[late].Tally.Of(countLevelWins))
		wins, runsWithAWin = wins+won, runsWithAWin+min(won, 1)
	}
	t.Logf("the late joiner won %d of %d levels, and at least one in %d of %d runs", wins, levels, runsWithAWin, runs)
	assert.GreaterOrEqual(t, float64(wins)/float64(levels), 0.12)
}
