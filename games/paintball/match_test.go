package paintball

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
)

func TestClockShowsOnlyWhenSomethingWillEndTheMatch(t *testing.T) {
	endless := newStage(t, options{}, 1)
	assert.Empty(t, endless.shown(ana, clockTable.Kind))
	endless.EndWithin(game.Minute)
	assert.Equal(t, []fields{{"seconds": 60, "over": 0}}, endless.shown(ana, clockTable.Kind))

	setup := options{minutes: 2}.setup(1)
	assert.Equal(t, []fields{{"seconds": 120, "over": 0}}, stageOf(t, setup, 1).shown(ana, clockTable.Kind))
	setup.Length = game.MaxLength
	assert.Equal(t, []fields{{"seconds": 7200, "over": 0}}, stageOf(t, setup, 1).shown(ana, clockTable.Kind))
}

func TestNothingCountsWhileTheResultIsUp(t *testing.T) {
	s := stageOf(t, options{wanderers: 6, targets: 10, hunters: 4, minutes: 1}.setup(1), 4)
	s.held[ana] = game.Controls{Buttons: Fire, Forward: game.FullTilt}
	s.skills[ben], s.skills[cat] = 7, 7
	assert.Equal(t, game.Minute, s.until(2*game.Minute, func() bool { return s.Over() }))
	assert.Equal(t, []fields{{"seconds": 0, "over": 1}}, s.shown(ana, clockTable.Kind))

	before := s.state
	s.events = nil
	s.run(game.ResultTime - 1)
	for p := range 4 {
		was, is := &before.Players[p], &s.Players[p]
		assert.Equal(t, []any{was.Score, was.LevelPoints, was.Deaths, was.Tally}, []any{is.Score, is.LevelPoints, is.Deaths, is.Tally})
		assert.Empty(t, s.heard(game.Player(p), hurtTable.Kind))
	}
	assert.Equal(t, before.Level, s.Level)
}

func TestTieGoesOnUntilTheNextPoints(t *testing.T) {
	s := newStage(t, options{targets: 3, minutes: 1}, 2)
	s.Players[ana].Human = true
	s.clear(ana, slotTargets, slotTargets+1)
	s.clear(ben, slotTargets, slotTargets+2)
	s.run(game.Minute + game.Second)
	require.Equal(t, game.Overtime, s.Phase)
	s.clear(ben, slotTargets, slots)
	s.run(1)
	assert.True(t, s.Over())
	assert.Greater(t, s.Standing(ben).Score, s.Standing(ana).Score)
}

func TestPlayBeginsInAFreshArenaAfterAWarmUp(t *testing.T) {
	setup := options{wanderers: 2, targets: 2, hunters: 1, perkSeconds: 20, minutes: 3}.setup(1)
	s, fresh := botStage(t, setup, 4), stageOf(t, setup, 4)
	s.WarmUp()
	s.until(5*game.Minute, func() bool { return s.Level.Number == 3 })
	s.Start()
	s.run(game.CountdownTime - 1)
	s.Command(ana, commandAddHunters, 3)
	s.Command(ana, commandAddPerks, 3)
	s.PacksBackIn[0], s.Pickups[0].Waiting, s.Players[ana].LevelPoints = 100, false, 100
	s.Players[ana].grant(bigClip)
	warm := s.entities()
	s.Step()

	require.Equal(t, game.Playing, s.Phase)
	for _, kind := range []game.Kind{levelTable.Kind, clockTable.Kind, healthPackTable.Kind} {
		assert.Equal(t, fresh.shown(ana, kind), s.shown(ana, kind))
	}
	assert.Equal(t, fresh.figures(ana), s.figures(ana))
	assert.False(t, s.Players[ana].Avatar.has(bigClip))
	for slot, e := range s.entities() {
		assert.Equal(t, fresh.entities()[slot].Kind, e.Kind, "slot %d", slot)
		if slot >= slotPerks && e.Kind != game.Empty && warm[slot].Kind != game.Empty {
			assert.NotEqual(t, warm[slot].Generation, e.Generation, "slot %d", slot)
		}
	}
}
