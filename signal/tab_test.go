package signal

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

const tabToken = "000102030405060708090a0b0c0d0e0f"

func tabHello(secret string, opened ...signalling.Message) signalling.Message {
	return signalling.Message{Type: signalling.Hello, Protocol: signalling.Version, Secret: secret, Token: tabToken, Running: placements(opened)}
}

func (f *fixture) dialTab(t *testing.T, code string, first signalling.Message) *fakeHost {
	t.Helper()
	ws, response, err := websocket.DefaultDialer.DialContext(t.Context(), "ws://"+f.URL.Host+"/api/rooms/"+code+"/host", nil)
	require.NoError(t, err)
	response.Body.Close()
	socket := signalling.NewSocket(ws, signalling.TabSocket)
	socket.Send(first)
	return &fakeHost{testkit.Watch(t, socket), f, map[string]signalling.Message{}}
}

// tab hosts a room by a secret.
func (f *fixture) tab(t *testing.T, code, secret string) *fakeHost {
	t.Helper()
	tab := f.dialTab(t, code, tabHello(secret))
	assert.Equal(t, signalling.SeatToken(code, tabToken), tab.Expect(t, signalling.Welcome).Token)
	tab.takeOver(t)
	return tab
}

func (f *fixture) tabRoom(t *testing.T) (tab *fakeHost, code, secret string) {
	t.Helper()
	created, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{Tab: true, Public: true})
	require.NoError(t, err)
	return f.tab(t, created.Code, created.Secret), created.Code, created.Secret
}

func joinWillingToHost() signalling.Message {
	join := testkit.Join()
	join.CanHost = true
	return join
}

func TestTabHostsItsOwnRoomAndNoOtherAndNamesNoAddress(t *testing.T) {
	f := start(t, Config{TURNURLs: []string{"turn:127.0.0.1:3478"}, TURNSecret: "secret"})
	created, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{Tab: true})
	require.NoError(t, err)
	claiming := tabHello(created.Secret)
	claiming.Host = hello("attic").Host
	tab := f.dialTab(t, created.Code, claiming)
	tab.Expect(t, signalling.Welcome)
	open := tab.takeOver(t)
	tab.Send(signalling.Message{Type: signalling.Load, Usage: &signalling.Usage{MaxRooms: 100}})
	_, _, seated := tab.admit(t, created.Code, testkit.Join())
	assert.True(t, seated.PlayerHosted)
	for _, relay := range []signalling.ICEServer{seated.ICEServers[0], open.ICEServers[1]} {
		claim, err := credential.Parse(relay.Username)
		require.NoError(t, err)
		assert.Zero(t, claim.Host)
		assert.Equal(t, created.Code+"-1", claim.Room)
	}
	assert.Contains(t, f.Call(t, http.MethodPost, "/api/rooms", "").Body, `"code":"no_host"`, "a tab is given no room")

	attic := f.host(t, "attic")
	other := attic.room(t, "")
	player, number, _ := attic.admit(t, other, testkit.Join())
	f.dialTab(t, other, tabHello(created.Secret)).ExpectRefusal(t, signalling.WrongPassword)
	f.dialTab(t, other, tabHello(attic.opened[other].Grant)).ExpectRefusal(t, signalling.WrongPassword)
	f.dialTab(t, created.Code, tabHello("")).ExpectRefusal(t, signalling.WrongPassword)
	assert.Equal(t, http.StatusForbidden, f.Call(t, http.MethodGet, "/api/rooms/"+created.Code+"/host", "", "Origin", "https://example.org").Status)
	tab.Send(final(other, "stolen"))
	tab.Send(signalling.Message{Type: signalling.Close, Room: other})
	tab.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "tab"})
	tab.SendDown(signalling.Packet{Call: number, Channel: wire.Reliable})
	tab.reportPlayers(t, created.Code, 2, 2)
	attic.Send(signalling.Message{Type: signalling.Answer, Call: number, SDP: "attic"})
	assert.Equal(t, "attic", player.Expect(t, signalling.Answer).SDP)
	assert.Empty(t, player.Packets)
}

func TestNoHandshakePassesBetweenATabAndAPlayerWhoDoesNotYetKnowItsHost(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	player := f.join(t, code, testkit.Join())
	number := tab.Expect(t, signalling.Join).Call
	tab.Send(signalling.Message{Type: signalling.Candidate, Call: number, Path: 1, Candidate: &signalling.ICECandidate{Candidate: "bait"}})
	tab.Send(signalling.Message{Type: signalling.Seated, Call: number, Session: 7})
	expectNext(t, player, signalling.Seated)

	player.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: "for the host before"})
	player.Send(signalling.Message{Type: signalling.Tunnel, Session: 7})
	player.Send(signalling.Message{Type: signalling.Offer, Path: 2, SDP: "fresh"})
	tab.Expect(t, signalling.Tunnel)
	assert.Equal(t, "fresh", tab.Expect(t, signalling.Offer).SDP)
}

func TestWhatATabTellsOthersIsCutToSize(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	player, number, _ := tab.admit(t, code, testkit.Join())
	tab.Send(signalling.Message{Type: signalling.Report, Room: code, Status: &signalling.Status{Game: strings.Repeat("g", 1000), Players: 999, Capacity: -1}})
	tab.Send(signalling.Message{Type: signalling.Error, Call: number, Code: signalling.WrongPassword, Text: strings.Repeat("x", 1000)})
	assert.Len(t, player.ExpectRefusal(t, signalling.Invalid), maxTabText)
	listed := f.Room(t, code)
	assert.Len(t, listed["game"], maxTabName)
	assert.Equal(t, []any{8.0, 0.0, true}, []any{listed["players"], listed["capacity"], listed["playerHosted"]})
}

func TestTabThatSendsTooMuchIsCutOff(t *testing.T) {
	f := start(t, Config{})
	for name, c := range map[string]struct {
		send func(*fakeHost)
		want signalling.Code
	}{
		"a long answer": {func(h *fakeHost) {
			h.Send(signalling.Message{Type: signalling.Answer, SDP: strings.Repeat("x", signalling.MaxPlayerMessage)})
		}, signalling.Invalid},
		"a long checkpoint": {func(h *fakeHost) { h.Send(checkpoint("", strings.Repeat("x", signalling.MaxTabCheckpoint+1))) }, signalling.Invalid},
		"checkpoints":       {func(h *fakeHost) { h.Send(checkpoint("", strings.Repeat("x", signalling.MaxTabCheckpoint))) }, signalling.Busy},
		"messages": {func(h *fakeHost) {
			for range 20 {
				h.Send(signalling.Message{Type: signalling.Load})
			}
		}, signalling.Busy},
		"packets": {func(h *fakeHost) {
			for range 200 {
				h.SendUp(signalling.Packet{})
			}
		}, signalling.Busy},
	} {
		tab, _, _ := f.tabRoom(t)
		testkit.Until(t, "the server objects to "+name, func() bool {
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
	kickedJoin := joinWillingToHost()
	// The server hears of this kick only in the tab's report, as it does of one who is away.
	kicked, _, _ := tab.admit(t, code, kickedJoin)
	status := report(code, 3, 3)
	status.Status.Kicked = signalling.KickMark(signalling.SeatToken(code, kickedJoin.Token)) + " "
	tab.Send(status)
	f.join(t, code, joinWillingToHost())
	assert.Empty(t, tab.Expect(t, signalling.Join).Visitor, "a tab is told nothing of addresses")
	guest, _, _ := tab.admit(t, code, testkit.Join())
	watching := joinWillingToHost()
	watching.Watch = true
	tab.admit(t, code, watching) // and is never asked to host
	f.advance(1)
	idle, _, _ := tab.admit(t, code, joinWillingToHost())
	f.advance(1)
	successorJoin := joinWillingToHost()
	successor, _, seated := tab.admit(t, code, successorJoin)
	tab.Send(checkpoint(code, "score"))
	tab.Hangup()

	ignored := expectNext(t, idle, signalling.Hosting)
	f.advance(f.server.limits.OfferTimeout)
	expectNext(t, successor, signalling.Moved)
	expectNext(t, successor, signalling.Hosting)
	again := f.join(t, code, rejoin(successorJoin, seated)).Expect(t, signalling.Hosting)
	next := f.tab(t, code, again.Secret)
	assert.Equal(t, []string{"score"}, texts(next.opened[code]))
	expectNext(t, guest, signalling.Moved)
	expectNext(t, kicked, signalling.Moved)
	f.dialTab(t, code, tabHello(ignored.Secret)).ExpectRefusal(t, signalling.RoomMoved)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, signalling.RoomMoved)
}

func TestRoomOfASilentTabGoesToANodeBeforeAnyPlayer(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.TabSilence = time.Minute })
	tab, code, _ := f.tabRoom(t)
	player, _, _ := tab.admit(t, code, joinWillingToHost())
	attic := f.host(t, "attic")
	f.server.directory.Tick(2 * time.Minute)
	attic.takeOver(t)
	tab.ExpectRefusal(t, signalling.RoomMoved)
	expectNext(t, player, signalling.Moved)
	assert.Equal(t, false, f.Room(t, code)["playerHosted"])
}

func TestRoomThatHasOutgrownATabWaitsForANode(t *testing.T) {
	f := start(t, Config{})
	tab, code, _ := f.tabRoom(t)
	attic := f.host(t, "attic")
	tab.Hangup()
	attic.takeOver(t)
	attic.reportPlayers(t, code, 2, signalling.MaxTabPeople+1)
	attic.admit(t, code, joinWillingToHost())
	attic.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	assert.EqualValues(t, 3, f.host(t, "cellar").takeOver(t).Epoch)
}

// takenOver is a room that began in a tab and now runs on a node, with one player who is willing to host.
func takenOver(t *testing.T, f *fixture) (node *fakeHost, code string, guest *testkit.Socket, again signalling.Message) {
	t.Helper()
	tab, code, _ := f.tabRoom(t)
	node, join := f.host(t, "attic"), joinWillingToHost()
	tab.Hangup()
	node.takeOver(t)
	guest, _, seated := node.admit(t, code, join)
	return node, code, guest, rejoin(join, seated)
}

func TestRoomThatANodeTookFromATabStaysOnNodesThroughARestart(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config)
	node, code, guest, again := takenOver(t, f)
	node.Send(final(code, "score"))
	expectNext(t, guest, signalling.Moved)
	f.stop()

	f = start(t, config, noJoinWait)
	guest = f.join(t, code, again)
	expectNext(t, guest, signalling.Moved)
	guest.ExpectRefusal(t, signalling.NoHost)
	assert.Equal(t, []string{"score"}, texts(f.host(t, "attic").takeOver(t)))
}

func TestRoomWhoseNodeDoesNotComeBackGoesToATabAfterAll(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.JoinWait = time.Hour })
	node, code, guest, _ := takenOver(t, f)
	node.Send(signalling.Message{Type: signalling.Drain})
	node.Send(final(code, "score"))
	expectNext(t, guest, signalling.Moved)
	f.advance(directory.NodeReturn - time.Second)
	assert.Equal(t, false, f.Room(t, code)["playerHosted"])
	f.advance(time.Second)
	expectNext(t, guest, signalling.Hosting)
}

func TestRoomThatBeganOnANodeIsOfferedToNoTab(t *testing.T) {
	f := start(t, Config{}, noJoinWait)
	h := f.host(t, "attic")
	code, join := h.room(t, ""), joinWillingToHost()
	_, _, seated := h.admit(t, code, join)
	h.Hangup()
	f.metrics.Until(t, "signal_hosts", "", 0)
	join.Ticket = seated.Ticket
	f.join(t, code, join).ExpectRefusal(t, signalling.NoHost)
}

func TestTabThatRedialsKeepsItsRoomAndOneThatNeverComesLosesIt(t *testing.T) {
	f := start(t, Config{})
	tab, code, secret := f.tabRoom(t)
	tab.Hangup()
	tab = f.dialTab(t, code, tabHello(secret, tab.opened[code]))
	assert.Equal(t, []string{code}, tab.Expect(t, signalling.Welcome).Rooms)
	tab.admit(t, code, testkit.Join())

	unused := f.Create(t, `{"tab":true}`)
	f.advance(f.server.limits.OpenTimeout)
	assert.Equal(t, "unknown_room", f.Room(t, unused)["code"])
}

func TestSecretOfATabDoesNotBringBackARoomThatHasEnded(t *testing.T) {
	f := start(t, Config{})
	tab, code, secret := f.tabRoom(t)
	tab.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Ended})
	tab.ExpectEnd(t)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, signalling.Ended)
	f.advance(directory.EndedLife)
	require.Empty(t, f.server.directory.Find(code).Phase)
	f.dialTab(t, code, tabHello(secret, tab.opened[code])).ExpectRefusal(t, signalling.Ended)
}
