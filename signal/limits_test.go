package signal

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

// behindProxy lets a test say which address a request is from.
func behindProxy() Config {
	return Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}
}

func (f *fixture) callFrom(t *testing.T, address, method, path string) testkit.Reply {
	t.Helper()
	return f.Call(t, method, path, "", "X-Forwarded-For", address)
}

func (f *fixture) refused(t *testing.T, reason string) int {
	t.Helper()
	return f.metrics.Read(t, "signal_refusals_total", reason)
}

// The clock stands still, so the whole class arrives in one instant.
func TestClassOfAHundredBehindOneAddressGetsInMistypingAndAll(t *testing.T) {
	const class, mistakes = 100, 3
	f := start(t, Config{CreatePassword: "plum"})
	first := hello("attic")
	first.Host.MaxRooms = class
	h := f.dialHost(t, first)
	h.Expect(t, signalling.Welcome)
	for range class {
		for range 6 {
			testkit.Connect(t, f.URL.Host)
		}
		require.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/api/rooms", "").Status)
		code, join := h.room(t, `{"createPassword":"plum","password":"fig"}`), testkit.Join()
		join.Password = "fog"
		for range mistakes {
			require.Equal(t, "unknown_room", f.Room(t, "AAAAA")["code"])
			require.Equal(t, http.StatusForbidden, f.Call(t, http.MethodPost, "/api/rooms", `{"createPassword":"plume"}`).Status)
			player := f.Dial(t, code)
			player.Send(join)
			player.ExpectRefusal(t, signalling.WrongPassword)
		}
		join.Password = "fig"
		h.admit(t, code, join)
	}
	f.metrics.Until(t, "signal_connections", "player", class)
	assert.Equal(t, class, f.metrics.Read(t, "signal_rooms", ""))
}

func TestFourJoinsASecondForHalfAnHourAreWithinTheRate(t *testing.T) {
	joins, start := defaultLimits().joins.Limiter(), time.Unix(0, 0)
	require.True(t, joins.AllowN(start, 96))
	for second := range time.Duration(1800) {
		require.True(t, joins.AllowN(start.Add(second*time.Second), 4))
	}
}

func TestRoomsAreCappedByAddressAndInAllUntilOneEnds(t *testing.T) {
	f := start(t, behindProxy(), func(s *Server) { s.limits.Rooms = quota.Cap{Each: 1, Total: 2} })
	create := func(from string) int { return f.callFrom(t, from, http.MethodPost, "/api/rooms").Status }
	assert.Equal(t, http.StatusServiceUnavailable, create("2001:db8::1"), "with no host, which costs no place")
	h := f.host(t, "attic")
	h.answer(signalling.Message{Type: signalling.Close, Code: signalling.Invalid, Text: "No."})
	assert.Equal(t, http.StatusBadRequest, create("2001:db8::1"), "nor does this")

	h.answer(report("", 0, 0))
	assert.Equal(t, http.StatusCreated, create("2001:db8::1"))
	assert.Equal(t, http.StatusTooManyRequests, create("2001:db8::2"))
	h.room(t, "")
	assert.Equal(t, http.StatusServiceUnavailable, create("192.0.2.1"))
	assert.Equal(t, []int{1, 1}, []int{f.refused(t, "address_rooms"), f.refused(t, "rooms")})

	f.advance(directory.EmptyLife)
	h.Expect(t, signalling.Close)
	h.Expect(t, signalling.Close)
	h.answer(report("", 0, 0))
	assert.Equal(t, http.StatusCreated, create("2001:db8::2"))
}

func TestSocketsAreCappedUntilOneCloses(t *testing.T) {
	for reason, tighten := range map[string]func(*Server){
		"sockets":         func(s *Server) { s.limits.sockets.Total = 1 },
		"address_sockets": func(s *Server) { s.limits.sockets.Each = 1 },
		"room_sockets":    func(s *Server) { s.limits.RoomSockets = 1 },
	} {
		f := start(t, Config{}, tighten)
		h := f.host(t, "attic")
		code := h.room(t, "")
		first, _, _ := h.admit(t, code, testkit.Join())
		second := f.Dial(t, code)
		second.Send(testkit.Join())
		second.ExpectRefusal(t, signalling.Busy)
		assert.Equal(t, 1, f.refused(t, reason))
		f.host(t, "cellar")

		first.Hangup()
		h.Expect(t, signalling.Hangup)
		f.metrics.Until(t, "signal_connections", "player", 0)
		h.admit(t, code, testkit.Join())
	}
}

func TestThirdSocketOfASeatClosesItsOldest(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.RoomSockets = directory.SocketsPerSeat + 1 })
	h := f.host(t, "attic")
	code, join := h.room(t, ""), testkit.Join()
	first, _, seated := h.admit(t, code, join)
	sockets := []*testkit.Socket{first}
	for range 4 {
		f.advance(1)
		socket := f.join(t, code, rejoin(join, seated))
		h.skipTo(t, signalling.Join)
		sockets = append(sockets, socket)
	}
	for _, socket := range sockets[:3] {
		socket.ExpectEnd(t)
	}
	assert.Equal(t, 3, f.refused(t, "seat_sockets"))
	h.admit(t, code, testkit.Join())
}

func TestGuestsSocketsThatHoldNoSeatMakeWayForOthers(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.RoomSockets = 3 })
	h := f.host(t, "attic")
	code := h.room(t, "")
	seated, _, _ := h.admit(t, code, testkit.Join())
	var idle []*testkit.Socket
	for range 2 {
		f.advance(1)
		idle = append(idle, f.join(t, code, testkit.Join()))
		h.Expect(t, signalling.Join)
	}
	f.join(t, code, testkit.Join())
	h.skipTo(t, signalling.Join)
	idle[0].ExpectEnd(t)
	seated.Send(signalling.Message{Type: signalling.Hearing})
	seated.Expect(t, signalling.Noted)
}

func TestJoinsRoomsAndListingsArePacedByAddress(t *testing.T) {
	once := quota.Rate{PerSecond: 1, Burst: 1}
	f := start(t, Config{}, func(s *Server) { s.limits.joins, s.limits.creations, s.limits.listings = once, once, once })
	h := f.host(t, "attic")
	for range 2 {
		code := h.room(t, "")
		assert.Equal(t, http.StatusTooManyRequests, f.Call(t, http.MethodPost, "/api/rooms", "").Status)
		assert.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/api/rooms", "").Status)
		assert.Equal(t, http.StatusTooManyRequests, f.Call(t, http.MethodGet, "/api/rooms", "").Status)
		h.admit(t, code, testkit.Join())
		late := f.Dial(t, code)
		late.Send(testkit.Join())
		assert.Contains(t, late.ExpectRefusal(t, signalling.Busy), "joining too often")
		f.advance(time.Second)
	}
}

func TestConnectionsAreCappedAndAWebSocketHoldsItsPlace(t *testing.T) {
	for reason, config := range map[string]Config{"address_connections": {}, "connections": behindProxy()} {
		f := start(t, config, func(s *Server) {
			s.limits.connections, s.limits.headerTimeout = quota.Cap{Each: 2, Total: 3}, time.Hour
		})
		h := f.host(t, "attic")
		for range 1 + len(config.TrustedProxies) {
			testkit.Connect(t, f.URL.Host)
		}
		assert.Empty(t, testkit.ReadToEnd(t, testkit.Connect(t, f.URL.Host)))
		assert.Equal(t, 1, f.refused(t, reason))

		h.Hangup()
		f.metrics.Until(t, "signal_connections", "tcp", 1+len(config.TrustedProxies))
		assert.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/healthz", "").Status)
	}
}

func TestRequestThatStallsLosesItsConnection(t *testing.T) {
	const get, post = "GET /healthz HTTP/1.1\r\nHost: x\r\n", "POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
	for name, c := range map[string]struct {
		timeout func(*limits) *time.Duration
		sent    string
	}{
		"nothing":     {func(l *limits) *time.Duration { return &l.headerTimeout }, ""},
		"half a head": {func(l *limits) *time.Duration { return &l.headerTimeout }, get},
		"half a body": {func(l *limits) *time.Duration { return &l.requestTimeout }, post},
		"no second":   {func(l *limits) *time.Duration { return &l.idleTimeout }, get + "\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, Config{}, func(s *Server) {
				s.limits.headerTimeout, s.limits.requestTimeout, s.limits.idleTimeout = time.Hour, time.Hour, time.Hour
				*c.timeout(&s.limits) = 10 * time.Millisecond
			})
			conn := testkit.Connect(t, f.URL.Host)
			fmt.Fprint(conn, c.sent)
			testkit.ReadToEnd(t, conn)
			f.metrics.Until(t, "signal_connections", "tcp", 0)
		})
	}
}

func TestLongHeaderIsRefused(t *testing.T) {
	reply := start(t, Config{}).Call(t, http.MethodGet, "/healthz", "", "Cookie", strings.Repeat("x", 2*maxHeaderBytes))
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, reply.Status)
}

func TestDownloadThatIsNotReadLosesItsConnection(t *testing.T) {
	page := fstest.MapFS{"assets/big": {Data: make([]byte, 32<<20)}}
	f := start(t, Config{Page: page}, func(s *Server) { s.limits.responseTimeout = 50 * time.Millisecond })
	conn := testkit.Connect(t, f.URL.Host)
	f.metrics.Until(t, "signal_connections", "tcp", 1)
	_, err := io.WriteString(conn, "GET /assets/big HTTP/1.1\r\nHost: x\r\n\r\n")
	require.NoError(t, err)
	f.metrics.Until(t, "signal_connections", "tcp", 0)
}

func TestPlayerWhoDoesNotReadIsCutOffAndTheHostIsNot(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	ws, _ := f.browser(t, code, f.URL.String())
	number := h.admitBrowser(t, ws)
	testkit.Until(t, "the player is given up", func() bool {
		for range 20 {
			h.SendDown(signalling.Packet{Call: number, Channel: wire.Reliable, Data: make([]byte, wire.MaxFrame)})
		}
		return f.metrics.Read(t, "signal_drops_total", "slow_reader") == 1
	})
	h.Expect(t, signalling.Hangup)
	h.admit(t, code, testkit.Join())
}

func TestSocketThatDoesNotGreetIsToldSo(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.firstMessageTimeout = time.Millisecond })
	socket, err := signalling.DialHost(t.Context(), f.URL, hostToken)
	require.NoError(t, err)
	for _, silent := range []*testkit.Socket{testkit.Watch(t, socket), f.Dial(t, "K7MPX")} {
		assert.Contains(t, silent.ExpectRefusal(t, signalling.Invalid), "did not come in time")
	}
	testkit.Until(t, "both are counted", func() bool { return f.refused(t, "invalid") == 2 })
}

func TestRoomThatItsHostNeverOpensIsWithdrawn(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.OpenTimeout = time.Millisecond })
	h := f.host(t, "attic")
	assert.Contains(t, f.Call(t, http.MethodPost, "/api/rooms", "").Body, `"code":"no_host"`)
	assert.Equal(t, h.Expect(t, signalling.Open).Room, h.Expect(t, signalling.Close).Room)
	assert.Zero(t, f.metrics.Read(t, "signal_rooms", ""))
}
