package glide

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// timedMatch has so many players in the world.
func timedMatch(seed uint64, minutes int32, players int) *match {
	setup := info.DefaultSetup(seed)
	setup.Options[optionMinutes] = minutes
	m := newMatch(setup)
	for p := range game.Player(players) {
		m.Join(p, game.Standing{})
		m.SetPresent(p, true)
	}
	return m
}

// flyBots runs a match in which the even players are poor pilots, and the odd ones good.
func (m *match) flyBots(ticks game.Tick) {
	for range ticks {
		m.Step()
		for p := range game.Player(maxPlayers) {
			if m.Players[p].Present {
				m.Move(p, game.Input{Controls: m.Think(p, 5*int(p%2)), Tick: m.Tick, Seen: game.Moment(m.Tick)})
			}
		}
		m.TakeEvents()
	}
}

func TestTimedMatchPaysForEnergyEachSecondInTheAirAndACrashTakesNoneOfItBack(t *testing.T) {
	m := timedMatch(1, 1, 4)
	for p, phase := range []phase{flying, arriving, dozing, flying} {
		m.Players[p].Craft.Phase, m.Players[p].Energy = phase, 20
	}
	m.SetPresent(3, false)
	for range 5 * game.Second {
		m.Step()
	}
	for p, want := range []int32{100, 0, 0, 0} {
		assert.Equal(t, want, m.Players[p].Score, "player %d", p)
	}

	m = timedMatch(1, 1, 1)
	s := &m.Players[0]
	m.flyBots(20 * game.Second)
	score, energy := s.Score, s.Energy
	m.crash(0)
	assert.Less(t, s.Energy, energy)
	assert.Equal(t, score, s.Score)
}

func TestScoreThatIsBroughtToATimedMatchIsNoEnergy(t *testing.T) {
	for minutes, want := range map[int32][]int32{0: {maxEnergy, maxEnergy}, 3: {12000, 0}} {
		m := timedMatch(1, minutes, 0)
		m.Join(0, game.Standing{Score: 12000})
		assert.Equal(t, want, []int32{m.Players[0].Score, m.Players[0].Energy})
	}
}

func TestNothingCountsWhileTheResultIsUpAndTheRematchHasAFreshSky(t *testing.T) {
	m := timedMatch(1, 1, 8)
	m.flyBots(game.Minute)
	require.True(t, m.Over())
	before := m.Players
	m.flyBots(game.ResultTime - 1)
	for p := range 8 {
		was, is := &before[p], &m.Players[p]
		require.Positive(t, was.Score)
		assert.Equal(t, []any{was.Score, was.Energy, was.Kills, was.Tally}, []any{is.Score, is.Energy, is.Kills, is.Tally})
	}

	m.RegrowIn[0], m.Loose[0] = 100, looseCore{At: geom.V(0, openAir, 0), Worth: 5, Left: 100}
	m.Step()
	require.Equal(t, game.Playing, m.Phase)
	for n := range maxCores {
		_, worth := m.core(n)
		require.Equal(t, n < grownCores, worth > 0, "core %d", n)
	}
	for p := range 8 {
		assert.Zero(t, m.Players[p].Score+m.Players[p].Energy+int32(m.Players[p].Reach))
	}
}

func TestBetterPilotsScoreMoreInATimedMatch(t *testing.T) {
	matches := uint64(3)
	if os.Getenv("VOLLEY_LONG") == "1" {
		matches = 30
	}
	var pairs, byScore, byEnergy float64
	for seed := range matches {
		m := timedMatch(seed, 3, 8)
		m.flyBots(3 * game.Minute)
		for worse := 0; worse < 8; worse += 2 {
			for better := 1; better < 8; better += 2 {
				pairs++
				byScore += float64(game.OneIf(m.Players[better].Score > m.Players[worse].Score))
				byEnergy += float64(game.OneIf(m.Players[better].Energy > m.Players[worse].Energy))
			}
		}
	}
	t.Logf("a good pilot leads a poor one in %.0f%% of pairs by score, and %.0f%% by final energy", 100*byScore/pairs, 100*byEnergy/pairs)
	assert.Greater(t, byScore/pairs, 0.6)
	assert.Greater(t, byScore, byEnergy)
}
