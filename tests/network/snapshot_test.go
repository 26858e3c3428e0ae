package network_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// motes is the motes of a frame, and how far the worst is drawn from where it truly was.
func motes(f *game.Frame) (drawn map[int]bool, worst float64) {
	drawn = map[int]bool{}
	tick := game.Tick(f.Seen)
	for _, pose := range f.Poses {
		if n := int(pose.Values[2]); pose.Kind == toy.Motes.Kind {
			truth := toy.MoteAt(n, tick).Lerp(toy.MoteAt(n, tick+1), float64(f.Seen)-float64(tick))
			drawn[n], worst = true, max(worst, truth.Sub(geom.V(pose.Values[0], 0, pose.Values[1])).Len())
		}
	}
	return drawn, worst
}

// bells collects the numbers of the bells that a player hears.
func bells(p *netsim.Player) *[]int {
	var heard []int
	p.OnFrame = func(f *game.Frame) {
		for _, cue := range f.Cues {
			heard = append(heard, int(cue.Values[1]))
		}
	}
	return &heard
}

// ringsAndIsHeard has one player ring for a while, and checks that another hears
// every bell once and in order.
func ringsAndIsHeard(t *testing.T, w *netsim.World, ringer, listener *netsim.Player, span time.Duration) {
	t.Helper()
	heard := bells(listener)
	ringer.Play = holding(game.Controls{Right: game.FullTilt, Buttons: toy.Ring})
	w.Run(span)
	ringer.Play = runRight
	w.Run(3 * time.Second)

	rung := int(listener.Client.Members()[0].Score.Score)
	require.Greater(t, rung, int(span.Seconds())*55)
	require.Len(t, *heard, rung)
	for i, number := range *heard {
		require.Equal(t, i+1, number)
	}
}

func TestEventAppliesExactlyOnceUnderThirtyPercentLoss(t *testing.T) {
	w := toyWorld(t, nil)
	link := netsim.Conditions{Delay: 50 * ms, Jitter: 20 * ms, Loss: 0.3, Duplicate: 0.1}
	ringer, listener := w.Join("Ringer", link), w.Join("Listener", link)
	settle(w)
	ringsAndIsHeard(t, w, ringer, listener, 30*time.Second)
}

func TestEventsKeepUpOnALongLink(t *testing.T) {
	w := toyWorld(t, nil)
	ringer, listener := w.Join("Ringer", clean), w.Join("Listener", netsim.Conditions{Delay: 300 * ms})
	settle(w)
	ringsAndIsHeard(t, w, ringer, listener, 30*time.Second)
}

func TestEventsArriveWhenTheRoundTripOutlastsTheWindow(t *testing.T) {
	w := toyWorld(t, nil)
	ringer, listener := w.Join("Ringer", clean), w.Join("Listener", netsim.Conditions{Delay: 600 * ms})
	w.Run(20 * time.Second)
	ringsAndIsHeard(t, w, ringer, listener, 3*time.Second)
}

func TestRestartNeverTakesAnOldAcknowledgementForANewOne(t *testing.T) {
	// In some phase, the first snapshot of the new round overtakes its Start and is dropped.
	for phase := range time.Duration(17) {
		w := toyWorld(t, map[string]int{"motes": 40})
		p := w.Join("Leader", clean)
		w.Run(time.Second + phase*ms)
		p.Down.Loss = 1
		p.Inject(wire.Reliable, (&wire.Request{Verb: wire.Restart}).Append(nil))
		w.Run(20 * ms)
		p.Down.Loss = 0
		w.Run(500 * ms)

		drawn, _ := motes(p.Frame)
		require.Len(t, drawn, 40)
		require.Zero(t, p.Stats().Malformed)
	}
}

func TestEveryCounterCrossesItsWrap(t *testing.T) {
	// Ticks, snapshots and events are all numbered on from the room's tick. In 70 s
	// the packets' numbers and both clocks' milliseconds wrap too.
	for _, wrap := range []game.Tick{1 << 16, 1 << 31, 1 << 32} {
		w := netsim.New(t, room.Config{Games: game.Catalog{toy.New("toy", 8, 0)}, Tick: wrap - 5*game.Second})
		ringer, listener := w.Join("Ringer", lossy), w.Join("Listener", lossy)
		settle(w)
		require.Less(t, w.Room.Status().Tick, wrap)

		ringsAndIsHeard(t, w, ringer, listener, 70*time.Second)
		assert.Zero(t, ringer.Stats().Mispredictions)
		assert.InDelta(t, 100, ringer.Stats().RTT.Milliseconds(), 10)
		assert.InDelta(t, int64(w.Room.Status().Tick), int64(listener.Stats().Tick), 10)
	}
}

func TestRunnerStaysTrueWhenItsSlotsVersionWraps(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, runner := w.Join("Viewer", clean), w.Join("Runner", clean)
	runner.Play = func() game.Controls { return game.Controls{Right: game.FullTilt / 2} }
	settle(w)
	w.Run(game.Tick(1<<16).Duration() - 10*time.Second)

	runner.Play = runRight
	w.Run(time.Second)
	assert.Zero(t, watchRunner(w, viewer, runner, 20*time.Second))
	assert.Zero(t, viewer.Stats().Malformed)
}

func TestDuplicatedReorderedAndTruncatedPacketsChangeNothing(t *testing.T) {
	w := toyWorld(t, map[string]int{"motes": 40})
	p := w.Join("Roamer", netsim.Conditions{Delay: 50 * ms, Jitter: 25 * ms, Duplicate: 0.2, Truncate: 0.05})
	p.Play = netsim.Roam(1, 0, 0)
	settle(w)

	var errors []float64
	p.OnFrame = func(f *game.Frame) {
		drawn, worst := motes(f)
		require.Len(t, drawn, 40)
		errors = append(errors, worst)
	}
	w.Run(30 * time.Second)

	assert.Less(t, percentile(errors, 100), 0.1)
	assert.Zero(t, p.Stats().Mispredictions)
	assert.Positive(t, p.Stats().Malformed)
	assert.Positive(t, w.Room.Status().Drops.Malformed)
	assert.Equal(t, 1, w.Room.Status().People)
}

func TestWhatDoesNotFitWaitsByPriorityAndIsNeverStarved(t *testing.T) {
	w := toyWorld(t, map[string]int{"motes": 1000})
	viewer, runner := w.Join("Viewer", lossy), w.Join("Runner", lossy)
	runner.Play = runRight
	settle(w)

	assert.Less(t, watchRunner(w, viewer, runner, 5*time.Second), 0.005, "dots go first")
	drawn, worst := motes(viewer.Frame)
	assert.Len(t, drawn, 1000)
	assert.Less(t, worst, 0.3)
	assert.LessOrEqual(t, viewer.Largest, wire.MaxMessage)
	assert.Greater(t, viewer.Largest, wire.MaxMessage*3/4, "the packet is used")
}

func TestEntitiesLeaveAndEnterViewUnderLoss(t *testing.T) {
	const sight, slack = 8, 3
	w := toyWorld(t, map[string]int{"motes": 200, "sight": sight})
	p := w.Join("Pacer", netsim.Conditions{Delay: 30 * ms, Loss: 0.2})
	p.Play = func() game.Controls {
		return game.Controls{Right: int8(60 * math.Cos(w.Now.Seconds())), Forward: int8(40 * math.Sin(w.Now.Seconds()))}
	}
	settle(w)

	everDrawn := map[int]bool{}
	p.OnFrame = func(f *game.Frame) {
		drawn, _ := motes(f)
		for n := range 200 {
			away := toy.MoteAt(n, game.Tick(f.Seen)).Sub(geom.V(f.Poses[0].Values[0], 0, f.Poses[0].Values[2])).Len()
			if math.Abs(away-sight) > slack && drawn[n] != (away < sight) {
				require.Failf(t, "wrongly in or out of view", "mote %d at %.1f m", n, away)
			}
			if drawn[n] {
				everDrawn[n] = true
			}
		}
	}
	w.Run(20 * time.Second)
	drawn, _ := motes(p.Frame)
	assert.Greater(t, len(everDrawn), len(drawn)+20, "many have come and gone")
}

func TestStillWorldCostsOnlyAHeader(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Still", clean)
	for range 7 {
		w.Join("Other", clean)
	}
	settle(w)
	before := p.Stats()
	w.Run(10 * time.Second)
	after := p.Stats()
	assert.Less(t, (after.BytesIn-before.BytesIn)/(after.Snapshots-before.Snapshots), uint64(14))
}

func TestCorrectionIsCountedOnceAndFadesOut(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Shoved", clean)
	settle(w)

	var steps []float64
	last := 0.0
	p.OnFrame = func(f *game.Frame) {
		steps, last = append(steps, f.Poses[0].Values[0]-last), f.Poses[0].Values[0]
	}
	p.Client.Request(wire.Request{Verb: wire.Command, Text: "shove", Value: 1})
	w.Run(time.Second)

	assert.EqualValues(t, 1, p.Stats().Mispredictions)
	assert.InDelta(t, 1, last, 0.001)
	assert.Less(t, percentile(steps, 100), 0.25, "no frame jumps")
	assert.GreaterOrEqual(t, percentile(steps, 0.01), 0.0, "and none goes back")
}

func TestEachTechniqueCanBeTurnedOff(t *testing.T) {
	w := toyWorld(t, nil)
	viewer, runner := w.Join("Viewer", lossy), w.Join("Runner", lossy)
	settle(w)
	answer := func() time.Duration {
		runner.Play = nil
		w.Run(time.Second)
		start, x := w.Now, runner.Body().Values[0]
		runner.Play = runRight
		w.Until(time.Second, "the body moves", func() bool { return runner.Body().Values[0] > x+0.01 })
		return w.Now - start
	}

	runner.Client.SetTechniques(client.Techniques{Interpolation: true, LagCompensation: true})
	assert.Greater(t, answer(), 100*ms, "without prediction a key takes a round trip")
	runner.Client.SetTechniques(client.Techniques{Prediction: true, Interpolation: true, LagCompensation: true})
	assert.Less(t, answer(), 35*ms)

	w.Run(time.Second)
	assert.Less(t, watchRunner(w, viewer, runner, 10*time.Second), 0.005)
	viewer.Client.SetTechniques(client.Techniques{Prediction: true, LagCompensation: true})
	assert.Greater(t, watchRunner(w, viewer, runner, 10*time.Second), 0.05, "without interpolation others stutter")
}
