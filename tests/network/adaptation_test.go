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

func TestDrawingDelayFollowsTheLink(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Viewer", clean)
	settle(w)
	behind := func() time.Duration {
		return w.Now - time.Duration(float64(p.Frame.Seen)*float64(time.Second)/60) - p.Down.Delay
	}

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

func TestFullLinkLowersBothRatesAndRecovers(t *testing.T) {
	w := toyWorld(t, map[string]int{"motes": 60})
	p := w.Join("Roamer", clean)
	p.Play = netsim.Roam(1, 0, 0)
	settle(w)
	perSecond := func() (down, up uint64) {
		before := p.Stats()
		w.Run(5 * time.Second)
		return (p.Stats().BytesIn - before.BytesIn) / 5, (p.Stats().BytesOut - before.BytesOut) / 5
	}
	down, up := perSecond()

	capped := netsim.Conditions{Delay: 50 * ms, BitsPerSecond: 100_000, Overhead: 93}
	assert.Greater(t, 8*(down+60*93), uint64(capped.BitsPerSecond), "the full rate does not fit")
	p.Up.Conditions, p.Down.Conditions = capped, capped
	for range 3 {
		stale := percentile(sample(w, p, time.Minute, staleness(w, p)), 99)
		assert.Less(t, stale, 300*ms)
	}
	w.Until(5*time.Second, "the rate is low", func() bool { return p.Stats().Stride > 1 })
	_, thinUp := perSecond()
	assert.Less(t, thinUp, up)

	p.Up.Conditions, p.Down.Conditions = clean, clean
	w.Until(40*time.Second, "the full rate is back", func() bool { return p.Stats().Stride == 1 })
}

func TestFullLinkRecoversFromAStall(t *testing.T) {
	w := toyWorld(t, map[string]int{"motes": 60})
	p := w.Join("Roamer", netsim.Conditions{Delay: 50 * ms, BitsPerSecond: 150_000, Overhead: 93})
	settle(w)
	p.Frozen = true
	w.Run(10 * time.Second)
	p.Frozen = false
	w.Run(3 * time.Second)
	assert.Less(t, percentile(sample(w, p, 30*time.Second, staleness(w, p)), 99), 300*ms)
}

func TestDelayLowersTheRateOnlyWhenItLastsAndNeverOnAStream(t *testing.T) {
	for _, c := range []struct {
		streams bool
		lasts   time.Duration
		lowered bool
	}{{false, 250 * ms, false}, {false, time.Second, true}, {true, time.Second, false}} {
		w := toyWorld(t, nil)
		w.Streams = c.streams
		p := w.Join("Viewer", clean)
		settle(w)
		p.Up.Delay += 80 * ms
		w.Run(c.lasts)
		p.Up.Delay = clean.Delay
		w.Run(500 * ms)
		assert.Equal(t, c.lowered, p.Stats().Stride > 1, "%+v", c)
	}
}

func TestLossAndJitterAloneDoNotLowerTheRate(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Viewer", netsim.Conditions{Delay: 50 * ms, Jitter: 25 * ms, Loss: 0.2})
	settle(w)
	strides := sample(w, p, 2*time.Minute, func() time.Duration { return time.Duration(p.Stats().Stride) })
	assert.EqualValues(t, 1, percentile(strides, 100))
}
