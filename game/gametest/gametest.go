// Package gametest is the suite that every game passes. It holds a game to what
// the netcode assumes of it, so a game that passes needs no netcode of its own.
// Only tests import it.
package gametest

import (
	"testing"

	"github.com/volley-game/volley/game"
)

// Run tests a game on each of its maps.
func Run(t *testing.T, g game.Game) {
	t.Helper()
	t.Run("InfoIsWellFormed", func(t *testing.T) { infoIsWellFormed(t, g.Info()) })
	for m, name := range g.Info().Maps {
		setup := g.Info().DefaultSetup(20 + uint64(m))
		setup.Map, setup.Start = m, 65_000
		s := suite{g, g.Info(), setup}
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
			t.Run(name+"/"+check.name, check.run)
		}
	}
}

type suite struct {
	game  game.Game
	info  *game.Info
	setup game.Setup
}
