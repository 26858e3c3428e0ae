package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/games/flags/maps"
)

// season is what came of some matches of twelve bots at skill 4. Its figures are in docs/playing/flags.md.
type season struct {
	minutes []float64
	// outright counts the matches that were won by the last capture before the clock ran out.
	outright, suddenDeaths, draws int
	kills                         map[cause]float64
}

func playSeason(t *testing.T, place int, matches uint64) season {
	t.Helper()
	s := season{kills: map[cause]float64{}}
	for seed := range matches {
		setup := info.DefaultSetup(seed)
		setup.Map = place
		bots := gametest.NewBots(Game{}, setup, 12, 4)
		took := bots.Play(func(events []game.Event) {
			for _, kill := range gametest.Rows(killTable, events) {
				s.kills[kill.Cause]++
			}
		})
		s.minutes = append(s.minutes, took.Seconds()/60)
		switch m := bots.Match.(*Match); {
		case m.TeamScores.Leader() == 0:
			s.draws++
		case took < m.length:
			s.outright++
		case took > m.length:
			s.suddenDeaths++
		}
		if seed == 0 && place == maps.Skyline {
			assert.Empty(t, bots.Unearned(&info))
		}
	}
	t.Logf("of %d matches, %d won outright, %d in sudden death, %d drawn; the median is %.1f minutes",
		matches, s.outright, s.suddenDeaths, s.draws, gametest.Median(s.minutes))
	return s
}

// share is that of all kills which had one of these causes.
func (s *season) share(causes ...cause) float64 {
	var some, all float64
	for _, kills := range s.kills {
		all += kills
	}
	for _, c := range causes {
		some += s.kills[c]
	}
	return some / all
}

func TestMostMatchesAreWonByCapturesAndNoneIsDrawnAndNoWeaponRulesSkyline(t *testing.T) {
	// The few hundred kills of a short run leave more to chance.
	matches, leeway := map[int]uint64{maps.Skyline: 3, maps.Crater: 1}, 0.13
	if gametest.Long() {
		matches, leeway = map[int]uint64{maps.Skyline: 40, maps.Crater: 20}, 0.1
	}
	for place, count := range matches {
		t.Run(info.Maps[place], func(t *testing.T) {
			t.Parallel()
			s := playSeason(t, place, count)
			assert.Greater(t, 2*s.outright, int(count))
			assert.Zero(t, s.draws)
			rifle, katana := s.share(byRifle), s.share(byKatana, byWave, byLock)
			t.Logf("kills: rifle %.0f%%, katana %.0f%%, plasma %.0f%%, rail %.0f%%", 100*rifle, 100*katana, 100*s.share(byPlasma), 100*s.share(byRail))
			if place == maps.Skyline {
				assert.InDelta(t, 0.25, rifle, leeway)
				assert.InDelta(t, 0.25, katana, leeway)
			}
		})
	}
}
