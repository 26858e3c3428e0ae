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
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// runningSpeed is the least speed, in metres a second, at which a frame counts.
const runningSpeed = 3

// measureDrawing has a browser report its drawing delay, while one headless player watches
// another, both across the link. They run the page's own client at a steady 60 frames a
// second, which software rendering cannot.
func measureDrawing(b *bench) {
	a := newArena(b, 3)
	browser := a.enter("direct")
	w := watch{runner: game.Nobody}
	for _, controls := range []func(*game.Info, *game.Frame) game.Controls{w.run(), w.view} {
		p, err := join(a.server.URL, a.code, "Headless", controls)
		b.check("joining across the link", err)
		b.Cleanup(p.Drop)
		const peaceful = 2 // so that nobody else moves the runner
		p.Request(wire.Request{Verb: wire.Command, Text: "mode", Value: peaceful})
	}

	for _, c := range []struct {
		name  string
		link  netsim.Conditions
		limit time.Duration
	}{{"a clean link", cleanLink, 35 * ms}, {"5% loss and 10 ms jitter", roughLink, 70 * ms}} {
		a.set(c.link)
		time.Sleep(settling)
		w.forget()
		var delays []time.Duration
		for end := time.Now().Add(b.span); time.Now().Before(end); time.Sleep(500 * ms) {
			delays = append(delays, fromMs(browser.Stats().DrawnBehindMs))
		}
		worst := percentile(delays, 95)
		b.report.add("Drawing delay on "+c.name, "median "+inMs(percentile(delays, 50))+", p95 "+inMs(worst), "at most "+inMs(c.limit), worst <= c.limit)
	}
	faults, frames := w.faults()
	share := 100 * float64(faults) / float64(frames)
	b.report.add("Frames with a runner frozen or jumping, on the latter", fmt.Sprintf("%.2f%% of %d", share, frames), "under 0.5%", share < 0.5)
}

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

func (w *watch) run() func(*game.Info, *game.Frame) game.Controls {
	roam := headless.Roam(99)
	return func(info *game.Info, f *game.Frame) game.Controls {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.runner = f.You
		w.truth = w.sight(w.truth, f, f.Now)
		return roam(info, f)
	}
}

func (w *watch) view(_ *game.Info, f *game.Frame) game.Controls {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.drawn = w.sight(w.drawn, f, f.Seen)
	return game.Controls{}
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

// faults counts the frames in which the drawn step is out by over half of the true one. The
// true step is what the runner did in that much wall time, so a clock that jumps counts too.
func (w *watch) faults() (faults, frames int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i, to := range w.drawn[1:] {
		from := w.drawn[i]
		seconds := to.at.Sub(from.at).Seconds()
		start, ok := w.truthAt(from.moment, from.generation)
		end, stillOK := w.truthAt(from.moment+game.Moment(seconds/game.TickSeconds), to.generation)
		if step := end.Sub(start); ok && stillOK && from.generation == to.generation && step.Len() > runningSpeed*seconds {
			if frames++; to.feet.Sub(from.feet).Sub(step).Len() > step.Len()/2 {
				faults++
			}
		}
	}
	return faults, frames
}

func (w *watch) truthAt(moment game.Moment, generation uint8) (geom.Vec, bool) {
	i, _ := slices.BinarySearchFunc(w.truth, moment, func(s sighting, m game.Moment) int { return cmp.Compare(s.moment, m) })
	if i == 0 || i == len(w.truth) || w.truth[i-1].generation != generation || w.truth[i].generation != generation {
		return geom.Vec{}, false
	}
	a, b := w.truth[i-1], w.truth[i]
	return a.feet.Lerp(b.feet, float64((moment-a.moment)/(b.moment-a.moment))), true
}
