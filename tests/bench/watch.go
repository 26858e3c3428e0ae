//go:build linux

package main

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

// runningSpeed is the least speed, in metres a second, at which a frame counts.
const runningSpeed = 3

// sighting is a body in one frame.
type sighting struct {
	at         time.Time
	moment     game.Moment
	feet       geom.Vec
	generation uint8
}

// watch compares where a viewer draws a runner with where the runner truly was.
type watch struct {
	mu           sync.Mutex // guards the fields below
	runner       game.Player
	truth, drawn []sighting
}

// startWatches has two headless players run and watch each other. They run the page's own
// client at a steady 60 frames a second, which software rendering cannot.
func (a *arena) startWatches(first, second approach) (ofFirst, ofSecond *watch) {
	ofFirst, ofSecond = &watch{runner: game.Nobody}, &watch{runner: game.Nobody}
	a.startRunner(first, headless.Roam(99), ofFirst, ofSecond)
	a.startRunner(second, headless.Roam(98), ofSecond, ofFirst)
	return ofFirst, ofSecond
}

func (a *arena) startRunner(by approach, roam func(*game.Info, *game.Frame) game.Controls, own, other *watch) {
	controls := func(info *game.Info, f *game.Frame) game.Controls {
		own.noteTruth(f)
		other.noteDrawn(f)
		return roam(info, f)
	}
	p, err := joinAs(by.url, headless.Config{Room: a.code, Name: "Runner", Transport: by.transport, Controls: controls})
	rig.Check(a.owner, "seating a runner", err)
	a.owner.Cleanup(p.Drop)
	const peaceful = 2 // so that nobody else moves the runner
	p.Request(wire.Request{Verb: wire.Command, Text: "mode", Value: peaceful})
}

// noteTruth takes a frame of the runner's.
func (w *watch) noteTruth(f *game.Frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.runner = f.You
	w.truth = w.sight(w.truth, f, f.Now)
}

// noteDrawn takes a frame of the viewer's.
func (w *watch) noteDrawn(f *game.Frame) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.drawn = w.sight(w.drawn, f, f.Seen)
}

func (w *watch) sight(into []sighting, f *game.Frame, moment game.Moment) []sighting {
	for _, pose := range f.Poses {
		if pose.Kind == game.Body && pose.Slot == int(w.runner) {
			return append(into, sighting{time.Now(), moment, geom.V(pose.Values[0], pose.Values[1], pose.Values[2]), pose.Generation})
		}
	}
	return into
}

func (w *watch) forget() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.drawn = nil
}

// tally is how many frames had a fault, of how many.
type tally struct{ faults, frames int }

func (t tally) percent() float64 { return 100 * float64(t.faults) / float64(t.frames) }

func (t tally) String() string { return fmt.Sprintf("%.2f%% of %d", t.percent(), t.frames) }

// faults counts the frames in which the drawn step is out by over half of the true one, among
// those whose time counts. The true step is what the runner did in that much wall time, so a
// clock that jumps is a fault too.
func (w *watch) faults(counts func(time.Time) bool) (t tally) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, to := range w.drawn[1:] {
		from := w.drawn[i]
		seconds := to.at.Sub(from.at).Seconds()
		start, ok := w.truthAt(from.moment, from.generation)
		end, stillOK := w.truthAt(from.moment+game.Moment(seconds/game.TickSeconds), to.generation)
		step := end.Sub(start)
		if !ok || !stillOK || from.generation != to.generation || step.Len() <= runningSpeed*seconds || !counts(to.at) {
			continue
		}
		t.frames++
		if to.feet.Sub(from.feet).Sub(step).Len() > step.Len()/2 {
			t.faults++
		}
	}
	return t
}

func (w *watch) truthAt(moment game.Moment, generation uint8) (geom.Vec, bool) {
	i, _ := slices.BinarySearchFunc(w.truth, moment, func(s sighting, m game.Moment) int { return cmp.Compare(s.moment, m) })
	if i == 0 || i == len(w.truth) || w.truth[i-1].generation != generation || w.truth[i].generation != generation {
		return geom.Vec{}, false
	}
	a, b := w.truth[i-1], w.truth[i]
	return a.feet.Lerp(b.feet, float64((moment-a.moment)/(b.moment-a.moment))), true
}
