package stack

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/pion/stun/v4"
	pion "github.com/pion/turn/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/pionlog"
	"github.com/volley-game/volley/internal/wire"
)

// siege is a server with its shipped limits, and the means to flood it.
type siege struct {
	server
	stats loopback.Site
	web   *http.Client
	// spare is a room for floods to join, with the password "fig".
	spare string
}

func besiege(t *testing.T) *siege {
	t.Helper()
	s := &siege{server: serve(t, "--metrics-listen", loopback.AnyPort, "--create-password", "plum", "--max-rooms", "20")}
	s.stats = loopback.SiteAt(s.await(t, `Stats +http://(\S+)/metrics`))
	s.web = &http.Client{Timeout: loopback.Patience, Transport: &http.Transport{}}
	t.Cleanup(s.web.CloseIdleConnections)
	s.spare = s.Create(t, `{"createPassword":"plum","password":"fig","bots":0}`)
	return s
}

// metric sums the series whose names, without volley_, begin with a text.
func (s *siege) metric(t *testing.T, name string) (sum int) {
	t.Helper()
	line := regexp.MustCompile(`(?m)^volley_` + regexp.QuoteMeta(name) + `\S* (\S+)$`)
	for _, match := range line.FindAllStringSubmatch(s.stats.Call(t, http.MethodGet, "/metrics", "").Body, -1) {
		value, err := strconv.ParseFloat(match[1], 64)
		require.NoError(t, err)
		sum += int(value)
	}
	return sum
}

// attack prepares a flood, and returns what sends one more drop of it.
type attack func(t *testing.T, s *siege) (again func())

func requests(method, path, body string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		return func() {
			request, err := http.NewRequestWithContext(t.Context(), method, s.URL.String()+path, strings.NewReader(body))
			require.NoError(t, err)
			response, err := s.web.Do(request)
			require.NoError(t, err)
			defer response.Body.Close()
			_, err = io.Copy(io.Discard, response.Body)
			require.NoError(t, err)
		}
	}
}

func joins(password string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		join := loopback.Join()
		join.Password = password
		return func() {
			socket, err := broker.DialPlayer(t.Context(), s.URL, s.spare)
			require.NoError(t, err)
			defer socket.Close()
			socket.Send(join)
			_, err = socket.Read()
			require.NoError(t, err)
		}
	}
}

func connections(address string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		to := s.await(t, address)
		return func() { loopback.Connect(t, to) }
	}
}

func silentSockets(t *testing.T, s *siege) func() {
	t.Helper()
	return func() {
		socket, err := broker.DialPlayer(t.Context(), s.URL, s.spare)
		require.NoError(t, err)
		t.Cleanup(socket.Close)
	}
}

func (s *siege) seated(t *testing.T) (*loopback.Socket, broker.ICEServer) {
	t.Helper()
	socket, join := s.Dial(t, s.spare), loopback.Join()
	join.Password, join.Token = "fig", strings.Repeat("0", len(join.Token))
	socket.Send(join)
	return socket, socket.Expect(t, broker.Seated).ICEServers[0]
}

func babble(say func(*loopback.Socket)) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		socket, _ := s.seated(t)
		socket.Send(broker.Message{Type: broker.Tunnel})
		return func() { say(socket) }
	}
}

func (s *siege) relay(t *testing.T) net.Addr {
	t.Helper()
	address, err := net.ResolveUDPAddr("udp", s.await(t, `turn:(\S+)\?transport=udp`))
	require.NoError(t, err)
	return address
}

// allocate returns nil when the relay refuses.
func (s *siege) allocate(t *testing.T, credential broker.ICEServer) net.PacketConn {
	t.Helper()
	client, err := pion.NewClient(&pion.ClientConfig{
		TURNServerAddr: s.relay(t).String(), Conn: loopback.UDP(t), Username: credential.Username, Password: credential.Credential,
		LoggerFactory: pionlog.Factory(loopback.Quiet()),
	})
	require.NoError(t, err)
	require.NoError(t, client.Listen())
	t.Cleanup(client.Close)
	conn, err := client.Allocate()
	if err != nil {
		return nil
	}
	t.Cleanup(func() { conn.Close() })
	return conn
}

func allocations(t *testing.T, s *siege) func() {
	t.Helper()
	_, credential := s.seated(t)
	return func() { s.allocate(t, credential) }
}

func datagrams(t *testing.T, from net.PacketConn, to net.Addr, packet []byte) func() {
	t.Helper()
	return func() {
		_, err := from.WriteTo(packet, to)
		require.NoError(t, err)
	}
}

func relayedBytes(t *testing.T, s *siege) func() {
	t.Helper()
	_, credential := s.seated(t)
	host, err := net.ResolveUDPAddr("udp", s.await(t, `Game +(\S+)\n`))
	require.NoError(t, err)
	return datagrams(t, s.allocate(t, credential), host, make([]byte, 1200))
}

func bindingRequests(t *testing.T, s *siege) func() {
	t.Helper()
	return datagrams(t, loopback.UDP(t), s.relay(t), stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw)
}

func liveHeap() int64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

type flood struct {
	attack attack
	// refusals is the metric that shows the limit at work, and held the gauge that it keeps to most.
	refusals, held string
	most           int
}

// floods are named for the reason that the server gives.
func floods() map[string]flood {
	const players, sockets = `signal_connections{kind="player"}`, 512
	return map[string]flood{
		"address_connections":       {connections(`Local +http://(\S+)\n`), "signal_refusals", `signal_connections{kind="tcp"}`, 2048},
		"address_sockets":           {silentSockets, "signal_refusals", players, sockets},
		"busy":                      {requests("POST", "/api/rooms", `{"createPassword":"plum","bots":0}`), "signal_refusals", "host_rooms", 20},
		"body_size":                 {requests("POST", "/api/rooms", strings.Repeat(" ", 5000)), "signal_refusals", "host_rooms", 2},
		"create_password_guesses":   {requests("POST", "/api/rooms", `{"createPassword":"fig"}`), "signal_refusals", "host_rooms", 2},
		"code_guesses":              {requests("GET", "/api/rooms/AAAAA", ""), "signal_refusals", "signal_rooms", 2},
		"listing_rate":              {requests("GET", "/api/rooms", ""), "signal_refusals", "signal_rooms", 2},
		"token_guesses":             {requests("GET", broker.HostPath, ""), "signal_refusals", "signal_hosts", 1},
		"password_guesses":          {joins("plum"), "signal_refusals", players, sockets},
		"join_rate":                 {joins("fig"), "signal_refusals", players, sockets},
		"message_rate":              {babble(func(s *loopback.Socket) { s.Send(broker.Message{Type: broker.Tunnel}) }), "signal_refusals", players, sockets},
		"invalid":                   {babble(func(s *loopback.Socket) { s.SendUp(broker.Packet{Data: make([]byte, 2*wire.MaxMessage)}) }), "signal_refusals", players, sockets},
		"relay/address_connections": {connections(`turn:(\S+)\?transport=tcp`), "relay_refusals", "relay_connections", 1024},
		"relay/seat_allocations":    {allocations, "relay_refusals", "relay_allocations", 32 + 1},
		"relay/bandwidth":           {relayedBytes, "relay_drops", "relay_allocations", 2},
		"relay/reply_rate":          {bindingRequests, "relay_drops", "relay_allocations", 1},
	}
}

func TestRoomKeepsItsTickAndTheServerItsBoundsUnderEachFlood(t *testing.T) {
	for reason, flood := range floods() {
		t.Run(reason, func(t *testing.T) {
			s := besiege(t)
			code := s.Create(t, `{"createPassword":"plum",`+calm[1:])
			w := s.watch(t, code, headless.WebSocket)
			ana := s.join(t, headless.Config{Room: code, Name: "Ana", Transport: headless.RelayUDP, Controls: headless.Roam(1)})
			again, before := flood.attack(t, s), liveHeap()
			floodUntil := func(what string, drops int, holds func() bool) {
				loopback.Until(t, what, func() bool {
					for range drops {
						again()
					}
					require.LessOrEqual(t, s.metric(t, flood.held), flood.most)
					return holds()
				})
			}
			refusals := fmt.Sprintf(`%s_total{reason=%q}`, flood.refusals, strings.TrimPrefix(reason, "relay/"))
			floodUntil("the limit is reached", 100, func() bool { return s.metric(t, refusals) > 0 })

			tick, covered := ana.Stats().Tick, w.covered.Load()
			floodUntil("the match goes on", 10, func() bool { return ana.Stats().Tick > tick+10 && w.covered.Load() > covered+50 })
			assert.Less(t, liveHeap()-before, int64(64<<20))
			assert.Equal(t, 1, s.metric(t, `host_players{path="relay"}`))
		})
	}
}
