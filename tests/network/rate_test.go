package network_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

// crowds makes rooms whose snapshots take a little over 100 kbit/s, with everyone on a link.
var crowds = map[string]func(t *testing.T, seed uint64, link netsim.Conditions) *netsim.World{
	"toy":       roamerAmongMotes,
	"paintball": brawl,
}

func roamerAmongMotes(t *testing.T, seed uint64, link netsim.Conditions) *netsim.World {
	t.Helper()
	w := toyWorld(t, map[string]int{"motes": 60})
	w.Join("Roamer", link).Play = netsim.Roam(seed, 0, 0)
	settle(w)
	// Seeds meet the link in different phases of the tick.
	w.Run(time.Duration(seed) * ms)
	return w
}

func capped(kilobits int) netsim.Conditions {
	return netsim.Conditions{Delay: clean.Delay, BitsPerSecond: 1000 * kilobits, Overhead: overhead, InOrder: true}
}

// snapshotRates plays each link to a player of its own, all at once, and returns the snapshots
// that each applies in a second. No second counts for more than 61, so a burst does not make
// up for a stall.
func snapshotRates(w *netsim.World, links []changingLink) []float64 {
	rates, last := make([]float64, len(links)), make([]uint64, len(links))
	for i, link := range links {
		link.start(w, w.Players[i])
		last[i] = w.Players[i].Stats().Snapshots
	}
	span := links[0].span
	for range span / time.Second {
		w.Run(time.Second)
		for i := range links {
			total := w.Players[i].Stats().Snapshots
			rates[i] += float64(min(total-last[i], 61)) / span.Seconds()
			last[i] = total
		}
	}
	return rates
}

func assertSnapshotRate(t *testing.T, seed uint64, links []changingLink, least float64) {
	t.Helper()
	inPaintball := snapshotRates(brawl(t, seed, links[0].before()), links)
	for i, link := range links {
		inToy := snapshotRates(roamerAmongMotes(t, seed, link.before()), links[i:i+1])[0]
		t.Logf("seed %d, %s: %.1f a second in paintball, %.1f in the toy", seed, link.name, inPaintball[i], inToy)
		assert.GreaterOrEqual(t, min(inPaintball[i], inToy), least, "seed %d, %s", seed, link.name)
	}
}

func TestSwingsAndStepsInDelayLeave57SnapshotsASecond(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		assertSnapshotRate(t, seed, swings(), 57)
		assertSnapshotRate(t, seed, steps(), 57)
	}
}

func TestMobileLinkLeaves54SnapshotsASecond(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		assertSnapshotRate(t, seed, mobiles(seed), 54)
	}
}

// addAcknowledgements loads a link as SCTP does: each end answers every second packet with one
// of its own, which takes its turn on the link and never reaches the game.
func addAcknowledgements(w *netsim.World, p *netsim.Player) {
	answer := func(pipe *netsim.Pipe) {
		loss := pipe.Loss
		pipe.Loss = 1
		pipe.Send(nil, false, w.Now)
		pipe.Loss = loss
	}
	play, answered := p.Play, p.Stats().Snapshots
	p.Play = func() game.Controls {
		// The client sends about as many packets as it gets.
		for ; answered+2 <= p.Stats().Snapshots; answered += 2 {
			answer(p.Up)
			answer(p.Down)
		}
		return play()
	}
}

func TestCapKeepsSnapshotsFreshFromItsFirstMoment(t *testing.T) {
	t.Parallel()
	jittery := capped(100)
	jittery.Jitter, jittery.Loss = 10*ms, 0.02
	for _, c := range []struct {
		name     string
		up, down netsim.Conditions
	}{
		{"both ways", capped(100), capped(100)},
		{"down", clean, capped(100)},
		{"up", capped(100), clean},
		{"with jitter and loss", jittery, jittery},
	} {
		for name, crowd := range crowds {
			for seed := range seeds() {
				w := crowd(t, seed, clean)
				p := w.Players[0]
				p.Up.Conditions, p.Down.Conditions = c.up, c.down
				addAcknowledgements(w, p)
				first, second := sample(w, p, 20*time.Second, staleness(w, p)), sample(w, p, 20*time.Second, staleness(w, p))
				early, late := percentile(first, 99), percentile(second, 99)
				what := fmt.Sprintf("seed %d, %s, %s", seed, name, c.name)
				t.Logf("%s: staleness p99 %v, then %v", what, early.Round(ms), late.Round(ms))
				assert.Less(t, max(early, late), 300*ms, what)
				// A queue that grows shows in the median. The 99th percentile says only whether a trial of a higher rate fell in the span.
				assert.Less(t, percentile(second, 50), percentile(first, 50)+35*ms, what)
			}
		}
	}
}

func TestCapOnTheWayUpThinsTheInputs(t *testing.T) {
	w := roamerAmongMotes(t, 0, clean)
	p := w.Players[0]
	p.Up.Conditions = capped(45)
	queued := sample(w, p, time.Minute, func() time.Duration { return p.Stats().RTT - 2*clean.Delay })
	assert.Less(t, percentile(queued, 99), 150*ms)
	assert.Zero(t, p.Stats().Mispredictions)
}

func TestFullRateIsBackWithinTwoSecondsOfACapLifting(t *testing.T) {
	t.Parallel()
	for name, crowd := range crowds {
		for seed := range seeds() {
			w := crowd(t, seed, clean)
			p := w.Players[0]
			var slowest time.Duration
			for n, kilobits := range []int{80, 60, 45, 80, 60, 45} {
				// The cap lifts in a different phase of the probes each time.
				lasts := 4*time.Second + time.Duration(n)*170*ms
				comesAndGoes := netsim.Step(capped(kilobits), clean, lasts)
				changingLink{up: comesAndGoes, down: comesAndGoes}.start(w, p)
				w.Run(lasts)
				require.Greater(t, p.Stats().Stride, uint8(1), "seed %d, %s at %d kbit/s", seed, name, kilobits)

				lifted := w.Now
				w.Until(2*time.Second, "the full rate is back", func() bool { return p.Stats().Stride == 1 })
				slowest = max(slowest, w.Now-lifted)
				assert.EqualValues(t, 1, mostStride(w, p, 2*time.Second), "and stays")
			}
			t.Logf("seed %d, %s: back after %v at the most", seed, name, slowest)
		}
	}
}

func TestFullRateComesBackForAClientThatAnswersSeldom(t *testing.T) {
	w := roamerAmongMotes(t, 0, clean)
	p := w.Players[0]
	p.FrameEvery, p.Down.Conditions = 100*ms, capped(45)
	w.Until(10*time.Second, "the rate is at its lowest", func() bool { return p.Stats().Stride == 4 })
	p.Down.Conditions = clean
	w.Until(4*time.Second, "the full rate is back", func() bool { return p.Stats().Stride == 1 })
}

// mostStride is the most that a player's snapshots are thinned over a time.
func mostStride(w *netsim.World, p *netsim.Player, span time.Duration) uint8 {
	var most uint8
	for end := w.Now + span; w.Now < end; w.Run(5 * ms) {
		most = max(most, p.Stats().Stride)
	}
	return most
}

func TestBusyHostOrStalledPageIsNoFullLink(t *testing.T) {
	t.Parallel()
	for name, frozen := range map[string]func(*netsim.World) *bool{
		"host": func(w *netsim.World) *bool { return &w.Frozen },
		"page": func(w *netsim.World) *bool { return &w.Players[0].Frozen },
	} {
		for _, longest := range []time.Duration{30 * ms, 100 * ms, 400 * ms, 3 * time.Second} {
			for seed := range seeds() {
				w, random := roamerAmongMotes(t, seed, clean), rand.New(rand.NewPCG(seed, 0))
				var most uint8
				for end := w.Now + time.Minute; w.Now < end; {
					*frozen(w) = true
					w.Run(time.Duration(random.Int64N(int64(longest))))
					*frozen(w) = false
					most = max(most, mostStride(w, w.Players[0], ms+time.Duration(random.Int64N(int64(longest/3)))))
				}
				assert.EqualValues(t, 1, most, "seed %d, the %s stops for up to %v", seed, name, longest)
			}
		}
	}
}

// runLate runs a host that stops for 50 ms in every 200, and returns the most that it has thinned a player.
func runLate(w *netsim.World, p *netsim.Player, span time.Duration) (most uint8) {
	for end := w.Now + span; w.Now < end; {
		w.Frozen = true
		w.Run(50 * ms)
		w.Frozen = false
		most = max(most, mostStride(w, p, 150*ms))
	}
	return most
}

func TestBacklogInsideALateHostIsNoFullLink(t *testing.T) {
	// The packets that wait to be read fall 80 ms behind and catch up again, as when another program takes the processor.
	backlog := func(run func(*netsim.World, *netsim.Player, time.Duration) uint8) (most uint8) {
		w := roamerAmongMotes(t, 0, clean)
		p := w.Players[0]
		run(w, p, time.Second)
		for step := range time.Duration(21) {
			p.Up.Delay = clean.Delay + min(step, 20-step)*8*ms
			most = max(most, run(w, p, 200*ms))
		}
		return most
	}
	assert.Greater(t, backlog(mostStride), uint8(1), "on a punctual host it is the link's")
	assert.EqualValues(t, 1, backlog(runLate))
}

func TestLateHostStillThinsAFullLink(t *testing.T) {
	w := roamerAmongMotes(t, 0, clean)
	p := w.Players[0]
	p.Down.Conditions = capped(100)
	assert.Greater(t, runLate(w, p, 5*time.Second), uint8(1))
	var stale []time.Duration
	for range 150 {
		runLate(w, p, 200*ms)
		stale = append(stale, sample(w, p, ms, staleness(w, p))...)
	}
	assert.Less(t, percentile(stale, 99), 300*ms)
}

func TestStallThatEndsInABurstIsNoFullLink(t *testing.T) {
	// The longest outlasts the snapshots that the room remembers four times over.
	for _, lasts := range []time.Duration{200 * ms, time.Second, 4500 * ms} {
		stalls, steady := netsim.Stalls(clean, lasts, lasts+2*time.Second), netsim.Steady(clean)
		for _, link := range []changingLink{{name: "up", up: stalls, down: steady}, {name: "down", up: steady, down: stalls}, {name: "both", up: stalls, down: stalls}} {
			w := roamerAmongMotes(t, 0, clean)
			link.start(w, w.Players[0])
			assert.EqualValues(t, 1, mostStride(w, w.Players[0], 30*time.Second), "%v, %s", lasts, link.name)
		}
	}
}

func TestLossAndJitterAloneDoNotLowerTheRate(t *testing.T) {
	w := toyWorld(t, nil)
	p := w.Join("Viewer", netsim.Conditions{Delay: 50 * ms, Jitter: 25 * ms, Loss: 0.2})
	settle(w)
	assert.EqualValues(t, 1, mostStride(w, p, time.Duration(seeds())*2*time.Minute))
}

func TestFullLinkRecoversFromAStall(t *testing.T) {
	// While the page sleeps nothing is acknowledged, so whole states fill the link's buffer.
	w := roamerAmongMotes(t, 0, capped(150))
	p := w.Players[0]
	p.Frozen = true
	w.Run(10 * time.Second)
	p.Frozen = false
	w.Run(3 * time.Second)
	assert.Less(t, percentile(sample(w, p, 30*time.Second, staleness(w, p)), 99), 300*ms)
}

func TestBufferThatFilledUnseenIsDrained(t *testing.T) {
	w := roamerAmongMotes(t, 0, clean)
	p := w.Players[0]
	p.Frozen, p.Down.Conditions = true, capped(80)
	p.Down.Buffer = 400 * ms
	w.Run(3 * time.Second)
	p.Frozen = false
	w.Run(5 * time.Second)
	assert.Less(t, percentile(sample(w, p, 20*time.Second, staleness(w, p)), 99), 300*ms)
}

func TestQueueThatCreepsUpIsDrained(t *testing.T) {
	// A still world's snapshots are all of a size, so a cap can be just short of them.
	w := toyWorld(t, nil)
	p := w.Join("Still", clean)
	settle(w)
	before := p.Sent
	w.Run(10 * time.Second)
	needed := 8 * ((p.Sent-before)/10 + 60*overhead)

	p.Down.Conditions = netsim.Conditions{Delay: clean.Delay, BitsPerSecond: needed * 996 / 1000, Overhead: overhead}
	stale := sample(w, p, 3*time.Minute, staleness(w, p))
	assert.Greater(t, percentile(stale, 100), 120*ms, "a queue builds")
	assert.Less(t, percentile(stale, 100), 300*ms)
}

func TestRateIsLeftToTheTransportOnlyWhileThatIsAStream(t *testing.T) {
	w := roamerAmongMotes(t, 0, clean)
	p := w.Players[0]
	p.Down.Conditions, w.Streams = capped(100), true
	assert.EqualValues(t, 1, mostStride(w, p, 2*time.Second))
	w.Streams = false
	assert.Greater(t, mostStride(w, p, time.Second), uint8(1))
}

// hiccuping adds what a real machine does to a link: a little jitter, and a few times a second a wait of up to 20 ms.
func hiccuping(link netsim.Schedule, seed uint64) netsim.Schedule {
	const stretch = 20 * ms
	return func(elapsed time.Duration) netsim.Conditions {
		conditions := link(elapsed)
		conditions.Jitter = ms
		if random := rand.New(rand.NewPCG(seed, uint64(elapsed/stretch))); random.IntN(16) == 0 {
			conditions.Delay += time.Duration(random.Int64N(int64(stretch)))
		}
		return conditions
	}
}

// evenSwing has half of its delay in each direction.
func evenSwing() changingLink { return swings()[1] }

func TestHiccupBesideASwingIsNoFullLink(t *testing.T) {
	t.Parallel()
	for seed := range 10 * seeds() {
		link := evenSwing()
		link.up, link.down = hiccuping(link.up, 2*seed), hiccuping(link.down, 2*seed+1)
		rate := snapshotRates(roamerAmongMotes(t, seed, link.before()), []changingLink{link})[0]
		assert.GreaterOrEqual(t, rate, 57.0, "seed %d", seed)
	}
}

func TestSwingsDoNotKeepALinkThinnedThatWasOnceFull(t *testing.T) {
	w := roamerAmongMotes(t, 0, evenSwing().before())
	p := w.Players[0]
	p.Down.BitsPerSecond, p.Down.Overhead = 80_000, overhead
	w.Until(5*time.Second, "the link is thinned", func() bool { return p.Stats().Stride > 1 })
	evenSwing().start(w, p)
	w.Until(2*time.Second, "the full rate is back", func() bool { return p.Stats().Stride == 1 })
	assert.EqualValues(t, 1, mostStride(w, p, 20*time.Second))
}
