// Package network_test plays the real room and client against each other over
// simulated links.
package network_test

import (
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

const ms = time.Millisecond

var (
	// clean has a round trip of 100 ms, and rough one of 150.
	clean = netsim.Conditions{Delay: 50 * ms}
	lossy = netsim.Conditions{Delay: 50 * ms, Jitter: 10 * ms, Loss: 0.05}
	rough = netsim.Conditions{Delay: 75 * ms, Jitter: 10 * ms, Loss: 0.05}
)

// seeds is how many seeds a sweep tries.
func seeds() uint64 {
	if os.Getenv("VOLLEY_LONG") == "1" {
		return 20
	}
	return 1
}

func toyWorld(t *testing.T, options map[string]int) *netsim.World {
	t.Helper()
	return netsim.New(t, room.Config{Games: game.Catalog{toy.New("toy", 8, 0)}, Options: options})
}

// settle plays until everyone has a body and their clocks have found the link.
func settle(w *netsim.World) {
	w.Until(5*time.Second, "everyone has a body", func() bool {
		return !slices.ContainsFunc(w.Players, func(p *netsim.Player) bool { return p.Body() == nil })
	})
	w.Run(3 * time.Second)
}

func holding(controls game.Controls) func() game.Controls {
	return func() game.Controls { return controls }
}

var runRight = holding(game.Controls{Right: game.FullTilt})

func percentile[T float64 | time.Duration](samples []T, p float64) T {
	slices.Sort(samples)
	return samples[int(math.Ceil(p/100*float64(len(samples))))-1]
}

// watchRunner returns the share of frames in which a dot that runs right at full
// speed is drawn at under half or over one and a half times that speed.
func watchRunner(w *netsim.World, viewer, runner *netsim.Player, span time.Duration) float64 {
	var frames, faults float64
	lastX, lastAt := viewer.Sees(runner).Values[0], time.Duration(0)
	viewer.OnFrame = func(*game.Frame) {
		x := viewer.Sees(runner).Values[0]
		if pace := (x - lastX) / (w.Now - lastAt).Seconds() / toy.Speed; lastAt > 0 && math.Abs(pace-1) > 0.5 {
			faults++
		}
		frames, lastX, lastAt = frames+1, x, w.Now
	}
	w.Run(span)
	viewer.OnFrame = nil
	return faults / frames
}
