//go:build linux

package main

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/tests/browser/rig"
)

// mostPerSecond keeps the burst after a stall from making up for the snapshots that it held back.
const mostPerSecond = 61

// recording is what one browser got in a span of one session. Its times count from 1970.
type recording struct {
	// snapshots has each that was newer than all before it, and so each just once.
	snapshots []snapshot
	// bytes is the payload of both channels, by every path, with the session's headers.
	bytes int
	span  time.Duration
	// origin is the host's time at tick 0, and newest the last tick that came.
	origin time.Duration
	newest game.Tick
}

type snapshot struct {
	sent, arrived time.Duration
	// thinned says that it was sent at a lowered rate.
	thinned bool
}

// record notes what the probes get while something happens.
func record(during func(), probes ...probe) []recording {
	for _, p := range probes {
		p.forget()
	}
	during()
	for _, p := range probes {
		rig.Eval[int](p.Browser, "(probe.taken = probe.arrivals.slice()).length")
	}
	recordings := make([]recording, len(probes))
	for i, p := range probes {
		recordings[i] = newRecording(rig.Eval[[]arrival](p.Browser, "probe.taken"))
	}
	return recordings
}

// newRecording dates each snapshot by its tick. The host's tick 0 is placed by the
// quickest of them, which is taken to have spent only the clean link's delay on its way.
func newRecording(arrivals []arrival) recording {
	r := recording{span: fromMs(arrivals[len(arrivals)-1].At - arrivals[0].At)}
	newest, origin := game.Tick(0), time.Duration(math.MaxInt64)
	for _, a := range arrivals {
		r.bytes += a.Size
		header, ok := a.snapshot()
		if !ok {
			continue
		}
		if tick := wire.Widen(header.Tick, newest); tick > newest || len(r.snapshots) == 0 {
			newest, origin = tick, min(origin, fromMs(a.At)-tick.Duration()-oneWay)
			r.snapshots = append(r.snapshots, snapshot{tick.Duration(), fromMs(a.At), header.Stride > 1})
		}
	}
	for i := range r.snapshots {
		r.snapshots[i].sent += origin
	}
	r.origin, r.newest = origin, newest
	return r
}

// staleness is the age of the newest snapshot held, in each millisecond.
func (r recording) staleness() []time.Duration {
	var ages []time.Duration
	for i, held := range r.snapshots[:len(r.snapshots)-1] {
		for at := held.arrived; at < r.snapshots[i+1].arrived; at += ms {
			ages = append(ages, at-held.sent)
		}
	}
	return ages
}

// thinned counts the snapshots that were sent at a lowered rate.
func (r recording) thinned() (count int) {
	for _, s := range r.snapshots {
		if s.thinned {
			count++
		}
	}
	return count
}

// freshAfter is how long after a time the browser first got a snapshot that was on time.
func (r recording) freshAfter(t time.Time) time.Duration {
	since := sinceEpoch(t)
	i := slices.IndexFunc(r.snapshots, func(s snapshot) bool { return s.arrived > since && s.arrived-s.sent < oneWay+interval })
	if i < 0 {
		i = len(r.snapshots) - 1
	}
	return r.snapshots[i].arrived - since
}

// fullRateAfter is how long after a time the browser got the last snapshot that was thinned.
func (r recording) fullRateAfter(t time.Time) time.Duration {
	for _, s := range slices.Backward(r.snapshots) {
		if s.thinned {
			return max(0, s.arrived-sinceEpoch(t))
		}
	}
	return 0
}

// longestPause is the longest wait for a newer snapshot.
func (r recording) longestPause() (pause time.Duration) {
	for i, next := range r.snapshots[1:] {
		pause = max(pause, next.arrived-r.snapshots[i].arrived)
	}
	return pause
}

// rate is the snapshots a second in a span that begins at a time.
func (r recording) rate(from time.Time, span time.Duration) float64 {
	times := make([]time.Duration, len(r.snapshots))
	for i, s := range r.snapshots {
		times[i] = s.arrived - sinceEpoch(from)
	}
	return cappedRate(times, span)
}

// cappedRate is the mean number of times in each whole second from 0 to span, counting at
// most mostPerSecond in any.
func cappedRate(times []time.Duration, span time.Duration) float64 {
	counts, total := make([]int, span/time.Second), 0
	for _, at := range times {
		second := int(at / time.Second)
		if at >= 0 && second < len(counts) && counts[second] < mostPerSecond {
			counts[second]++
			total++
		}
	}
	return float64(total) / float64(len(counts))
}

func sinceEpoch(t time.Time) time.Duration { return time.Duration(t.UnixNano()) }

func fromMs(t float64) time.Duration { return time.Duration(t * float64(ms)) }

// percentile leaves the samples in their order.
func percentile[T float64 | time.Duration](samples []T, p float64) T {
	return slices.Sorted(slices.Values(samples))[max(0, int(math.Ceil(p/100*float64(len(samples))))-1)]
}
