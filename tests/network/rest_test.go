package network_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

func packetsASecond(w *netsim.World, p *netsim.Player) float64 {
	const span = 3 * time.Second
	before := p.Packets
	w.Run(span)
	return float64(p.Packets-before) / span.Seconds()
}

func TestPlayerAtRestSendsOnePacketForEachSnapshot(t *testing.T) {
	for every, want := range map[game.Tick]float64{1: 60, 2: 30} {
		g := toy.New("toy", 8, 0)
		g.Info().SnapshotEvery = every
		w := netsim.New(t, room.Config{Games: game.Catalog{g}})
		p := w.Join("Still", clean)
		// Quick frames make one input at a time.
		p.FrameEvery = 4 * ms
		settle(w)
		assert.InDelta(t, want, packetsASecond(w, p), 1)

		p.Play = runRight
		w.Run(3 * time.Second)
		assert.InDelta(t, 60, packetsASecond(w, p), 1, "a runner's controls do not change, but others draw every step")
	}
}

func TestFirstChangeAfterARestLeavesWithItsTick(t *testing.T) {
	w := sumsWorld(t, 1)
	p := w.Join("Still", lossy)
	p.FrameEvery = 4 * ms
	settle(w)
	var controls game.Controls
	p.Play = func() game.Controls { return controls }
	for trial := range time.Duration(12) {
		w.Run(2500*ms + trial*7*ms)
		controls.Yaw += 1000
		before := p.Packets
		w.Until(game.Tick(1).Duration()+2*p.FrameEvery, "the turn is sent", func() bool { return p.Packets > before })
	}
	assert.Zero(t, p.Stats().Mispredictions)
}
