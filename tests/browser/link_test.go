package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestPlayFallsBackToTheSocketWhenNoPathOpens(t *testing.T) {
	t.Parallel()
	// Only the relay is allowed, and it advertises a loopback address on which it does not listen.
	ana := seatAlone(t, rig.Serve(t, "--public-ip", "127.0.0.2"), emptyRoom(), "transport=relay")

	assert.Equal(t, "websocket", ana.Stats().Transport)
	assert.Contains(t, ana.Text(rig.ID("notices")), "WebSocket")
	peers := ana.Peers()
	require.Len(t, peers, 1, "WebRTC is tried first")
	assert.Equal(t, "closed", peers[0].State)
	assertHostHears(t, ana)
}

func TestADeadLinkRecoversWithNoReload(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t)
	ana := seatAlone(t, server, emptyRoom())
	seat, first := ana.You().ID, ana.Peers()[0]
	recovered := func() bool { return ana.Text(rig.ID("notices")) == "" }

	// A stall restarts ICE.
	server.Freeze()
	ana.AwaitText(rig.ID("notices"), "interrupted")
	server.Thaw()
	rig.Until(t, "the notice has gone", recovered)
	rig.Until(t, "a pair of the restart is selected", func() bool {
		peer := ana.Peers()[0]
		return peer.Fragment != "" && peer.Fragment != first.Fragment
	})
	assertHostHears(t, ana)
	assert.Len(t, ana.Peers(), 1)

	// A long silence dials again, into the same seat.
	server.Freeze()
	ana.AwaitText(rig.ID("notices"), "Reconnecting")
	server.Thaw()
	rig.Until(t, "the notice has gone", recovered)
	assertHostHears(t, ana)
	assert.Equal(t, "closed", ana.Peers()[0].State)
	assert.Equal(t, seat, ana.You().ID)
	assert.Len(t, ana.Players(), 1)
}

func TestTheNetLabAddsLagAndLossAndTurnsTechniquesOff(t *testing.T) {
	t.Parallel()
	ana := seatAlone(t, rig.Serve(t), emptyRoom(), "lag=300", "loss=20")
	rig.Until(t, "the core measures the harm", func() bool {
		stats := ana.Stats()
		return stats.RTTMs >= 290 && stats.Loss > 0.1
	})

	ana.Press("KeyN")
	ana.Await(rig.ID("lab"))
	ana.Press("KeyP")
	ana.Press("BracketRight")
	ana.Press("KeyN")
	assert.Equal(t, "Net lab: +325 ms, 20% loss, no prediction", ana.Text(rig.ID("notices")))
}

func TestLosingFocusReleasesTheKeys(t *testing.T) {
	t.Parallel()
	ana := seatAlone(t, rig.Serve(t), emptyRoom())
	start := ana.You().Feet()
	ana.KeyDown("KeyW")
	ana.AwaitPlayer("Ana", "is walking", func(p rig.Player) bool { return p.Feet().Distance(start) > 0.1 })
	rig.Eval[bool](ana, `dispatchEvent(new Event("blur"))`)
	ana.AwaitTicks(30)

	// With W still counted as held, S would cancel it and she would stand still.
	stopped := ana.You().Feet()
	ana.KeyDown("KeyS")
	ana.AwaitPlayer("Ana", "walks back", func(p rig.Player) bool { return p.Feet().Distance(stopped) > 1 })
}
