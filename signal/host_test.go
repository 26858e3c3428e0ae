package signal

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/wire"
)

func TestHostNeedsTheToken(t *testing.T) {
	f := start(t, Config{})
	for _, token := range []string{"", "host", hostToken + "s"} {
		_, err := broker.DialHost(t.Context(), f.URL, token)
		require.ErrorContains(t, err, "--host-token")
	}
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, broker.HostPath, "").Status)
}

func TestHostOfAnotherVersionIsToldBoth(t *testing.T) {
	first := hello("attic")
	first.Protocol = 99
	text := start(t, Config{}).dialHost(t, first).ExpectRefusal(t, broker.WrongVersion)
	assert.Regexp(t, `protocol 99 and the signalling server \d`, text)
}

func TestHostThatBreaksTheProtocolIsCutOff(t *testing.T) {
	f := start(t, Config{})
	f.dialHost(t, report("K7MPX", 0, 0)).ExpectRefusal(t, broker.Invalid)
	f.dialHost(t, broker.Message{Type: broker.Hello, Protocol: broker.Version}).ExpectRefusal(t, broker.Invalid)
	h := f.host(t, "attic")
	h.Send(broker.Message{Type: broker.Tunnel})
	h.ExpectRefusal(t, broker.Invalid)
}

func TestHostHasNoSayInTheRoomsAndPlayersOfAnother(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	player, number, _ := attic.seat(t, code, loopback.Join())

	cellar := f.dialHost(t, hello("cellar", attic.opened[code]))
	assert.Empty(t, cellar.Expect(t, broker.Welcome).Rooms)
	cellar.Send(report(code, 9, 9))
	cellar.Send(broker.Message{Type: broker.Close, Room: code})
	cellar.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "cellar"})
	cellar.SendDown(broker.Packet{Call: number, Channel: 1})
	// The server has read all of that once it has read this.
	cellar.room(t, "")

	attic.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "attic"})
	assert.Equal(t, "attic", player.Expect(t, broker.Answer).SDP)
	assert.Empty(t, player.Packets)
	assert.InDelta(t, 0, f.Room(t, code)["players"], 0)
}

func TestRoomWaitsForItsHostToReconnect(t *testing.T) {
	f := start(t, Config{}, impatient)
	h := f.host(t, "attic")
	code := h.room(t, `{"public":true}`)
	seated, _, _ := h.seat(t, code, loopback.Join())
	waiting := f.Dial(t, code)
	waiting.Send(loopback.Join())
	h.Expect(t, broker.Join)
	h.Hangup()

	waiting.ExpectRefusal(t, broker.NoHost)
	late := f.Dial(t, code)
	late.Send(loopback.Join())
	late.ExpectRefusal(t, broker.NoHost)
	assert.JSONEq(t, `[]`, f.Call(t, http.MethodGet, "/api/rooms", "").Body)

	f.pass(hostlessLife - time.Second)
	h = f.dialHost(t, hello("attic", h.opened[code], h.opened[code], broker.Message{Room: "OTHER", Epoch: 1, Grant: "forged"}))
	assert.Equal(t, []string{code}, h.Expect(t, broker.Welcome).Rooms)
	h.seatAll(t, 1)
	assert.EqualValues(t, 1, news(t, seated, broker.Seated).Epoch)
}

func TestHostThatReconnectsReplacesItsStaleConnection(t *testing.T) {
	f := start(t, Config{})
	stale := f.host(t, "attic")
	code := stale.room(t, "")
	fresh := f.dialHost(t, hello("attic", stale.opened[code]))
	fresh.Expect(t, broker.Welcome)
	stale.ExpectEnd(t)
	fresh.room(t, "")
	fresh.seat(t, code, loopback.Join())
}

func TestRoomOfAHostThatStaysAwayExpires(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	player, _, _ := h.seat(t, code, loopback.Join())
	h.tell(t, code, 1, 1)
	h.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	f.pass(hostlessLife)
	assert.Equal(t, broker.Ended, news(t, player, broker.Error).Code)
	assert.Contains(t, f.Room(t, code), "error")
}

func TestPlayersWhoSwampASlowHostAreCutOffAndTheHostIsNot(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, `{"public":true}`)
	var players []*websocket.Conn
	for range 40 {
		ws, _ := f.browser(t, code, f.URL.String())
		h.seatBrowser(t, ws)
		players = append(players, ws)
	}
	// The host stops reading once so many messages wait for its test to take them.
	for _, ws := range players {
		for range cap(h.Messages)/len(players) + 1 {
			require.NoError(t, ws.WriteJSON(broker.Message{Type: broker.Candidate}))
		}
		require.NoError(t, ws.WriteJSON(broker.Message{Type: broker.Tunnel}))
	}
	loopback.Until(t, "the host stalls", func() bool { return len(h.Messages) == cap(h.Messages) })

	packet := bytes.Repeat([]byte{byte(wire.Reliable)}, wire.MaxFrame)
	link := f.server.directory.hostSocket("id of attic")
	for len(players) > 1 && !link.Crowded() {
		for range f.server.limits.packets.Burst / 2 {
			require.NoError(t, players[0].WriteMessage(websocket.BinaryMessage, packet))
		}
		players = players[1:]
	}
	loopback.Until(t, "the host's socket is crowded", link.Crowded)
	require.NoError(t, players[0].WriteMessage(websocket.BinaryMessage, packet))
	assert.Equal(t, hostBusy().Message(), lastWords(t, players[0]))
	assert.Contains(t, f.Call(t, http.MethodGet, "/api/rooms", "").Body, code)
}

func (d *directory) hostSocket(id string) *broker.Socket {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.hosts[id].socket
}
