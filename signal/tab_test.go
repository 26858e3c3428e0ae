package signal

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/credential"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/wire"
)

const tabToken = "000102030405060708090a0b0c0d0e0f"

func tabHello(secret string, opened ...broker.Message) broker.Message {
	return broker.Message{Type: broker.Hello, Protocol: broker.Version, Secret: secret, Token: tabToken, Running: placements(opened)}
}

func (f *fixture) dialTab(t *testing.T, code string, first broker.Message) *puppet {
	t.Helper()
	socket, err := broker.DialTab(t.Context(), f.URL, code)
	require.NoError(t, err)
	socket.Send(first)
	return &puppet{loopback.Watch(t, socket), f, map[string]broker.Message{}}
}

// tab hosts a room by a secret.
func (f *fixture) tab(t *testing.T, code, secret string) *puppet {
	t.Helper()
	tab := f.dialTab(t, code, tabHello(secret))
	assert.Equal(t, broker.SeatToken(code, tabToken), tab.Expect(t, broker.Welcome).Token)
	tab.takeOver(t)
	return tab
}

func (f *fixture) tabRoom(t *testing.T) (tab *puppet, code, secret string) {
	t.Helper()
	created, err := broker.CreateRoom(t.Context(), f.URL, broker.RoomRequest{Tab: true, Public: true})
	require.NoError(t, err)
	return f.tab(t, created.Code, created.Secret), created.Code, created.Secret
}

func volunteer() broker.Message {
	join := loopback.Join()
	join.CanHost = true
	return join
}

func TestTabHostsItsOwnRoomAndNoOtherAndNamesNoAddress(t *testing.T) {
	f := start(t, Config{TURNURLs: []string{"turn:127.0.0.1:3478"}, TURNSecret: "secret"})
	created, err := broker.CreateRoom(t.Context(), f.URL, broker.RoomRequest{Tab: true})
	require.NoError(t, err)
	claiming := tabHello(created.Secret)
	claiming.Host = hello("attic").Host
	tab := f.dialTab(t, created.Code, claiming)
	tab.Expect(t, broker.Welcome)
	open := tab.takeOver(t)
	tab.Send(broker.Message{Type: broker.Load, Usage: &broker.Usage{MaxRooms: 100}})
	_, _, seated := tab.seat(t, created.Code, loopback.Join())
	assert.True(t, seated.PlayerHosted)
	for _, relay := range []broker.ICEServer{seated.ICEServers[0], open.ICEServers[1]} {
		claim, err := credential.Parse(relay.Username)
		require.NoError(t, err)
		assert.Zero(t, claim.Host)
		assert.Equal(t, created.Code+"-1", claim.Room)
	}
	assert.Contains(t, f.Call(t, http.MethodPost, "/api/rooms", "").Body, `"code":"no_host"`, "a tab is given no room")

	attic := f.host(t, "attic")
	other := attic.room(t, "")
	player, number, _ := attic.seat(t, other, loopback.Join())
	f.dialTab(t, other, tabHello(created.Secret)).ExpectRefusal(t, broker.WrongPassword)
	f.dialTab(t, other, tabHello(attic.opened[other].Grant)).ExpectRefusal(t, broker.WrongPassword)
	f.dialTab(t, created.Code, tabHello("")).ExpectRefusal(t, broker.WrongPassword)
	assert.Equal(t, http.StatusForbidden, f.Call(t, http.MethodGet, "/api/rooms/"+created.Code+"/host", "", "Origin", "https://example.org").Status)
	tab.Send(final(other, "stolen"))
	tab.Send(broker.Message{Type: broker.Close, Room: other})
	tab.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "tab"})
	tab.SendDown(broker.Packet{Call: number, Channel: wire.Reliable})
	tab.tell(t, created.Code, 2, 2)
	attic.Send(broker.Message{Type: broker.Answer, Call: number, SDP: "attic"})
	assert.Equal(t, "attic", player.Expect(t, broker.Answer).SDP)
	assert.Empty(t, player.Packets)
}

func TestWhatATabTellsOthersIsCutToSize(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	player, number, _ := tab.seat(t, code, loopback.Join())
	tab.Send(broker.Message{Type: broker.Report, Room: code, Status: &broker.Status{Game: strings.Repeat("g", 1000), Players: 999, Capacity: -1}})
	tab.Send(broker.Message{Type: broker.Error, Call: number, Code: broker.WrongPassword, Text: strings.Repeat("x", 1000)})
	assert.Len(t, player.ExpectRefusal(t, broker.Invalid), maxTabText)
	listed := f.Room(t, code)
	assert.Len(t, listed["game"], maxTabName)
	assert.Equal(t, []any{8.0, 0.0, true}, []any{listed["players"], listed["capacity"], listed["playerHosted"]})
}

func TestTabThatSendsTooMuchIsCutOff(t *testing.T) {
	f := start(t, Config{})
	for name, c := range map[string]struct {
		send func(*puppet)
		want broker.Code
	}{
		"a long answer": {func(h *puppet) {
			h.Send(broker.Message{Type: broker.Answer, SDP: strings.Repeat("x", broker.MaxPlayerMessage)})
		}, broker.Invalid},
		"a long checkpoint": {func(h *puppet) { h.Send(checkpoint("", strings.Repeat("x", broker.MaxTabCheckpoint+1))) }, broker.Invalid},
		"checkpoints":       {func(h *puppet) { h.Send(checkpoint("", strings.Repeat("x", broker.MaxTabCheckpoint))) }, broker.Busy},
		"messages": {func(h *puppet) {
			for range 20 {
				h.Send(broker.Message{Type: broker.Load})
			}
		}, broker.Busy},
		"packets": {func(h *puppet) {
			for range 200 {
				h.SendUp(broker.Packet{})
			}
		}, broker.Busy},
	} {
		tab, _, _ := f.tabRoom(t)
		loopback.Until(t, "the server objects to "+name, func() bool {
			if !tab.Crowded() {
				c.send(tab)
			}
			return len(tab.Messages) > 0
		})
		tab.ExpectRefusal(t, c.want)
	}
}

func TestRoomOfATabThatGoesIsOfferedToEachSeatedVolunteerInTurn(t *testing.T) {
	f := start(t, Config{})
	tab, code, secret := f.tabRoom(t)
	kickedJoin := volunteer()
	// The server hears of this kick only in the tab's report, as it does of one who is away.
	kicked, _, _ := tab.seat(t, code, kickedJoin)
	status := report(code, 3, 3)
	status.Status.Kicked = broker.KickMark(broker.SeatToken(code, kickedJoin.Token)) + " "
	tab.Send(status)
	f.knock(t, code, volunteer())
	assert.Empty(t, tab.Expect(t, broker.Join).Visitor, "a tab is told nothing of addresses")
	guest, _, _ := tab.seat(t, code, loopback.Join())
	f.pass(1)
	idle, _, _ := tab.seat(t, code, volunteer())
	f.pass(1)
	heirJoin := volunteer()
	heir, _, heirSeat := tab.seat(t, code, heirJoin)
	tab.Send(checkpoint(code, "score"))
	tab.Hangup()

	ignored := news(t, idle, broker.Hosting)
	f.pass(f.server.limits.offerTimeout)
	news(t, heir, broker.Moved)
	news(t, heir, broker.Hosting)
	again := f.knock(t, code, rejoin(heirJoin, heirSeat)).Expect(t, broker.Hosting)
	next := f.tab(t, code, again.Secret)
	assert.Equal(t, []string{"score"}, texts(next.opened[code]))
	news(t, guest, broker.Moved)
	news(t, kicked, broker.Moved)
	f.dialTab(t, code, tabHello(ignored.Secret)).ExpectRefusal(t, broker.RoomMoved)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, broker.RoomMoved)
}

func TestRoomOfASilentTabGoesToANodeBeforeAnyPlayer(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	player, _, _ := tab.seat(t, code, volunteer())
	attic := f.host(t, "attic")
	f.server.directory.mu.Lock()
	f.server.limits.tabSilence = 0
	f.server.directory.mu.Unlock()
	attic.takeOver(t)
	tab.ExpectRefusal(t, broker.RoomMoved)
	news(t, player, broker.Moved)
	assert.Equal(t, false, f.Room(t, code)["playerHosted"])
}

func TestRoomThatHasOutgrownATabWaitsForANode(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	attic := f.host(t, "attic")
	tab.Hangup()
	attic.takeOver(t)
	attic.tell(t, code, 2, maxTabPeople+1)
	attic.seat(t, code, volunteer())
	attic.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	assert.EqualValues(t, 3, f.host(t, "cellar").takeOver(t).Epoch)
}

func TestRoomThatBeganOnANodeIsOfferedToNoTab(t *testing.T) {
	f := start(t, Config{}, impatient)
	h := f.host(t, "attic")
	code, join := h.room(t, ""), volunteer()
	_, _, seated := h.seat(t, code, join)
	h.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	join.Ticket = seated.Ticket
	f.knock(t, code, join).ExpectRefusal(t, broker.NoHost)
}

func TestTabThatRedialsKeepsItsRoomAndOneThatNeverComesLosesIt(t *testing.T) {
	f := start(t, Config{})
	tab, code, secret := f.tabRoom(t)
	tab.Hangup()
	tab = f.dialTab(t, code, tabHello(secret, tab.opened[code]))
	assert.Equal(t, []string{code}, tab.Expect(t, broker.Welcome).Rooms)
	tab.seat(t, code, loopback.Join())

	unused := f.Create(t, `{"tab":true}`)
	f.pass(f.server.limits.openTimeout)
	assert.Equal(t, "unknown_room", f.Room(t, unused)["code"])
}

func TestSecretOfATabDoesNotBringBackARoomThatHasEnded(t *testing.T) {
	f := start(t, Config{})
	tab, code, secret := f.tabRoom(t)
	tab.Send(broker.Message{Type: broker.Close, Room: code, Code: broker.Ended})
	tab.ExpectEnd(t)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, broker.Ended)
	f.pass(endedLife)
	require.Empty(t, f.server.directory.find(code).Phase)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, broker.Ended)
}
