package combat_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/combat"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/game/move"
)

func newWorld() *move.World {
	wall := move.Solid{Box: geom.Span(geom.V(-5, 0, -11), geom.V(5, 5, -10)), Stops: move.Everything}
	slider := move.Mover{Box: geom.Standing(geom.V(20, 0, 0), 1, 1), Travel: geom.V(8, 0, 0), Period: 200}
	return move.NewWorld([]move.Solid{wall}, []move.Mover{slider})
}

func at(x float64) combat.Sample { return combat.Sample{Feet: geom.V(x, 0, 0)} }

func TestRewindBlendsTheSamplesEitherSideOfWhatWasSeen(t *testing.T) {
	var h combat.History
	for tick := range game.Tick(101) {
		if tick != 90 && tick != 91 { // inputs that were lost
			h.Record(tick, tick, at(float64(tick)))
		}
	}
	for seen, want := range map[game.Moment]float64{79.25: 79.25, 85: 85, 90.5: 90.5, 100: 100, 104: 100} {
		drawn, ok := h.Rewind(newWorld(), at(100), game.Input{Tick: 104, Seen: seen})
		require.True(t, ok)
		assert.InDelta(t, want, drawn.Feet.X, 1e-9)
	}
}

func TestRewindUsesThePresentWithNoHistoryAndTheOldestWithTooLittle(t *testing.T) {
	var h combat.History
	drawn, _ := h.Rewind(newWorld(), at(7), game.Input{Tick: 50, Seen: 40})
	assert.Equal(t, at(7).Feet, drawn.Feet)

	h.Record(49, 49, at(6))
	h.Record(50, 50, at(7))
	drawn, _ = h.Rewind(newWorld(), at(7), game.Input{Tick: 50, Seen: 40})
	assert.Equal(t, at(6).Feet, drawn.Feet)
}

func TestRewindNeverReachesAnEarlierGeneration(t *testing.T) {
	var h combat.History
	warped := combat.Sample{Feet: geom.V(70, 0, 0), Generation: 1}
	h.Record(10, 10, at(0))
	h.Record(11, 11, warped)
	h.Record(12, 12, warped)
	for seen, want := range map[game.Moment]bool{9: false, 10: false, 10.9: false, 11: true, 11.5: true} {
		_, ok := h.Rewind(newWorld(), warped, game.Input{Tick: 12, Seen: seen})
		assert.Equal(t, want, ok, "seen at %v", seen)
	}
}

func TestRewindPutsARiderOnItsCarrierAtTheShootersTick(t *testing.T) {
	var h combat.History
	rider := combat.Sample{Feet: geom.V(20, 1, 0), Carrier: 1}
	h.Record(80, 80, rider)
	h.Record(100, 100, rider)
	drawn, _ := h.Rewind(newWorld(), rider, game.Input{Tick: 100, Seen: 85})
	assert.Equal(t, geom.V(28, 1, 0), drawn.Feet)
}

func TestRecordReplacesSamplesThatAreNotOlder(t *testing.T) {
	var h combat.History
	h.Record(1, 1, at(1))
	h.Record(5, 5, at(50))
	h.Record(3, 6, at(3))
	h.Record(7, 7, at(7))
	drawn, _ := h.Rewind(newWorld(), at(7), game.Input{Tick: 7, Seen: 5})
	assert.Equal(t, at(5).Feet, drawn.Feet)
}

// lateRunner runs a metre a tick up to tick 10, and then turns back. Each input runs five ticks late.
func lateRunner() *combat.History {
	var h combat.History
	for tick := range game.Tick(20) {
		h.Record(tick, tick+5, at(float64(min(tick, 20-tick))))
	}
	return &h
}

func TestRewindCarriesALateBodyOnAsItsShooterDid(t *testing.T) {
	// The snapshot of tick 15 has the body at tick 10, still running forwards.
	for seen, want := range map[game.Moment]float64{8.5: 8.5, 10: 10, 13.5: 13.5, 19: 16} {
		drawn, ok := lateRunner().Rewind(newWorld(), at(1), game.Input{Tick: 24, Seen: seen, Snapshot: 15})
		require.True(t, ok)
		assert.InDelta(t, want, drawn.Feet.X, 1e-9, "seen at %v", seen)
	}
	drawn, _ := lateRunner().Rewind(newWorld(), at(1), game.Input{Tick: 24, Seen: 13.5, Snapshot: 19})
	assert.InDelta(t, 6.5, drawn.Feet.X, 1e-9, "a later snapshot has shown the turn")
}

func TestRewindSkipsWhatNoSnapshotShowed(t *testing.T) {
	var h combat.History
	h.Record(10, 10, at(0))
	h.Record(11, 12, at(50)) // a dodge, in a bunch of two inputs
	h.Record(12, 12, at(2))
	drawn, _ := h.Rewind(newWorld(), at(2), game.Input{Tick: 14, Seen: 11, Snapshot: 12})
	assert.Equal(t, at(1).Feet, drawn.Feet)
}

func TestRewindCarriesNothingOnAcrossAWarp(t *testing.T) {
	var h combat.History
	warped := combat.Sample{Feet: geom.V(70, 0, 0), Generation: 1}
	h.Record(10, 10, at(0))
	h.Record(11, 11, warped)
	drawn, ok := h.Rewind(newWorld(), warped, game.Input{Tick: 16, Seen: 14, Snapshot: 11})
	require.True(t, ok)
	assert.Equal(t, warped.Feet, drawn.Feet)
}

func TestTraceEndsOnTheNearestThingAndNeverBeyondCover(t *testing.T) {
	trace := combat.Fire(newWorld(), geom.Ray{From: geom.V(0, 1, 0), Along: geom.V(0, 0, -1)}, 100, 0)
	trace.OfferBox(1, geom.Standing(geom.V(0, 0, -12), 0.25, 2))
	assert.Equal(t, combat.NoSlot, trace.Slot)
	assert.Equal(t, geom.V(0, 1, -10), trace.End())

	trace.OfferBox(2, geom.Standing(geom.V(0, 0, -8), 0.25, 2))
	trace.OfferBall(3, geom.V(0, 1, -4), 0.5)
	trace.OfferBox(4, geom.Standing(geom.V(0, 0, -6), 0.25, 2))
	assert.Equal(t, 3, trace.Slot)
	assert.Equal(t, move.Hit{Distance: 3.5, Normal: geom.V(0, 0, 1)}, trace.Hit)
}
