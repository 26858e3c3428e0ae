package network_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit/allocs"
)

// wired is a client joined straight to a room, as a simulated link allocates.
type wired struct {
	client *client.Client
	now    *time.Duration
	play   func() game.Controls
}

// Send passes reliable messages only until the first snapshot, since a client does
// allocate to read a scoreboard.
func (w *wired) Send(channel wire.Channel, message []byte) {
	if channel == wire.Unreliable || w.client.Stats(*w.now).Snapshots == 0 {
		_ = w.client.Receive(channel, message, *w.now)
	}
}

func (*wired) Close(wire.CloseReason) {}

func TestWarmTicksAllocateOnlyTheRecordingOnHostOrClient(t *testing.T) {
	var now time.Duration
	r, err := room.New(room.Config{Games: catalog.Games(), Bots: new(16)}, now)
	require.NoError(t, err)
	players := make([]*wired, 12)
	for n := range players {
		var peer *room.Peer
		send := func(channel wire.Channel, message []byte) { r.Receive(peer, channel, message, now) }
		players[n] = &wired{client.New(client.Config{Games: catalog.Games(), Send: send}), &now, netsim.Roam(uint64(n), 1, ^game.Buttons(0))}
		id, err := r.Admit(room.Applicant{Token: room.Token{byte(n)}, Name: "Player"}, now)
		require.NoError(t, err)
		peer, err = r.Connect(id, players[n], now)
		require.NoError(t, err)
	}
	// Gentle bots would take longer to bring every queue of events to its full size.
	players[0].client.Request(wire.Request{Verb: wire.SetSkill, Value: 4})
	segment := func() {
		for range wire.SegmentTicks {
			now += game.Tick(1).Duration()
			r.Advance(now)
			for _, p := range players {
				p.client.Advance(now, p.play())
				p.client.Draw(now)
			}
		}
	}
	for range 60 {
		segment()
	}

	// A slot gets its buffers on its first use, as when a new level brings one more wanderer.
	clean := 0
	for range 10 {
		if places := allocs.Of(1, segment); len(places) == 1 && strings.HasPrefix(places[0], "1 at ") {
			clean++
		}
	}
	assert.GreaterOrEqual(t, clean, 8, "segments with no allocation but their own tape")
	assert.Equal(t, 12, r.Status().People)
	assert.NotEqual(t, game.Nobody, players[0].client.Draw(now).You)
}
