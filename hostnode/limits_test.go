package hostnode

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/wire"
)

func TestUnfinishedHandshakesAreCappedAndFinishedOnesDoNotCount(t *testing.T) {
	t.Parallel()
	f := start(t, func(n *Node) { n.limits.handshakes = 1 })
	code := f.Create(t, "")
	player := f.join(t, code, headless.Direct)
	stalled, late := f.seated(t, code), f.seated(t, code)
	_, offer := offering(t)
	stalled.Send(broker.Message{Type: broker.Offer, Path: 1, SDP: offer})
	stalled.Expect(t, broker.Answer)
	late.Send(broker.Message{Type: broker.Offer, Path: 1, SDP: offer})
	f.metrics.Until(t, "host_refusals_total", "handshakes", 1)
	walksOn(t, player)

	// This is a session's goodbye.
	stalled.SendUp(broker.Packet{Channel: wire.Reliable, Data: []byte{0, 0}})
	f.metrics.Until(t, "host_handshakes", "", 0)
	walksOn(t, f.join(t, code, headless.Direct))
}

func TestSessionsOfAnAddressAreCappedThoughTheirSocketsHaveClosed(t *testing.T) {
	t.Parallel()
	f := start(t, func(n *Node) { n.limits.addressSessions = 1 })
	code := f.Create(t, "")
	player := f.join(t, code, headless.Direct)
	f.cable.cut()
	walksOn(t, player)
	f.untilHosted(t)
	other := f.Create(t, "")
	late := f.Dial(t, other)
	late.Send(loopback.Join())
	late.ExpectRefusal(t, broker.Busy)
	assert.Positive(t, f.metrics.Read(t, "host_refusals_total", "address_sessions"))

	player.Leave()
	loopback.Until(t, "the place is free again", func() bool {
		socket := f.Dial(t, other)
		defer socket.Hangup()
		socket.Send(loopback.Join())
		return loopback.Await(t, socket.Messages).Type == broker.Seated
	})
}

func TestNewRoomWaitsItsTurnToBeBuiltWhileOthersPlay(t *testing.T) {
	t.Parallel()
	f := start(t, func(n *Node) { n.limits.builders = 1 })
	player := f.join(t, f.Create(t, ""), headless.Direct)
	// The node's lock orders this after Run has made the channel.
	require.Equal(t, 1, f.rooms())
	f.node.building <- struct{}{}
	made := make(chan error, 1)
	go func() {
		_, err := broker.CreateRoom(t.Context(), f.URL, broker.RoomRequest{})
		made <- err
	}()
	f.metrics.Until(t, "host_rooms", "", 2)
	loopback.PlaysOn(t, player)
	assert.Empty(t, made)
	<-f.node.building
	assert.NoError(t, loopback.Await(t, made))
}

func TestMetricsFollowPlayersTicksAndDrops(t *testing.T) {
	t.Parallel()
	f := start(t)
	code := f.Create(t, "")
	player := f.join(t, code, headless.Direct)
	walksOn(t, player)
	assert.Equal(t, 1, f.metrics.Read(t, "host_rooms", ""))
	f.metrics.Until(t, "host_players", "direct", 1)
	assert.Positive(t, f.metrics.Read(t, "host_tick_seconds", ""))

	player.Leave()
	f.metrics.Until(t, "host_players", "", 0)

	socket := f.seated(t, code)
	for range 3 {
		socket.SendUp(broker.Packet{Channel: wire.Unreliable})
	}
	f.metrics.Until(t, "host_drops_total", "malformed", 3)
}
