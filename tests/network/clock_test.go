package network_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

// pace is how fast a viewer sees a runner go, in metres a second.
func pace(w *netsim.World, viewer, runner *netsim.Player, span time.Duration) float64 {
	from := viewer.Sees(runner).Values[0]
	w.Run(span)
	return (viewer.Sees(runner).Values[0] - from) / span.Seconds()
}

func TestClientAtTwiceTheRateMovesNoFaster(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, cheat := w.Join("Viewer", clean), w.Join("Cheat", clean)
	cheat.Play = runRight
	settle(w)
	require.InDelta(t, toy.Speed, pace(w, viewer, cheat, 5*time.Second), 0.05)

	t.Run("with a clock that runs double", func(t *testing.T) {
		cheat.ClockRate, cheat.FrameEvery = 2, cheat.FrameEvery/2
		assert.LessOrEqual(t, pace(w, viewer, cheat, 10*time.Second), toy.Speed*1.005)
	})

	t.Run("with two new inputs forged in every tick", func(t *testing.T) {
		cheat.Frozen = true
		next, from, start := w.Room.Status().Tick, viewer.Sees(cheat).Values[0], w.Now
		for range 10 * game.Second {
			cheat.InjectInputs(game.Input{Controls: runRight(), Tick: next + 1}, game.Input{Controls: runRight(), Tick: next + 2})
			next += 2
			w.Run(game.Tick(1).Duration())
		}
		assert.LessOrEqual(t, viewer.Sees(cheat).Values[0]-from, toy.Speed*(w.Now-start).Seconds())
		assert.Positive(t, w.Room.Status().Drops.Early)
	})
}

func TestClockThatIsOnePercentOffKeepsTheHostsPace(t *testing.T) {
	for _, rate := range []float64{0.99, 1.01} {
		t.Run(fmt.Sprint(rate), func(t *testing.T) {
			w := toyWorld(t, nil)
			viewer, runner := w.Join("Viewer", clean), w.Join("Runner", clean)
			runner.Play, runner.ClockRate, viewer.ClockRate = runRight, rate, rate
			settle(w)

			assert.InDelta(t, toy.Speed, pace(w, viewer, runner, time.Minute), 0.01)
			assert.Zero(t, watchRunner(w, viewer, runner, time.Minute))
			assert.Zero(t, runner.Stats().Mispredictions)
			assert.InDelta(t, 100, runner.Stats().RTT.Milliseconds(), 5)
		})
	}
}

func TestEveryFrameRateMovesAlikeAndDrawsSmoothly(t *testing.T) {
	for _, frame := range []time.Duration{100 * ms, 33 * ms, 7 * ms, 4 * ms} {
		t.Run(frame.String(), func(t *testing.T) {
			w := toyWorld(t, nil)
			viewer, runner := w.Join("Viewer", clean), w.Join("Runner", clean)
			runner.Play, runner.FrameEvery = runRight, frame
			settle(w)

			assert.InDelta(t, toy.Speed, pace(w, viewer, runner, 10*time.Second), 0.05)
			assert.Zero(t, watchRunner(w, runner, runner, 10*time.Second), "own body")
			assert.Zero(t, runner.Stats().Mispredictions)
		})
	}
}

func TestPlayResumesAfterATenSecondStall(t *testing.T) {
	stalls := map[string]func(w *netsim.World, p *netsim.Player, stalled bool){
		"of the page": func(_ *netsim.World, p *netsim.Player, stalled bool) { p.Frozen = stalled },
		"of the host": func(w *netsim.World, _ *netsim.Player, stalled bool) { w.Frozen = stalled },
		"of the link": func(_ *netsim.World, p *netsim.Player, stalled bool) {
			p.Up.Loss, p.Down.Loss = game.OneIf(stalled), game.OneIf(stalled)
		},
	}
	for name, stall := range stalls {
		t.Run(name, func(t *testing.T) {
			w := toyWorld(t, nil)
			viewer, runner := w.Join("Viewer", clean), w.Join("Runner", clean)
			runner.Play = runRight
			settle(w)
			before := viewer.Sees(runner).Values[0]

			stall(w, runner, true)
			w.Run(10 * time.Second)
			stall(w, runner, false)
			w.Run(time.Second)

			assert.Less(t, viewer.Sees(runner).Values[0]-before, 2*toy.Speed, "the stall is not played back")
			assert.InDelta(t, toy.Speed, pace(w, viewer, runner, time.Second), 0.5)
			assert.InDelta(t, viewer.Sees(runner).Values[0], runner.Body().Values[0], toy.Speed/3)

			w.Run(10 * time.Second)
			corrected := runner.Stats().Mispredictions
			assert.Zero(t, watchRunner(w, viewer, runner, 5*time.Second))
			assert.Equal(t, corrected, runner.Stats().Mispredictions)
			assert.Less(t, runner.Stats().DrawnBehind, 35*ms)
		})
	}
}

func TestSilentPlayerStopsAfterAQuarterSecondAndIsDroppedLater(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, runner := w.Join("Viewer", clean), w.Join("Runner", clean)
	runner.Play = runRight
	settle(w)

	runner.Frozen = true
	w.Run(600 * ms)
	assert.Zero(t, pace(w, viewer, runner, time.Second))
	w.Until(15*time.Second, "the body leaves the world", func() bool { return viewer.Sees(runner) == nil })
	assert.Equal(t, 2, w.Room.Status().Seats)
}

func TestLongerRouteIsFollowedWithoutAReload(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, runner := w.Join("Viewer", clean), w.Join("Runner", netsim.Conditions{Delay: 10 * ms})
	runner.Play = runRight
	settle(w)

	runner.Up.Delay, runner.Down.Delay = 150*ms, 150*ms
	w.Run(20 * time.Second)

	assert.InDelta(t, 300, runner.Stats().RTT.Milliseconds(), 10)
	assert.EqualValues(t, 1, runner.Stats().Stride, "a long link is not a full one")
	assert.Zero(t, watchRunner(w, viewer, runner, 5*time.Second))
}
