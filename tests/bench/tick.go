//go:build linux

package main

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/tests/pupil"
)

// deskGap is the metres between pupils' homes at which 500 fill the town.
const deskGap = 10.5

// ticks is how long a room's ticks took, in rising order.
type ticks struct {
	took   []time.Duration
	inView float64
}

func (t ticks) p99() time.Duration { return t.took[len(t.took)*99/100] }

func (t ticks) mean() (sum time.Duration) {
	for _, took := range t.took {
		sum += took
	}
	return sum / time.Duration(len(t.took))
}

func (t ticks) String() string {
	return fmt.Sprintf("%.2f ms, mean %.2f, %.0f in view", t.p99().Seconds()*1000, t.mean().Seconds()*1000, t.inView)
}

// measureTick times a room of sums over the simulated link, where its clients run between
// its ticks and never beside them.
func measureTick(b *bench) {
	hundred, fiveHundred, packed := b.timeTicks(100, deskGap), b.timeTicks(500, deskGap), b.timeTicks(100, 1)
	b.report.add("A tick of sums with 100 players, 99th percentile", hundred.String(), "under 2 ms", hundred.p99() < 2*ms)
	b.report.add("  with 500 at the same density, against 100",
		fmt.Sprintf("%s, mean %s", ratio(fiveHundred.p99(), hundred.p99()), ratio(fiveHundred.mean(), hundred.mean())),
		"at most 7×", fiveHundred.p99() <= 7*hundred.p99() && fiveHundred.mean() <= 7*hundred.mean())
	b.report.note("  those 500", fiveHundred.String())
	b.report.note("  100 on one screen", packed.String())
}

func (b *bench) timeTicks(players int, gap float64) (t ticks) {
	w := netsim.New(failer{b}, room.Config{
		Games: game.Catalog{pupil.Class(players)}, Bots: new(0), Options: map[string]int{"minutes": 0},
	})
	pupils, side := make([]*pupil.Pupil, players), int(math.Ceil(math.Sqrt(float64(players))))
	for n := range pupils {
		desk := func(i int) float64 { return gap * (float64(i) - float64(side-1)/2) }
		own, p := pupil.New(uint64(n), geom.V(desk(n%side), 0, desk(n/side)), 5), w.Join(fmt.Sprint("Pupil ", n), cleanLink)
		p.FrameEvery = 150 * ms
		pupils[n], p.Play = own, func() game.Controls { return own.Play(p.Frame) }
	}
	for away := players; away > players/20; away = len(slices.DeleteFunc(slices.Clone(pupils), (*pupil.Pupil).Arrived)) {
		w.Run(5 * time.Second)
		if w.Now > 2*time.Minute {
			b.Fatalf("%d pupils have not found their way home", away)
		}
	}

	// The garbage is the simulated link's and the clients', so it is collected between ticks.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	w.Around = func(tick func()) {
		start := b.threadTime()
		tick()
		t.took = append(t.took, b.threadTime()-start)
	}
	seconds := int(b.span.Seconds())
	for range seconds {
		runtime.GC()
		w.Run(time.Second)
		for _, p := range w.Players {
			t.inView += float64(pupil.InView(p.Frame)) / float64(players*seconds)
		}
	}
	slices.Sort(t.took)
	return t
}

// threadTime is how long this thread has run, which leaves out what other programs and
// other virtual machines take.
func (b *bench) threadTime() time.Duration {
	var now unix.Timespec
	b.check("reading the thread's clock", unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now))
	return time.Duration(now.Nano())
}

// failer lets a simulated world end the benchmark.
type failer struct{ *bench }

func (f failer) Errorf(format string, args ...any) { f.Logf(format, args...) }
func (f failer) FailNow()                          { f.Fatalf("the simulated room has failed") }
