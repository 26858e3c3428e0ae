// Package gametest is the suite that every game passes. It holds a game to what
// the netcode assumes of it, so a game that passes needs no netcode of its own.
// A failure names the field and the tick, and the lines that are the likely cause.
// Only tests import it.
package gametest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
)

// Run tests a game on each of its maps. It also reads and compiles the game's source, by the go command.
func Run(t *testing.T, g game.Game) {
	t.Helper()
	first := suite{game: g, info: g.Info(), setup: setupFor(g, 0)}
	if first.traceIfAsked(t) {
		return
	}
	code, err := readSource(t.Context(), g, first.setup)
	require.NoError(t, err, "reading the game's source")
	first.source = code
	whole := t.Name()
	t.Run("SourceReadsNoClockOrOutsideChance", first.sourceIsDeterministic)
	t.Run("EveryProductIsRounded", func(t *testing.T) { first.productsAreRounded(t, whole) })
	t.Run("InfoIsWellFormed", func(t *testing.T) { infoIsWellFormed(t, g.Info()) })
	for m, name := range g.Info().Maps {
		s := suite{g, g.Info(), setupFor(g, m), code}
		for _, check := range []struct {
			name string
			run  func(*testing.T)
		}{
			{"SameInputsGiveSameStateWatchedOrNot", s.sameInputsGiveSameState},
			{"PredictionIsExact", s.predictionIsExact},
			{"ViewFitsItsLayouts", s.viewFitsItsLayouts},
			{"FullRoomKeepsToOnePacket", s.fullRoomKeepsToOnePacket},
			{"CheckpointRunsOnAsIfNeverStopped", s.checkpointRunsOn},
			{"DamagedCheckpointIsRefusedOrHarmless", s.damagedCheckpointIsHarmless},
			{"ArbitraryInputIsHarmless", s.arbitraryInputIsHarmless},
			{"RunsFromWarmUpToResultAndRematch", s.runsItsCourse},
			{"StandingSurvivesAbsenceAndRejoining", s.standingSurvives},
		} {
			t.Run(name+"/"+check.name, func(t *testing.T) {
				defer explainPanic(t, check.name)
				check.run(t)
			})
		}
	}
}

type suite struct {
	game   game.Game
	info   *game.Info
	setup  game.Setup
	source *source
}

func setupFor(g game.Game, mapIndex int) game.Setup {
	setup := g.Info().DefaultSetup(20 + uint64(mapIndex))
	setup.Map, setup.Start = mapIndex, 65_000
	return setup
}
