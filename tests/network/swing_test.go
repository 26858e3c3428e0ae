package network_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/paintball"
	"github.com/volley-game/volley/internal/netsim"
)

// recovery is how long after a true stall still counts as part of it: what waited has to
// cross, and the clocks to find the link again.
const recovery = 500 * ms

func changingLinks(seed uint64) []changingLink {
	return slices.Concat(swings(), steps(), mobiles(seed))
}

// runnerAndViewer is a paintball player who sprints, strafes and jumps about, and one who
// watches. Neither touches the other.
func runnerAndViewer(t *testing.T, g game.Game, seed uint64, link netsim.Conditions) (w *netsim.World, runner, viewer *netsim.Player) {
	t.Helper()
	w = quietArena(t, g, seed)
	viewer, runner = w.Join("Viewer", link), w.Join("Runner", link)
	runner.Play = netsim.Roam(seed, paintball.Sprint, paintball.Jump)
	settle(w)
	return w, runner, viewer
}

func TestRunnerIsFrozenOrJumpsInAtMostOnePercentOfFramesWhileDelayChanges(t *testing.T) {
	t.Parallel()
	// Much depends on whether the runner happens to turn as the delay changes, so each link is
	// judged over several runs. The mobile links count as one.
	runs := 3 * seeds()
	for _, who := range []string{"viewer", "runner"} {
		share := func(links func(run uint64) changingLink) float64 {
			var faults, frames int
			for run := range runs {
				link := links(run)
				w, runner, viewer := runnerAndViewer(t, paintball.Game{}, run, link.before())
				link.start(w, map[string]*netsim.Player{"viewer": viewer, "runner": runner}[who])
				bad, all := filmRunner(w, viewer, runner, link.span).faults(func(at time.Duration) bool { return !link.stalled(at-recovery, at) })
				faults, frames = faults+bad, frames+all
			}
			require.Greater(t, frames, 1000)
			t.Logf("%s on %s: %.2f%% of %d frames", who, links(0).name, 100*float64(faults)/float64(frames), frames)
			return float64(faults) / float64(frames)
		}
		for _, link := range slices.Concat(swings(), steps()) {
			assert.LessOrEqual(t, share(func(uint64) changingLink { return link }), 0.01, "%s on %s", who, link.name)
		}
		assert.LessOrEqual(t, share(mobile), 0.01, "%s on mobile links", who)
	}
}

func TestDrawingDelayIsBackWithinThreeSecondsOfTheLastChange(t *testing.T) {
	for _, link := range changingLinks(0) {
		w := toyWorld(t, nil)
		p := w.Join("Viewer", link.before())
		settle(w)
		usual := percentile(sample(w, p, time.Second, drawnBehind(w, p)), 100)

		// A swing ends at 20 s, and a mobile link is in the middle of its troubles.
		link.start(w, p)
		w.Run(20 * time.Second)
		steady := netsim.Steady(link.before())
		changingLink{up: steady, down: steady}.start(w, p)
		w.Until(5*time.Second, "any stall is over", func() bool { return staleness(w, p)() < 200*ms })
		w.Run(3 * time.Second)
		after := percentile(sample(w, p, 5*time.Second, drawnBehind(w, p)), 100)
		t.Logf("%s: %v, against %v", link.name, after.Round(ms), usual.Round(ms))
		assert.LessOrEqual(t, after, usual+5*ms, link.name)
	}
}

func TestLoneRunnerIsCorrectedOnlyByAStallThatOutlastsTheHostsWait(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		for _, link := range changingLinks(seed) {
			w := quietArena(t, paintball.Game{}, seed)
			p := w.Join("Roamer", link.before())
			p.Play = netsim.Roam(seed, 0, ^game.Buttons(0))
			settle(w)
			link.start(w, p)
			start, last := w.Now, p.Stats()
			p.OnFrame = func(*game.Frame) {
				stats := p.Stats()
				if stats.Mispredictions > last.Mispredictions {
					// It came in one of the snapshots since the last frame.
					up, from, to := link.up(0).Trace, last.Tick.Duration()-start, stats.Tick.Duration()-start
					assert.True(t, up != nil && stalls(up, from-recovery, to), "seed %d, %s, at %v", seed, link.name, to)
				}
				last = stats
			}
			w.Run(link.span)
		}
	}
}

func TestShotIsJudgedWhereTheTargetWasDrawnWhileDelayChanges(t *testing.T) {
	t.Parallel()
	for seed := range seeds() {
		for _, link := range changingLinks(seed) {
			for _, who := range []string{"shooter", "target"} {
				g := &spy{}
				w, target, shooter := runnerAndViewer(t, g, seed, link.before())
				link.start(w, map[string]*netsim.Player{"shooter": shooter, "target": target}[who])
				start := w.Now
				errors := aimErrors(w, g, shooter, target, link.span, func(aimedAt time.Duration) bool {
					return !link.stalled(aimedAt-start-recovery, w.Now-start)
				})
				require.Greater(t, len(errors), 600)
				t.Logf("seed %d, %s on %s: %.0f mm at p99", seed, who, link.name, 1000*percentile(errors, 99))
				assert.Less(t, percentile(errors, 99), halfABody, "seed %d, %s on %s", seed, who, link.name)
			}
		}
	}
}

// halfABody is the most, in metres, that a shot at the middle of a body may be out and still hit.
const halfABody = 0.25
