package signal

import (
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const adminToken = "the operator's token"

func patientSurveys(s *Server) { s.limits.surveyTimeout = testkit.Patience }

func (f *fixture) operator() *admin.Client { return &admin.Client{Server: f.URL, Token: adminToken} }

func (f *fixture) overview(t *testing.T) admin.Overview {
	t.Helper()
	overview, err := f.operator().Overview(t.Context(), "")
	require.NoError(t, err)
	return overview
}

func playerID(code string, join signalling.Message) string {
	return signalling.KickMark(signalling.SeatToken(code, join.Token))
}

func TestEveryOperatorsRouteTakesTheTokenEvenFromLoopback(t *testing.T) {
	open, closed := start(t, Config{AdminToken: adminToken + "\r\n"}), start(t, Config{})
	for path, method := range map[string]string{
		"overview": "GET", "overview?token=the+operator's+token": "GET", "rooms/K7M2P/close": "POST", "rooms/K7M2P": "DELETE",
		"rooms/K7M2P/players/0": "DELETE", "bans": "POST", "hosts/a/drain": "PUT", "restart": "PUT",
	} {
		path = "/api/admin/" + path
		assert.Equal(t, http.StatusUnauthorized, open.Call(t, method, path, "").Status, path)
		assert.Equal(t, http.StatusUnauthorized, open.Call(t, method, path, "", "Authorization", "Bearer "+hostToken).Status, path)
		assert.Equal(t, http.StatusUnauthorized, closed.Call(t, method, path, "", "Authorization", "Bearer ").Status, path)
	}
	assert.Empty(t, open.overview(t).Rooms)
}

func TestGuessesAtTheOperatorsTokenRunOut(t *testing.T) {
	f := start(t, Config{AdminToken: adminToken}, func(s *Server) { s.limits.longestGuessWait = 0 })
	guess := func(token string) int {
		return f.Call(t, http.MethodGet, "/api/admin/overview", "", "Authorization", "Bearer "+token).Status
	}
	for range f.server.limits.wrongTokens.Burst {
		require.Equal(t, http.StatusUnauthorized, guess("wrong"))
	}
	assert.Equal(t, []int{http.StatusTooManyRequests, http.StatusTooManyRequests}, []int{guess("wrong"), guess(adminToken)})
	f.advance(time.Minute)
	assert.Equal(t, http.StatusOK, guess(adminToken))
}

func TestBanHoldsOneAddressThroughARestartUntilItsTime(t *testing.T) {
	config := keyAndRooms(t)
	config.AdminToken, config.TrustedProxies = adminToken, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	f := start(t, config)
	for _, bad := range []admin.BanRequest{{Address: "10.0.0.0/8", Minutes: 1}, {Address: "10.0.0.1"}, {Address: "10.0.0.1", Minutes: 1 << 60}} {
		_, err := f.operator().Ban(t.Context(), bad)
		require.Error(t, err)
	}
	ban, err := f.operator().Ban(t.Context(), admin.BanRequest{Address: "2001:db8::1", Minutes: 10})
	require.NoError(t, err)
	assert.Equal(t, "2001:db8::/64", ban.Address)
	f.stop()

	f = start(t, config)
	create := func(from string) int {
		return f.Call(t, http.MethodPost, "/api/rooms", `{"tab":true}`, "X-Forwarded-For", from).Status
	}
	assert.Equal(t, []int{http.StatusForbidden, http.StatusCreated}, []int{create("2001:db8::2"), create("2001:db8:1::2")})
	assert.Len(t, f.overview(t).Bans, 1)
	f.advance(10 * time.Minute)
	assert.Equal(t, http.StatusCreated, create("2001:db8::2"))
	assert.Empty(t, f.overview(t).Bans)
	f.server.loadBans(t.Context())
	stored, err := f.server.storage.Get(t.Context(), bansKey)
	require.NoError(t, err)
	assert.NotContains(t, string(stored), "2001:db8", "the address is erased")
}

func TestOperatorSeesATabsRoomAndCanTakeItFromItsHost(t *testing.T) {
	f := start(t, Config{AdminToken: adminToken}, patientSurveys)
	tab, code, _ := f.tabRoom(t)
	join := joinWillingToHost()
	join.Name = "Ben\x1b[2J"
	guest, _, _ := tab.admit(t, code, join)
	tab.reportPlayers(t, code, 2, 2)
	room := f.overview(t).Rooms[0]
	hostID := playerID(code, signalling.Message{Token: tabToken})
	assert.True(t, room.InTab)
	assert.ElementsMatch(t, []admin.Player{
		{ID: hostID, Address: "127.0.0.1", Hosting: true}, {ID: playerID(code, join), Name: "Ben [2J", Address: "127.0.0.1"},
	}, room.Players)

	require.NoError(t, f.operator().AnnounceRestart(t.Context(), admin.RestartRequest{Minutes: 5}))
	assert.Equal(t, 300, tab.Expect(t, signalling.Notice).Restart.InSeconds)
	guest.Expect(t, signalling.Notice)

	require.NoError(t, f.operator().RemovePlayer(t.Context(), code, hostID))
	tab.ExpectRefusal(t, signalling.RoomMoved)
	guest.Expect(t, signalling.Hosting)
	join.Token = tabToken
	f.join(t, code, join).ExpectRefusal(t, signalling.Operator)
}

func TestRestartIsToldToLatecomersUntilItIsLongPast(t *testing.T) {
	f := start(t, Config{AdminToken: adminToken})
	h := f.host(t, "attic")
	code := h.room(t, "")
	require.NoError(t, f.operator().AnnounceRestart(t.Context(), admin.RestartRequest{Minutes: 2, Text: "Back\nsoon"}))
	f.advance(time.Minute)
	player, _, _ := h.admit(t, code, testkit.Join())
	assert.Equal(t, &signalling.Restart{InSeconds: 60, ShowSeconds: 180, Text: "Back soon"}, player.Expect(t, signalling.Notice).Restart)
	f.advance(3 * time.Minute)
	assert.Zero(t, f.overview(t).Restart)
}

func TestOperatorOfOneServerReachesTheHostsAndPlayersOfAnother(t *testing.T) {
	config := Config{NATS: nats.Start(t, t.TempDir()).URL, AdminToken: adminToken}
	east, west := start(t, config, patientSurveys), start(t, config, patientSurveys)
	east.untilPeers(t, 1)
	west.untilPeers(t, 1)
	h, operator := east.host(t, "attic").through(west), west.operator()
	west.untilKnows(t, "attic")
	code, ana := h.room(t, ""), testkit.Join()
	player, _, _ := h.admit(t, code, ana)
	h.reportPlayers(t, code, 1, 1)

	reported := admin.Player{ID: playerID(code, ana), Name: "Ana", Link: &admin.Link{Path: "relay", RTTMs: 40, LossPercent: 2}}
	answer := signalling.Message{Type: signalling.Survey, Players: []admin.Player{reported}}
	h.answer(answer)
	reported.Address = "127.0.0.1"
	assert.Equal(t, []admin.Player{reported}, west.overview(t).Rooms[0].Players)

	require.NoError(t, east.operator().AnnounceRestart(t.Context(), admin.RestartRequest{Minutes: 1}))
	player.Expect(t, signalling.Notice)
	require.NoError(t, operator.SetDrained(t.Context(), "id of attic", false))
	h.Expect(t, signalling.Resume)

	_, err := east.operator().Ban(t.Context(), admin.BanRequest{Address: "127.0.0.1", Minutes: 1})
	require.NoError(t, err)
	player.ExpectRefusal(t, signalling.Operator)
	assert.Len(t, h.Expect(t, signalling.Expel).Visitors, 1)
	h.Expect(t, signalling.Hangup)
	west.join(t, code, ana).ExpectRefusal(t, signalling.Operator)

	require.NoError(t, operator.CloseRoom(t.Context(), code, false))
	assert.Equal(t, signalling.Ended, h.Expect(t, signalling.Close).Code)
}

func TestHistoryKeepsEachMinutesPeakForAnHour(t *testing.T) {
	var h history
	begin := time.Unix(1_800_000_000, 0)
	h.add(admin.Sample{Time: begin, Players: 9})
	assert.Equal(t, []admin.Sample{{Time: begin, Players: 9, Rooms: 1}}, h.add(admin.Sample{Time: begin.Add(time.Second), Players: 2, Rooms: 1}))
	var hour []admin.Sample
	for minute := range 100 {
		hour = h.add(admin.Sample{Time: begin.Add(time.Duration(minute) * time.Minute), Players: minute})
	}
	assert.Equal(t, []int{60, 40}, []int{len(hour), hour[0].Players})
}
