package network_test

import (
	"cmp"
	"slices"
	"time"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/geom"
	"github.com/volley-game/volley/internal/netsim"
)

// sighting is a body in one frame.
type sighting struct {
	at         time.Duration
	moment     game.Moment
	feet       geom.Vec
	generation uint8
}

// film is a runner as their own frames have them, which is the truth, and as a viewer's do.
type film struct{ truth, drawn []sighting }

// filmRunner films a runner for a time. Its times count from the start.
func filmRunner(w *netsim.World, viewer, runner *netsim.Player, span time.Duration) film {
	var f film
	start := w.Now
	runner.OnFrame = func(frame *game.Frame) {
		f.truth = append(f.truth, sighting{w.Now - start, frame.Now, feet(runner.Body()), runner.Body().Generation})
	}
	viewer.OnFrame = func(frame *game.Frame) {
		pose := viewer.Sees(runner)
		f.drawn = append(f.drawn, sighting{w.Now - start, frame.Seen, feet(pose), pose.Generation})
	}
	w.Run(span)
	viewer.OnFrame, runner.OnFrame = nil, nil
	return f
}

// faults counts the frames, of those at the times that count, in which the runner is
// frozen or jumps: the drawn step is out by over half of the true one. The true step is what
// the runner did in that much wall time, so a clock that jumps counts too. It is the
// benchmark's measure.
func (f film) faults(counts func(at time.Duration) bool) (faults, frames int) {
	const runningSpeed = 3
	for i, to := range f.drawn[1:] {
		from := f.drawn[i]
		seconds := (to.at - from.at).Seconds()
		start, ok := f.truthAt(from.moment, from.generation)
		end, stillOK := f.truthAt(from.moment+game.Moment(seconds/game.TickSeconds), to.generation)
		step := end.Sub(start)
		if !ok || !stillOK || from.generation != to.generation || step.Len() < runningSpeed*seconds || !counts(to.at) {
			continue
		}
		frames++
		if to.feet.Sub(from.feet).Sub(step).Len() > step.Len()/2 {
			faults++
		}
	}
	return faults, frames
}

func (f film) truthAt(moment game.Moment, generation uint8) (geom.Vec, bool) {
	i, _ := slices.BinarySearchFunc(f.truth, moment, func(s sighting, m game.Moment) int { return cmp.Compare(s.moment, m) })
	if i == 0 || i == len(f.truth) || f.truth[i-1].generation != generation || f.truth[i].generation != generation {
		return geom.Vec{}, false
	}
	a, b := f.truth[i-1], f.truth[i]
	return a.feet.Lerp(b.feet, float64((moment-a.moment)/(b.moment-a.moment))), true
}
