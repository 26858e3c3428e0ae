package signal

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/loopback"
)

const hostToken = "host token"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a running server whose clock moves only when the test says.
type fixture struct {
	loopback.Site
	server  *Server
	metrics loopback.Metrics
	elapsed atomic.Int64
	stop    func()
}

func start(t *testing.T, config Config, adjust ...func(*Server)) *fixture {
	t.Helper()
	config.Listener, config.HostToken, config.Logger = loopback.TCP(t), hostToken, loopback.Quiet()
	metrics := loopback.NewMetrics()
	config.Metrics = metrics
	server, err := New(config)
	require.NoError(t, err)
	f := &fixture{Site: loopback.SiteAt(config.Listener.Addr().String()), server: server, metrics: metrics}
	server.now = func() time.Time { return time.Unix(1_800_000_000, f.elapsed.Load()) }
	// Puppets have no heartbeat, so silence counts only where a test makes it.
	l := &server.limits
	l.hostWait, l.joinWait = 0, loopback.Patience
	l.nodeSilence, l.tabSilence, l.peerSilence, l.announceGrace = time.Hour, time.Hour, time.Hour, time.Hour
	// Nor do their players report, so a host has no grace.
	l.frozenAfter, l.majorityGrace, l.hostGrace, l.longestGrace = time.Hour, 0, 0, 0
	for _, change := range adjust {
		change(server)
	}
	f.stop = loopback.Run(t, server.Run)
	return f
}

func (f *fixture) pass(d time.Duration) {
	f.elapsed.Add(int64(d))
	f.server.directory.tend(0)
}

// hush lets a silence or a grace run out, for whoever has not spoken since the last.
func (f *fixture) hush() { f.server.directory.tend(61 * time.Minute) }

func impatient(s *Server) { s.limits.joinWait = 0 }

// puppet is a host node that does only what its test tells it.
type puppet struct {
	*loopback.Socket
	f *fixture
	// opened holds what the server has asked it to run.
	opened map[string]broker.Message
}

func hello(name string, opened ...broker.Message) broker.Message {
	host := broker.Host{ID: "id of " + name, Name: name, Address: netip.MustParseAddrPort("127.0.0.1:7777"), MaxRooms: 3}
	return broker.Message{Type: broker.Hello, Protocol: broker.Version, Host: &host, Running: placements(opened)}
}

func placements(opened []broker.Message) (running []broker.Placement) {
	for _, open := range opened {
		running = append(running, broker.Placement{Room: open.Room, Epoch: open.Epoch, Grant: open.Grant})
	}
	return running
}

func (f *fixture) dialHost(t *testing.T, first broker.Message) *puppet {
	t.Helper()
	return f.dialHostAt(t, f.Site, first)
}

func (f *fixture) dialHostAt(t *testing.T, site loopback.Site, first broker.Message) *puppet {
	t.Helper()
	socket, err := broker.DialHost(t.Context(), site.URL, hostToken)
	require.NoError(t, err)
	socket.Send(first)
	return &puppet{loopback.Watch(t, socket), f, map[string]broker.Message{}}
}

func (f *fixture) host(t *testing.T, name string) *puppet {
	t.Helper()
	h := f.dialHost(t, hello(name))
	h.Expect(t, broker.Welcome)
	return h
}

// answer replies to the next request for a room, while the test waits on HTTP.
func (h *puppet) answer(reply broker.Message) <-chan broker.Message {
	asked := make(chan broker.Message, 1)
	go func() {
		open := <-h.Messages
		reply.Room = open.Room
		h.Send(reply)
		asked <- open
	}()
	return asked
}

func report(code string, players, seats int) broker.Message {
	status := broker.Status{Game: "paintball", Map: "yard", Players: players, Seats: seats, Capacity: 16}
	return broker.Message{Type: broker.Report, Room: code, Status: &status}
}

func (h *puppet) room(t *testing.T, body string) string {
	t.Helper()
	asked := h.answer(report("", 0, 0))
	code := h.f.Create(t, body)
	h.opened[code] = loopback.Await(t, asked)
	return code
}

// tell reports on a room and waits for the server to take it in.
func (h *puppet) tell(t *testing.T, code string, players, seats int) {
	t.Helper()
	h.Send(report(code, players, seats))
	h.f.UntilPresent(t, code, players)
}

// seat returns a seated player, its call's number, and the message that seated it.
func (h *puppet) seat(t *testing.T, code string, join broker.Message) (*loopback.Socket, broker.Call, broker.Message) {
	t.Helper()
	player := h.f.knock(t, code, join)
	number := h.Expect(t, broker.Join).Call
	h.Send(broker.Message{Type: broker.Seated, Call: number})
	return player, number, player.Expect(t, broker.Seated)
}

// knock opens a player's socket and asks to join.
func (f *fixture) knock(t *testing.T, code string, first broker.Message) *loopback.Socket {
	t.Helper()
	player := f.Dial(t, code)
	player.Send(first)
	return player
}

func TestStoppingClosesEverySocket(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	player, _, _ := h.seat(t, code, loopback.Join())
	silent := f.Dial(t, code)
	f.stop()
	player.ExpectEnd(t)
	silent.ExpectEnd(t)
}

func TestIncompleteConfigIsRefused(t *testing.T) {
	listener := loopback.TCP(t)
	for want, config := range map[string]Config{
		"Listener":     {HostToken: "t"},
		"HostToken":    {Listener: listener},
		"TURNSecret":   {Listener: listener, HostToken: "t", TURNURLs: []string{"turn:127.0.0.1"}},
		"NATS address": {Listener: listener, HostToken: "t", NATS: "nats://a:4222,b"},
		"entrance":     {Listener: listener, HostToken: "t", Entrances: []string{"a/{b"}},
		"KeyFile":      {Listener: listener, HostToken: "t", RoomsFile: "rooms"},
		"nowhere":      {Listener: listener, HostToken: "t", URL: "nowhere"},
	} {
		_, err := New(config)
		assert.ErrorContains(t, err, want)
	}
}
