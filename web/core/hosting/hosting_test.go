package hosting_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/web/core/bridge"
	"github.com/volley-game/volley/web/core/hosting"
)

func games() game.Catalog {
	timed := toy.New("timed", 4, 2)
	timed.Length = 3 * game.Second
	return game.Catalog{toy.New("four", 4, 0), timed}
}

// tab stands in for the TypeScript side, between a host and real clients.
type tab struct {
	*hosting.Host
	t    *testing.T
	room *room.Room
	now  time.Duration
	// played is the clients' clock, which stops with the match.
	played     time.Duration
	clients    map[hosting.GuestID]*client.Client
	heard      []wire.Message
	ended      map[hosting.GuestID]string
	status     map[string]any
	checkpoint []byte
	urgent     bool
	results    []json.RawMessage
	paused     bool
}

func open(t *testing.T, maxPeople int) *tab {
	t.Helper()
	r, err := room.New(room.Config{Games: games(), MaxPeople: maxPeople}, 0)
	require.NoError(t, err)
	return &tab{Host: hosting.New(r, 0), t: t, room: r, clients: map[hosting.GuestID]*client.Client{}, ended: map[hosting.GuestID]string{}}
}

func token(id hosting.GuestID) string { return fmt.Sprintf("%032x", id) }

func (b *tab) join(id hosting.GuestID) *client.Client {
	b.clients[id] = client.New(client.Config{
		Games:  games(),
		Send:   func(channel wire.Channel, message []byte) { b.Receive(id, channel, message, b.now) },
		Notify: func(message wire.Message) { b.heard = append(b.heard, message) },
	})
	b.Admit(id, &gateway.Applicant{Token: token(id), Name: "Ana"}, b.now)
	b.run(time.Second)
	return b.clients[id]
}

func (b *tab) run(span time.Duration) {
	step := game.Tick(1).Duration()
	for end := b.now + span; b.now < end; {
		b.now += step
		if !b.paused {
			b.played += step
		}
		b.Advance(b.now)
		b.deliver()
		for _, c := range b.clients {
			c.Advance(b.played, game.Controls{})
		}
	}
}

func (b *tab) deliver() {
	for output := slices.Clone(b.TakeOutput()); len(output) > 0; {
		parcel := output[bridge.ParcelHeader:][:binary.LittleEndian.Uint32(output[1:])]
		switch tag := output[0]; tag {
		case bridge.TagNotice:
			b.note(parcel)
		case hosting.TagCheckpoint, hosting.TagUrgentCheckpoint:
			b.checkpoint, b.urgent = parcel, tag == hosting.TagUrgentCheckpoint
		default:
			guest := b.clients[hosting.GuestID(binary.LittleEndian.Uint32(parcel))]
			require.NoError(b.t, guest.Receive(wire.Channel(tag), parcel[4:], b.played))
		}
		output = output[bridge.ParcelHeader+len(parcel):]
	}
}

func (b *tab) note(parcel []byte) {
	var notice struct {
		Type, Code string
		Guest      hosting.GuestID
		Status     map[string]any
		Paused     bool
		Result     json.RawMessage
	}
	require.NoError(b.t, json.Unmarshal(parcel, &notice))
	switch notice.Type {
	case "ended":
		b.ended[notice.Guest] = notice.Code
	case "status":
		b.status = notice.Status
	case "result":
		b.results = append(b.results, notice.Result)
	case "paused":
		b.paused = notice.Paused
	}
}

func (b *tab) tick() game.Tick { return b.room.Status().Tick }

func TestAPauseStopsTheMatchAndNothingIsMadeUpAfterwards(t *testing.T) {
	b := open(t, 0)
	ana := b.join(1)
	b.WantPause(true, b.now)
	tick := b.tick()
	b.run(time.Minute)
	assert.Equal(t, tick, b.tick())
	assert.Empty(t, b.ended, "nobody is taken for silent")

	b.WantPause(false, b.now)
	b.run(time.Second)
	assert.InDelta(t, int64(tick+game.Second), int64(b.tick()), 1)
	assert.Less(t, ana.Members()[0].Score.RTTMs, uint16(50))
	assert.Zero(t, ana.Stats(b.played).Mispredictions)
}

func TestAPausedRoomGrantsRequestsAtItsUsualRates(t *testing.T) {
	b := open(t, 0)
	ana := b.join(1)
	b.WantPause(true, b.now)
	b.heard = nil
	const restarts = 8
	for range restarts {
		ana.Request(wire.Request{Verb: wire.Restart})
		b.run(3 * time.Second)
	}
	starts := slices.DeleteFunc(b.heard, func(m wire.Message) bool { _, start := m.(*wire.Start); return !start })
	assert.Len(t, starts, restarts)
	assert.True(t, b.paused)
}

func TestOnlySomebodyAloneCanPause(t *testing.T) {
	b := open(t, 0)
	b.join(1)
	b.WantPause(true, b.now)
	tick := b.tick()
	b.join(2)
	assert.False(t, b.paused)
	assert.Greater(t, b.tick(), tick)

	b.Release(2, b.now)
	b.run(time.Second)
	assert.True(t, b.paused)
}

func TestARefusedGuestIsToldWhy(t *testing.T) {
	b := open(t, 2)
	ana := b.join(1)
	b.join(2)
	b.join(3)
	b.Admit(4, &gateway.Applicant{Token: "no token", Name: "Ben"}, b.now)
	ana.Request(wire.Request{Verb: wire.Lock, Value: 1})
	b.join(5)
	assert.Equal(t, map[hosting.GuestID]string{3: "full", 4: "invalid", 5: "locked"}, b.ended)
	assert.Equal(t, map[string]any{"game": "four", "map": "plane", "players": 2.0, "seats": 2.0, "capacity": 2.0, "locked": true, "kicked": "", "names": "Ana\nAna 2"}, b.status)
}

func TestAFriendsSocketAndPeerConnectionGoThroughTheGateway(t *testing.T) {
	b := open(t, 0)
	b.Join(1, &gateway.Join{Protocol: wire.Version, Applicant: gateway.Applicant{Token: token(1)}}, 0)
	assert.Contains(t, string(b.TakeOutput()), `{"type":"seated","guest":1,"session":1}`)
	b.Offer(2, 1, 1, 0)
	assert.Contains(t, string(b.TakeOutput()), `{"type":"ended","guest":2,`, "the socket has not said which session it means")
	b.Tunnel(1, 1)
	b.Offer(3, 1, 1, 0)
	assert.Contains(t, string(b.TakeOutput()), `{"type":"seated","guest":3}`)
	b.Join(4, &gateway.Join{Protocol: wire.Version + 1}, 0)
	assert.Contains(t, string(b.TakeOutput()), `{"type":"ended","guest":4,"code":"version"`)
}

func TestAKickIsSavedAtOnce(t *testing.T) {
	b := open(t, 0)
	ana := b.join(1)
	b.join(2)
	ana.Request(wire.Request{Verb: wire.Kick, Value: 2})
	b.run(game.Tick(1).Duration())
	saved, err := wire.DecodeCheckpoint(b.checkpoint)
	require.NoError(t, err)
	assert.Len(t, saved.Kicked, 1)
	assert.True(t, b.urgent)

	b.Checkpoint()
	b.deliver()
	assert.False(t, b.urgent)
}

func TestTheTabsOwnPlayerOwnsTheRoomForAsLongAsThePageSays(t *testing.T) {
	b := open(t, 0)
	ana := b.join(1)
	b.join(2)
	for _, owner := range []bool{true, false} {
		b.SetOwner(2, owner, b.now)
		b.run(time.Second)
		assert.Equal(t, []bool{owner, true}, []bool{ana.Members()[1].Owner, ana.Members()[1].Leader})
	}
}

func TestHandingOverSavesThePeopleAndSendsThemOn(t *testing.T) {
	b := open(t, 0)
	b.join(1)
	b.HandOver()
	b.deliver()
	assert.Equal(t, &wire.Closed{Reason: wire.CloseMoved}, b.heard[len(b.heard)-1])
	next, err := room.Restore(games(), b.checkpoint, room.Reopening{}, 0)
	require.NoError(t, err)
	assert.Equal(t, b.tick(), next.Status().Tick)
	assert.Equal(t, 1, next.Status().Seats)
}
