package hostnode

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal"
)

const hostToken = "host token"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// cable is a listener whose connections a test can cut.
type cable struct {
	net.Listener
	mu    sync.Mutex
	conns []net.Conn
}

func (c *cable) Accept() (net.Conn, error) {
	conn, err := c.Listener.Accept()
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.conns = append(c.conns, conn)
	}
	return conn, err
}

// Close leaves the port open, so that a second server can take over from the first.
func (c *cable) Close() error { return c.Listener.(*net.TCPListener).SetDeadline(time.Unix(1, 0)) }

func (c *cable) cut() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		conn.Close()
	}
}

// deadLink is a room's link to nobody.
type deadLink struct{}

func (deadLink) Send(wire.Channel, []byte) {}
func (deadLink) Close(wire.CloseReason)    {}

// firewall is a node's UDP socket, whose packets a test can drop.
type firewall struct {
	net.PacketConn
	shut atomic.Bool
}

func (f *firewall) WriteTo(packet []byte, to net.Addr) (int, error) {
	if f.shut.Load() {
		return len(packet), nil
	}
	return f.PacketConn.WriteTo(packet, to)
}

// fixture is a node that plays walk, and its signalling server.
type fixture struct {
	testkit.Site
	node                 *Node
	cable                *cable
	metrics              testkit.Metrics
	stopNode, stopSignal func()
}

func (f *fixture) startSignal(t *testing.T, adjust ...func(*signal.Config)) {
	t.Helper()
	require.NoError(t, f.cable.Listener.(*net.TCPListener).SetDeadline(time.Time{}))
	config := signal.Config{Listener: f.cable, HostToken: hostToken, Logger: testkit.Quiet()}
	for _, change := range adjust {
		change(&config)
	}
	server, err := signal.New(config)
	require.NoError(t, err)
	f.stopSignal = testkit.Run(t, server.Run)
}

func prepare(t *testing.T, token string, adjust ...func(*signal.Config)) *fixture {
	t.Helper()
	f := &fixture{cable: &cable{Listener: testkit.TCP(t)}, metrics: testkit.NewMetrics()}
	f.Site = testkit.SiteAt(f.cable.Addr().String())
	f.startSignal(t, adjust...)
	var err error
	f.node, err = New(Config{SignalURL: f.URL.String(), Token: token, Conn: testkit.UDP(t), Metrics: f.metrics, Logger: testkit.Quiet()})
	require.NoError(t, err)
	f.node.games = game.Catalog{walk{}}
	return f
}

func start(t *testing.T, adjust ...func(*Node)) *fixture {
	t.Helper()
	f := prepare(t, hostToken)
	f.run(t, adjust...)
	return f
}

func (f *fixture) run(t *testing.T, adjust ...func(*Node)) {
	t.Helper()
	for _, change := range adjust {
		change(f.node)
	}
	f.stopNode = testkit.Run(t, f.node.Run)
	f.untilHosted(t)
}

// untilHosted waits for the node to refuse a game that it does not have.
func (f *fixture) untilHosted(t *testing.T) {
	t.Helper()
	testkit.Until(t, "the node registers", func() bool {
		return f.Call(t, http.MethodPost, "/api/rooms", `{"game":"none"}`).Status == http.StatusBadRequest
	})
}

func (f *fixture) try(t *testing.T, config headless.Config) (*headless.Player, error) {
	t.Helper()
	config.Games = f.node.games
	config.Controls = func(*game.Info, *game.Frame) game.Controls { return game.Controls{Forward: 1} }
	return f.TryJoin(t, config)
}

func (f *fixture) join(t *testing.T, code string, transport headless.Transport) *headless.Player {
	t.Helper()
	player, err := f.try(t, headless.Config{Room: code, Transport: transport})
	require.NoError(t, err)
	return player
}

func (f *fixture) rooms() int {
	f.node.mu.Lock()
	defer f.node.mu.Unlock()
	return len(f.node.rooms)
}

// walksOn waits for a player's inputs to reach the match, and its score to come back.
func walksOn(t *testing.T, player *headless.Player) {
	t.Helper()
	testkit.PlaysOn(t, player)
	before := testkit.Self(t, player).Score.Score
	testkit.Until(t, "the player walks", func() bool { return testkit.Self(t, player).Score.Score > before+30 })
}

// endsWith accepts the room's own last message or the socket's, which race.
func endsWith(t *testing.T, player *headless.Player, reason wire.CloseReason) {
	t.Helper()
	testkit.Await(t, player.Done())
	assert.Contains(t, []error{headless.ClosedError{Reason: reason}, refusalOf(gateway.Farewell(reason))}, player.Err())
}

func TestPanicEndsOnlyItsRoom(t *testing.T) {
	t.Parallel()
	f := start(t)
	doomed, other := f.Create(t, ""), f.Create(t, "")
	direct, tunnelled := f.join(t, doomed, headless.Direct), f.join(t, doomed, headless.WebSocket)
	bystander := f.join(t, other, headless.Direct)

	direct.Request(wire.Request{Verb: wire.Command, Text: "break"})
	endsWith(t, direct, wire.CloseFailed)
	endsWith(t, tunnelled, wire.CloseFailed)
	testkit.Until(t, "the code is forgotten", func() bool { return f.Room(t, doomed)["error"] != nil })

	reply := f.Call(t, http.MethodPost, "/api/rooms", `{"options":{"broken":1}}`)
	assert.Equal(t, http.StatusServiceUnavailable, reply.Status)
	assert.Contains(t, reply.Body, "fault on its host")

	walksOn(t, bystander)
	walksOn(t, f.join(t, f.Create(t, ""), headless.Direct))
}

func TestSettingsThatTheGameRefusesAreExplained(t *testing.T) {
	t.Parallel()
	f := start(t)
	for body, want := range map[string]string{
		`{"game":"chess"}`:         `There is no game \"chess\": choose from walk.`,
		`{"bots":5}`:               `Bots must be from 0 to 4.`,
		`{"options":{"broken":2}}`: `Broken must be from 0 to 1.`,
	} {
		reply := f.Call(t, http.MethodPost, "/api/rooms", body)
		assert.Equal(t, http.StatusBadRequest, reply.Status)
		assert.JSONEq(t, `{"code":"invalid","error":"`+want+`"}`, reply.Body)
	}
	assert.Zero(t, f.rooms())
}

func TestStoppingFreesThePort(t *testing.T) {
	t.Parallel()
	f := start(t)
	f.join(t, f.Create(t, ""), headless.Direct)
	f.stopNode()
	assert.ErrorIs(t, f.node.config.Conn.Close(), net.ErrClosed)
}

func TestWrongTokenStopsTheNode(t *testing.T) {
	assert.ErrorContains(t, prepare(t, "guess").node.Run(t.Context()), "--host-token")
}

func TestPlayGoesOnWhileTheNodeReconnects(t *testing.T) {
	t.Parallel()
	f := start(t)
	code := f.Create(t, "")
	direct, tunnelled := f.join(t, code, headless.Direct), f.join(t, code, headless.WebSocket)
	seat := testkit.Self(t, tunnelled).ID
	f.cable.cut()
	walksOn(t, direct)
	walksOn(t, tunnelled)
	assert.Equal(t, seat, testkit.Self(t, tunnelled).ID)

	direct.Drop()
	f.UntilPresent(t, code, 1)
}

func TestRoomOutlivesItsSignallingServerUntilItEmpties(t *testing.T) {
	t.Parallel()
	f := start(t)
	player := f.join(t, f.Create(t, ""), headless.Direct)
	f.Create(t, "")
	f.stopSignal()
	walksOn(t, player)

	f.startSignal(t)
	f.untilHosted(t)
	testkit.Until(t, "the empty room ends", func() bool { return f.rooms() == 1 })
	walksOn(t, player)
	player.Leave()
	testkit.Until(t, "the other room ends", func() bool { return f.rooms() == 0 })
}

func TestIncompleteConfigIsRefused(t *testing.T) {
	const url = "http://127.0.0.1:8080"
	conn := testkit.UDP(t)
	for want, config := range map[string]Config{
		"Conn":      {SignalURL: url, Token: "t"},
		"Token":     {SignalURL: url, Conn: conn},
		"ftp://x":   {SignalURL: "ftp://x", Token: "t", Conn: conn},
		"MaxRooms":  {SignalURL: url, Token: "t", Conn: conn, MaxRooms: -1},
		"Addresses": {SignalURL: url, Token: "t", Conn: conn, Addresses: []netip.Addr{netip.IPv4Unspecified()}},
	} {
		_, err := New(config)
		assert.ErrorContains(t, err, want)
	}
}

func TestStoppingDoesNotWaitForAServerThatNeverAnswers(t *testing.T) {
	mute := testkit.TCP(t)
	node, err := New(Config{SignalURL: "http://" + mute.Addr().String(), Token: hostToken, Conn: testkit.UDP(t), Logger: testkit.Quiet()})
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	testkit.Run(t, func(context.Context) error { return node.Run(ctx) })
	conn, err := mute.Accept()
	require.NoError(t, err)
	defer conn.Close()
	_, err = http.ReadRequest(bufio.NewReader(conn))
	require.NoError(t, err)

	stop()
	// The handshake would give up by itself only after this.
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(15*time.Second)))
	_, err = conn.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}

func TestRoomWithNobodyInItSleeps(t *testing.T) {
	r := newRunner(signalling.Placement{Room: "K7MPX"}, testkit.Quiet(), newMetrics(&Node{}), &currentUplink{}, new(atomic.Int64))
	var err error
	r.room, err = room.New(room.Config{Games: game.Catalog{walk{}}}, r.inbox.now())
	require.NoError(t, err)
	r.gateway = gateway.New(r.room, 0)
	r.report()
	assert.Equal(t, emptyPause, r.sleepTime())

	seat, err := r.room.Admit(room.Applicant{Token: room.Token{}, Name: "Ana"}, r.inbox.now())
	require.NoError(t, err)
	r.report()
	assert.Equal(t, heldPause, r.sleepTime())

	_, err = r.room.Connect(seat, deadLink{}, r.inbox.now())
	require.NoError(t, err)
	r.report()
	assert.LessOrEqual(t, r.sleepTime(), game.Tick(1).Duration())
}
