package signal

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const hostToken = "host token"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a running server whose clock moves only when the test says.
type fixture struct {
	testkit.Site
	server  *Server
	metrics testkit.Metrics
	elapsed atomic.Int64
	stop    func()
}

func start(t *testing.T, config Config, adjust ...func(*Server)) *fixture {
	t.Helper()
	config.Listener, config.HostToken, config.Logger = testkit.TCP(t), hostToken, testkit.Quiet()
	metrics := testkit.NewMetrics()
	config.Metrics = metrics
	server, err := New(config)
	require.NoError(t, err)
	f := &fixture{Site: testkit.SiteAt(config.Listener.Addr().String()), server: server, metrics: metrics}
	server.now = func() time.Time { return time.Unix(1_800_000_000, f.elapsed.Load()) }
	// Fake hosts send no heartbeat, so silence counts only where a test makes it.
	l := &server.limits
	l.HostWait, l.JoinWait = 0, testkit.Patience
	l.NodeSilence, l.TabSilence, l.PeerSilence, l.AnnounceGrace = time.Hour, time.Hour, time.Hour, time.Hour
	// Nor do their players report, so a host has no grace.
	l.FrozenAfter, l.MajorityGrace, l.HostGrace, l.LongestGrace = time.Hour, 0, 0, 0
	for _, change := range adjust {
		change(server)
	}
	f.stop = testkit.Run(t, server.Run)
	return f
}

func (f *fixture) advance(d time.Duration) {
	f.elapsed.Add(int64(d))
	f.server.directory.Tick(0)
}

// expireTimeouts lets a silence or a grace run out, for whoever has not spoken since the last.
func (f *fixture) expireTimeouts() { f.server.directory.Tick(61 * time.Minute) }

func noJoinWait(s *Server) { s.limits.JoinWait = 0 }

// fakeHost is a host node that does only what its test tells it.
type fakeHost struct {
	*testkit.Socket
	f *fixture
	// opened holds what the server has asked it to run.
	opened map[string]signalling.Message
}

func hello(name string, opened ...signalling.Message) signalling.Message {
	host := signalling.Host{ID: "id of " + name, Name: name, PublicName: true, Address: netip.MustParseAddrPort("127.0.0.1:7777"), MaxRooms: 3}
	return signalling.Message{Type: signalling.Hello, Protocol: signalling.Version, Host: &host, Running: placements(opened)}
}

func placements(opened []signalling.Message) (running []signalling.Placement) {
	for _, open := range opened {
		running = append(running, signalling.Placement{Room: open.Room, Epoch: open.Epoch, Grant: open.Grant})
	}
	return running
}

func (f *fixture) dialHost(t *testing.T, first signalling.Message) *fakeHost {
	t.Helper()
	return f.dialHostAt(t, f.Site, first)
}

func (f *fixture) dialHostAt(t *testing.T, site testkit.Site, first signalling.Message) *fakeHost {
	t.Helper()
	socket, err := signalling.DialHost(t.Context(), site.URL, hostToken)
	require.NoError(t, err)
	socket.Send(first)
	return &fakeHost{testkit.Watch(t, socket), f, map[string]signalling.Message{}}
}

func (f *fixture) host(t *testing.T, name string) *fakeHost {
	t.Helper()
	h := f.dialHost(t, hello(name))
	h.Expect(t, signalling.Welcome)
	return h
}

// answer replies to the next request for a room, while the test waits on HTTP.
func (h *fakeHost) answer(reply signalling.Message) <-chan signalling.Message {
	asked := make(chan signalling.Message, 1)
	go func() {
		open := <-h.Messages
		reply.Room = open.Room
		h.Send(reply)
		asked <- open
	}()
	return asked
}

func report(code string, players, seats int) signalling.Message {
	status := signalling.Status{Game: "paintball", Map: "yard", Players: players, Seats: seats, Capacity: 16}
	return signalling.Message{Type: signalling.Report, Room: code, Status: &status}
}

func (h *fakeHost) room(t *testing.T, body string) string {
	t.Helper()
	asked := h.answer(report("", 0, 0))
	code := h.f.Create(t, body)
	h.opened[code] = testkit.Await(t, asked)
	return code
}

// reportPlayers reports on a room and waits for the server to take it in.
func (h *fakeHost) reportPlayers(t *testing.T, code string, players, seats int) {
	t.Helper()
	h.Send(report(code, players, seats))
	h.f.UntilPresent(t, code, players)
}

// admit returns a seated player, its call's number, and the message that seated it.
func (h *fakeHost) admit(t *testing.T, code string, join signalling.Message) (*testkit.Socket, signalling.Call, signalling.Message) {
	t.Helper()
	player := h.f.join(t, code, join)
	number := h.Expect(t, signalling.Join).Call
	h.Send(signalling.Message{Type: signalling.Seated, Call: number})
	return player, number, player.Expect(t, signalling.Seated)
}

// join opens a player's socket and asks to join.
func (f *fixture) join(t *testing.T, code string, first signalling.Message) *testkit.Socket {
	t.Helper()
	player := f.Dial(t, code)
	player.Send(first)
	return player
}

func TestStoppingClosesEverySocket(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	player, _, _ := h.admit(t, code, testkit.Join())
	silent := f.Dial(t, code)
	f.stop()
	player.ExpectEnd(t)
	silent.ExpectEnd(t)
}

func TestIncompleteConfigIsRefused(t *testing.T) {
	listener := testkit.TCP(t)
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
