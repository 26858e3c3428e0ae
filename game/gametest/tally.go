package gametest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
)

// Counted is a player's statistics by name, as they are reported, without those that are zero.
func Counted(g game.Game, match game.Match, p game.Player) map[string]int32 {
	counters, tally, named := g.Info().Counts, match.StateOf(p).Tally, map[string]int32{}
	for c, count := range tally.Report(counters) {
		if count != 0 {
			named[counters[c].Name] = count
		}
	}
	return named
}

func countsAreWellFormed(t *testing.T, info *game.Info) {
	t.Helper()
	assert.LessOrEqual(t, len(info.Counts), game.MaxCounts)
	taken := map[string]bool{"": true}
	for c, counter := range info.Counts {
		assert.False(t, taken[counter.Name], "count %d needs a name of its own", c)
		taken[counter.Name] = true
	}
}
