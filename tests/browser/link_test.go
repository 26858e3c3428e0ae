package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/tests/browser/rig"
)

func TestPlayerWhoStaysOnTheSocketIsToldSo(t *testing.T) {
	t.Parallel()
	// Only the relay is allowed, and it advertises a loopback address on which it does not listen.
	ana := seatAlone(t, rig.Serve(t, "--public-ip", "127.0.0.2"), emptyRoom(), "transport=relay")

	assert.Equal(t, "websocket", ana.Stats().Transport)
	ana.AwaitText(rig.ID("notices"), "WebSocket")
	assert.NotEmpty(t, ana.Peers(), "WebRTC is tried meanwhile")
	assertHostHears(t, ana)
}

func TestARelayURLThatTheBrowserRefusesCostsOnlyItself(t *testing.T) {
	t.Parallel()
	server, ana := rig.Serve(t), launch(t)
	// The server checks the URLs that it is given, so this one is added on the way.
	ana.BeforeEachPage(`const parse = JSON.parse;
		JSON.parse = (...args) => {
			const message = parse(...args);
			message?.iceServers?.[0].urls.unshift("turn:127.0.0.1?transport=pigeon");
			return message;
		};`)
	ana.Open(server.Link(server.CreateRoom(emptyRoom()), "name=Ana", "transport=relay"))
	ana.You()
	ana.AwaitTransport("relay")
}

func TestADeadLinkRecoversWithNoReload(t *testing.T) {
	t.Parallel()
	server := rig.Serve(t)
	ana := seatAlone(t, server, emptyRoom())
	seat := ana.You().ID
	for _, notice := range []string{"interrupted", "Reconnecting"} {
		server.Freeze()
		ana.AwaitText(rig.ID("notices"), notice)
		ana.Say("typed at " + notice)
		ana.AwaitText(rig.ID("chat-waiting"), "typed at "+notice)
		server.Thaw()
		ana.AwaitSaid("typed at " + notice)
		ana.AwaitTransport("direct")
		rig.Until(t, "the notice has gone", func() bool { return ana.Text(rig.ID("notices")) == "" })
	}
	assert.Equal(t, seat, ana.You().ID)
	assert.Len(t, ana.Players(), 1)

	server.Freeze()
	ana.OpenMenu("match")
	limit := rig.Query("input[aria-label='Most people']")
	ana.AwaitText(rig.ID("notices"), "Reconnecting")
	before := rig.Eval[string](ana, limit+".value")
	rig.Eval[bool](ana, `(slider => (slider.value = 2, ["input", "change"].every(type => slider.dispatchEvent(new Event(type)))))(`+limit+")")
	rig.Until(t, "a number that the host has not taken is gone", func() bool { return rig.Eval[string](ana, limit+".ariaValueText") == before })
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
