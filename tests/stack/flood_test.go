package stack

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	pion "github.com/pion/turn/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/pionlog"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// siege is a server with its shipped limits, and the means to flood it.
type siege struct {
	server
	stats testkit.Site
	web   *http.Client
	// spare is a room for floods to join, with the password "fig".
	spare string
}

func besiege(t *testing.T) *siege {
	t.Helper()
	s := &siege{server: serve(t, "--metrics-listen", testkit.AnyPort, "--create-password", "plum", "--max-rooms", "5")}
	s.stats = testkit.SiteAt(s.await(t, `Stats +http://(\S+)/metrics`))
	s.web = &http.Client{Timeout: testkit.Patience, Transport: &http.Transport{}}
	t.Cleanup(s.web.CloseIdleConnections)
	s.spare = s.Create(t, `{"createPassword":"plum","password":"fig","bots":0}`)
	return s
}

// metrics is the text of one scrape.
type metrics string

func (s *siege) metrics(t *testing.T) metrics {
	t.Helper()
	return metrics(s.stats.Call(t, http.MethodGet, "/metrics", "").Body)
}

// sum adds up the series whose names, without volley_, begin with a text.
func (m metrics) sum(t *testing.T, name string) (sum int) {
	t.Helper()
	for line := range strings.Lines(string(m)) {
		if strings.HasPrefix(line, "volley_"+name) {
			value, err := strconv.ParseFloat(strings.Fields(line)[1], 64)
			require.NoError(t, err)
			sum += int(value)
		}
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

// guessPatience is how long a guesser waits for an answer. One who waited for each could never fill the queue.
const guessPatience = 30 * time.Millisecond

func guesses(method, path, body string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		hasty := &http.Client{Timeout: guessPatience, Transport: s.web.Transport}
		return func() {
			request, err := http.NewRequestWithContext(t.Context(), method, s.URL.String()+path, strings.NewReader(body))
			require.NoError(t, err)
			if response, err := hasty.Do(request); err == nil {
				response.Body.Close()
			}
		}
	}
}

func joins(password string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		join := testkit.Join()
		join.Password = password
		var answers sync.WaitGroup
		t.Cleanup(answers.Wait)
		return func() {
			socket, err := signalling.DialPlayer(t.Context(), s.URL, s.spare)
			require.NoError(t, err)
			socket.Send(join)
			answers.Go(func() {
				defer socket.Close()
				// The flood's effect shows in the metrics.
				_, _ = socket.Read()
			})
		}
	}
}

func connections(address string) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		to := s.await(t, address)
		return func() { testkit.Connect(t, to) }
	}
}

func silentSockets(t *testing.T, s *siege) func() {
	t.Helper()
	return func() {
		socket, err := signalling.DialPlayer(t.Context(), s.URL, s.spare)
		require.NoError(t, err)
		t.Cleanup(socket.Close)
	}
}

func (s *siege) seated(t *testing.T) (*testkit.Socket, signalling.ICEServer) {
	t.Helper()
	socket, join := s.Dial(t, s.spare), testkit.Join()
	join.Password, join.Token = "fig", strings.Repeat("0", len(join.Token))
	socket.Send(join)
	return socket, socket.Expect(t, signalling.Seated).ICEServers[0]
}

func babble(say func(*testkit.Socket)) attack {
	return func(t *testing.T, s *siege) func() {
		t.Helper()
		socket, _ := s.seated(t)
		socket.Send(signalling.Message{Type: signalling.Tunnel})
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
func (s *siege) allocate(t *testing.T, credential signalling.ICEServer) net.PacketConn {
	t.Helper()
	client, err := pion.NewClient(&pion.ClientConfig{
		TURNServerAddr: s.relay(t).String(), Conn: testkit.UDP(t), Username: credential.Username, Password: credential.Credential,
		LoggerFactory: pionlog.Factory(testkit.Quiet()),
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
	return datagrams(t, testkit.UDP(t), s.relay(t), stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw)
}

func liveHeap() int64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

type flood struct {
	// counter and reason name the metric that shows the limit at work.
	counter, reason string
	attack          attack
	// held is a gauge that stays at or below most.
	held string
	most int
}

// floods all come from one address, in an order in which none locks a later one out.
func floods() []flood {
	const signal, relay, drops = "signal_refusals", "relay_refusals", "relay_drops"
	const sockets, rooms = `signal_connections{kind="player"}`, "/api/rooms"
	tunnel := func(s *testkit.Socket) { s.Send(signalling.Message{Type: signalling.Tunnel}) }
	longPacket := func(s *testkit.Socket) { s.SendUp(signalling.Packet{Data: make([]byte, wire.MaxFrame+1)}) }
	return []flood{
		{signal, "body_size", requests("POST", rooms, strings.Repeat(" ", 20_000)), "host_rooms", 2},
		{signal, "busy", requests("POST", rooms, `{"createPassword":"plum","bots":0}`), "host_rooms", 5},
		{signal, "create_password_guesses", guesses("POST", rooms, `{"createPassword":"fig"}`), "signal_rooms", 5},
		{signal, "listing_rate", requests("GET", rooms, ""), "signal_rooms", 5},
		{signal, "token_guesses", guesses("GET", signalling.HostPath, ""), "signal_hosts", 1},
		{signal, "message_rate", babble(tunnel), sockets, 512},
		{signal, "invalid", babble(longPacket), sockets, 512},
		{drops, "bandwidth", relayedBytes, "relay_allocations", 2},
		{relay, "seat_allocations", allocations, "relay_allocations", 32 + 1},
		{drops, "reply_rate", bindingRequests, "relay_allocations", 32 + 1},
		{relay, "address_connections", connections(`turn:(\S+)\?transport=tcp`), "relay_connections", 1024},
		{signal, "password_guesses", joins("plum"), sockets, 512},
		{signal, "join_rate", joins(""), sockets, 512},
		{signal, "address_sockets", silentSockets, sockets, 512},
		{signal, "code_guesses", guesses("GET", rooms+"/AAAAA", ""), "signal_rooms", 5},
		{signal, "address_connections", connections(`Local +http://(\S+)\n`), `signal_connections{kind="tcp"}`, 2048},
	}
}

func TestRoomKeepsItsTickAndTheServerItsBoundsUnderEachFlood(t *testing.T) {
	s := besiege(t)
	code := s.Create(t, `{"createPassword":"plum",`+calm[1:])
	w := s.watch(t, code, headless.WebSocket)
	ana := s.join(t, headless.Config{Room: code, Name: "Ana", Transport: headless.RelayUDP, Controls: headless.Roam(1)})
	before := liveHeap()
	for _, flood := range floods() {
		t.Run(flood.counter+"/"+flood.reason, func(t *testing.T) {
			again := flood.attack(t, s)
			floodUntil := func(what string, drops int, holds func(metrics) bool) {
				testkit.Until(t, what, func() bool {
					for range drops {
						again()
					}
					now := s.metrics(t)
					require.LessOrEqual(t, now.sum(t, flood.held), flood.most)
					return holds(now)
				})
			}
			refusals := fmt.Sprintf(`%s_total{reason=%q}`, flood.counter, flood.reason)
			earlier := s.metrics(t).sum(t, refusals)
			floodUntil("the limit is reached", 100, func(now metrics) bool { return now.sum(t, refusals) > earlier })

			tick, covered := ana.Stats().Tick, w.covered.Load()
			floodUntil("the match goes on", 10, func(metrics) bool { return ana.Stats().Tick > tick+10 && w.covered.Load() > covered+50 })
			assert.Less(t, liveHeap()-before, int64(96<<20))
		})
	}
	testkit.Until(t, "the player is on the relay", func() bool { return s.metrics(t).sum(t, `host_players{path="relay"}`) == 1 })
}
