package signal

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

func TestHostNeedsTheToken(t *testing.T) {
	f := start(t, Config{})
	for _, token := range []string{"", "host", hostToken + "s"} {
		_, err := signalling.DialHost(t.Context(), f.URL, token)
		require.ErrorContains(t, err, "--host-token")
	}
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, signalling.HostPath, "").Status)
}

func TestHostOfAnotherVersionIsToldBoth(t *testing.T) {
	first := hello("attic")
	first.Protocol = 99
	text := start(t, Config{}).dialHost(t, first).ExpectRefusal(t, signalling.WrongVersion)
	assert.Regexp(t, `protocol 99 and the signalling server \d`, text)
}

func TestHostThatBreaksTheProtocolIsCutOff(t *testing.T) {
	f := start(t, Config{})
	f.dialHost(t, report("K7MPX", 0, 0)).ExpectRefusal(t, signalling.Invalid)
	f.dialHost(t, signalling.Message{Type: signalling.Hello, Protocol: signalling.Version}).ExpectRefusal(t, signalling.Invalid)
	h := f.host(t, "attic")
	h.Send(signalling.Message{Type: signalling.Tunnel})
	h.ExpectRefusal(t, signalling.Invalid)
}

func TestHostHasNoSayInTheRoomsAndPlayersOfAnother(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	player, number, _ := attic.admit(t, code, testkit.Join())

	cellar := f.dialHost(t, hello("cellar", attic.opened[code]))
	assert.Empty(t, cellar.Expect(t, signalling.Welcome).Rooms)
	cellar.Send(report(code, 9, 9))
	cellar.Send(signalling.Message{Type: signalling.Close, Room: code})
	cellar.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "cellar"})
	cellar.SendDown(signalling.Packet{Call: number, Channel: 1})
	// The server has read all of that once it has read this.
	cellar.room(t, "")

	attic.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "attic"})
	assert.Equal(t, "attic", player.Expect(t, signalling.Answer).SDP)
	assert.Empty(t, player.Packets)
	assert.InDelta(t, 0, f.Room(t, code)["players"], 0)
}

func TestRoomWaitsForItsHostToReconnect(t *testing.T) {
	f := start(t, Config{}, noJoinWait)
	h := f.host(t, "attic")
	code := h.room(t, `{"public":true}`)
	seated, _, _ := h.admit(t, code, testkit.Join())
	h.reportPlayers(t, code, 1, 1)
	waiting := f.Dial(t, code)
	waiting.Send(testkit.Join())
	h.Expect(t, signalling.Join)
	h.Hangup()

	waiting.ExpectRefusal(t, signalling.NoHost)
	late := f.Dial(t, code)
	late.Send(testkit.Join())
	late.ExpectRefusal(t, signalling.NoHost)
	assert.JSONEq(t, `[]`, f.Call(t, http.MethodGet, "/api/rooms", "").Body)

	f.advance(directory.HostlessLife - time.Second)
	h = f.dialHost(t, hello("attic", h.opened[code], h.opened[code], signalling.Message{Room: "OTHER", Epoch: 1, Grant: "forged"}))
	assert.Equal(t, []string{code}, h.Expect(t, signalling.Welcome).Rooms)
	h.admitAll(t, 1)
	assert.EqualValues(t, 1, expectNext(t, seated, signalling.Seated).Epoch)
}

func TestHostThatReconnectsReplacesItsStaleConnection(t *testing.T) {
	f := start(t, Config{})
	stale := f.host(t, "attic")
	code := stale.room(t, "")
	fresh := f.dialHost(t, hello("attic", stale.opened[code]))
	fresh.Expect(t, signalling.Welcome)
	stale.ExpectEnd(t)
	fresh.room(t, "")
	fresh.admit(t, code, testkit.Join())
}

func TestRoomOfAHostThatStaysAwayExpires(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	player, _, _ := h.admit(t, code, testkit.Join())
	h.reportPlayers(t, code, 1, 1)
	h.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	f.advance(directory.HostlessLife)
	assert.Equal(t, signalling.Ended, expectNext(t, player, signalling.Error).Code)
	assert.Contains(t, f.Room(t, code), "error")
}

func TestPlayersWhoSwampASlowHostAreCutOffAndTheHostIsNot(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, `{"public":true}`)
	h.reportPlayers(t, code, 1, 1)
	var players []*websocket.Conn
	for range 40 {
		ws, _ := f.browser(t, code, f.URL.String())
		h.admitBrowser(t, ws)
		players = append(players, ws)
	}
	// The host stops reading once so many messages wait for its test to take them.
	for _, ws := range players {
		for range cap(h.Messages)/len(players) + 1 {
			require.NoError(t, ws.WriteJSON(signalling.Message{Type: signalling.Candidate}))
		}
		require.NoError(t, ws.WriteJSON(signalling.Message{Type: signalling.Tunnel}))
	}
	testkit.Until(t, "the host stalls", func() bool { return len(h.Messages) == cap(h.Messages) })

	packet := bytes.Repeat([]byte{byte(wire.Reliable)}, wire.MaxFrame)
	crowded := func() bool { return f.server.directory.Stats().Crowded == 1 }
	for len(players) > 1 && !crowded() {
		for range f.server.limits.packets.Burst / 2 {
			require.NoError(t, players[0].WriteMessage(websocket.BinaryMessage, packet))
		}
		players = players[1:]
	}
	testkit.Until(t, "the host's socket is crowded", crowded)
	require.NoError(t, players[0].WriteMessage(websocket.BinaryMessage, packet))
	assert.Equal(t, signalling.Busy.Because("The room's host cannot keep up. Try again in a moment.").Message(), lastMessage(t, players[0]))
	assert.Contains(t, f.Call(t, http.MethodGet, "/api/rooms", "").Body, code)
}
