package hostnode

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/wire"
)

// begin runs a node, and returns how to ask it to stop and a wait for that.
func (s scripted) begin(t *testing.T) (ask, await func()) {
	t.Helper()
	ctx, ask := context.WithCancel(t.Context())
	return ask, loopback.Run(t, func(context.Context) error { return s.Run(ctx) })
}

func TestDrainingNodeHoldsItsRoomStillUntilThatIsTaken(t *testing.T) {
	server := newScript(t)
	node := newScripted(t, server.URL)
	node.limits.drainTimeout = loopback.Patience
	ask, await := node.begin(t)
	c := server.answer(t)
	c.open(1)
	c.seat(t, 1)
	ask()
	c.next(t, broker.Drain)
	final := c.final(t)
	saved, err := wire.DecodeCheckpoint(final.Data)
	require.NoError(t, err)
	assert.Len(t, saved.Seats, 1)

	c.Send(broker.Message{Type: broker.Open, Room: "W2WWW", Epoch: 1, Settings: &broker.Settings{}})
	assert.Equal(t, broker.Busy, c.next(t, broker.Close).Code)

	c.Hangup()
	c = server.answer(t, "K7MPX")
	c.next(t, broker.Drain)
	assert.Equal(t, final, c.final(t), "it may have been lost with the connection")
	c.Send(broker.Message{Type: broker.Close, Room: "K7MPX", Epoch: 1, Code: broker.RoomMoved})
	await()
	for m := range c.Messages {
		assert.NotEqual(t, broker.Close, m.Type, "the room has not ended")
	}
}

func TestDrainDoesNotWaitForEverForAServerThatTakesNothing(t *testing.T) {
	server := newScript(t)
	node := newScripted(t, server.URL)
	node.limits.drainTimeout = 50 * time.Millisecond
	ask, await := node.begin(t)
	c := server.answer(t)
	c.open(1)
	c.seat(t, 1)
	ask()
	await()
	c.expectMoved(t, 1)
}

func TestPlayersFollowADrainedRoomWithNothingLostEvenIfTheNextHostComesLater(t *testing.T) {
	t.Parallel()
	f := start(t)
	code := f.Create(t, "")
	players := []*headless.Player{f.join(t, code, headless.Direct), f.join(t, code, headless.WebSocket)}
	var before []wire.Score
	for _, player := range players {
		walksOn(t, player)
		before = append(before, loopback.Self(t, player).Score)
	}
	tick := players[0].Stats().Tick
	f.stopNode()

	next := newScripted(t, f.URL.String())
	loopback.Run(t, next.Run)
	for i, player := range players {
		loopback.Until(t, "the player follows", func() bool { return player.Epoch() == 2 })
		assert.GreaterOrEqual(t, player.Stats().Tick, tick)
		after := loopback.Self(t, player).Score
		assert.Equal(t, before[i].ID, after.ID)
		assert.GreaterOrEqual(t, after.Score, before[i].Score)
		walksOn(t, player)
	}
}
