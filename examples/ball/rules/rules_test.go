package rules

import (
	"math"
	"testing"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
)

func TestGameConforms(t *testing.T) { gametest.Run(t, Game) }

// In a script, team 1 wanders at random and team 2 is bots.
func TestBotsBeatATeamThatWanders(t *testing.T) {
	for seed := range uint64(10) {
		script := gametest.NewScript(Game, Game.Info().DefaultSetup(seed), 6)
		script.Run(2*game.Minute, nil)
		if goals := script.Match.Progress().TeamScores; goals[1] <= goals[0] {
			t.Errorf("with seed %d, the score is %d to %d", seed, goals[0], goals[1])
		}
	}
}

func TestBallCrossesTheLineOnlyBetweenThePosts(t *testing.T) {
	for z, wantGoal := range map[float64]bool{0: true, halfGoal + 1: false} {
		ball, crossed := Ball{Velocity: geom.V(19, 0, 0)}, false
		ball.At = geom.V(halfLength-5, 0, z)
		for range game.Second {
			ball.roll()
			crossed = crossed || math.Abs(ball.At.X) > halfLength+radius
		}
		if crossed != wantGoal {
			t.Errorf("a shot at z = %v: goal is %v", z, crossed)
		}
	}
}
