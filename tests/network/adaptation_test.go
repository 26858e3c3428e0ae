package network_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/netsim"
)

// sample reads something in each of a player's frames for a time.
func sample(w *netsim.World, p *netsim.Player, span time.Duration, read func() time.Duration) []time.Duration {
	var samples []time.Duration
	p.OnFrame = func(*game.Frame) { samples = append(samples, read()) }
	w.Run(span)
	p.OnFrame = nil
	return samples
}

// staleness is the true age of a player's newest snapshot, in a room that has never paused.
func staleness(w *netsim.World, p *netsim.Player) func() time.Duration {
	return func() time.Duration { return w.Now - p.Stats().Tick.Duration() }
}

// drawnBehind is how far a player truly draws others behind the host, beyond the one-way delay.
func drawnBehind(w *netsim.World, p *netsim.Player) func() time.Duration {
	return func() time.Duration {
		return w.Now - time.Duration(float64(p.Frame.Seen)*float64(time.Second)/60) - p.Down.Delay
	}
}

func TestDrawingDelayFollowsTheLink(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Viewer", clean)
	settle(w)
	behind := drawnBehind(w, p)

	assert.LessOrEqual(t, percentile(sample(w, p, 10*time.Second, behind), 100), 35*ms)
	assert.InDelta(t, behind().Milliseconds(), p.Stats().DrawnBehind.Milliseconds(), 17)

	p.Down.Conditions = lossy
	w.Run(5 * time.Second)
	delays := sample(w, p, time.Minute, behind)
	assert.LessOrEqual(t, percentile(delays, 100), 70*ms)
	assert.Greater(t, percentile(delays, 50), 35*ms)

	p.Down.Conditions = clean
	w.Run(10 * time.Second)
	assert.LessOrEqual(t, percentile(sample(w, p, 10*time.Second, behind), 100), 35*ms)
}

func TestRunnerIsDrawnSmoothlyUnderLossAndJitter(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, runner := w.Join("Viewer", lossy), w.Join("Runner", lossy)
	runner.Play = runRight
	settle(w)
	assert.Less(t, watchRunner(w, viewer, runner, 2*time.Minute), 0.005)
}

func TestInputQueueIsAsShortAsTheLinkAllows(t *testing.T) {
	// The own body is drawn a tick behind the input clock, and an input waits at the
	// host from its arrival until its tick.
	wait := func(link netsim.Conditions) time.Duration {
		w := toyWorld(t, nil)
		p := w.Join("Player", link)
		settle(w)
		return percentile(sample(w, p, 20*time.Second, func() time.Duration {
			return time.Duration(float64(p.Frame.Now+1)*float64(time.Second)/60) - w.Now - link.Delay
		}), 50)
	}
	short, long := wait(clean), wait(netsim.Conditions{Delay: 50 * ms, Jitter: 30 * ms, Loss: 0.1})
	assert.Less(t, short, game.Tick(1).Duration()+5*ms)
	assert.Greater(t, long, game.Tick(2).Duration())
	assert.Less(t, long, game.Tick(4).Duration())
}

func TestFreshAgainSoonAfterABlackout(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Viewer", clean)
	settle(w)
	for range 10 {
		p.Up.Loss, p.Down.Loss = 1, 1
		w.Run(300 * ms)
		p.Up.Loss, p.Down.Loss = 0, 0
		ended := w.Now
		w.Until(clean.Delay+game.Tick(2).Duration(), "a snapshot from after the blackout", func() bool {
			return p.Stats().Tick.Duration() >= ended-ms
		})
		w.Run(2 * time.Second)
	}
}
