package hostnode

import (
	"net"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/ops/async"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/ipclass"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal"
	"github.com/volley-game/volley/turn"
)

const turnSecret = "shared secret"

// relay is one that may send to no host on loopback.
type relay struct {
	udp, tcp string
	metrics  testkit.Metrics
}

func startRelay(t *testing.T) relay {
	t.Helper()
	conn, listener, metrics := testkit.UDP(t), testkit.TCP(t), testkit.NewMetrics()
	server, err := turn.New(turn.Config{Conn: conn, Listener: listener, Secret: turnSecret, Metrics: metrics, Logger: testkit.Quiet()})
	require.NoError(t, err)
	testkit.Run(t, server.Run)
	return relay{"turn:" + conn.LocalAddr().String(), "turn:" + listener.Addr().String() + "?transport=tcp", metrics}
}

// startTraversing runs a node whose signalling server gives out these URLs.
func startTraversing(t *testing.T, urls []string, adjust ...func(*Node)) *fixture {
	t.Helper()
	f := prepare(t, hostToken, func(c *signal.Config) { c.TURNSecret, c.TURNURLs = turnSecret, urls })
	f.node.config.TraverseNAT = true
	f.run(t, adjust...)
	return f
}

func TestPlayersOfARoomShareOneAllocationWhichEndsWithTheLastOfThem(t *testing.T) {
	t.Parallel()
	r := startRelay(t)
	f := startTraversing(t, []string{r.tcp, r.udp})
	code := f.Create(t, "")
	players := []*headless.Player{f.join(t, code, headless.RelayUDP), f.join(t, code, headless.RelayTCP)}
	for _, player := range players {
		walksOn(t, player)
	}
	assert.Equal(t, players[0].HostAddress(), players[1].HostAddress())
	assert.Equal(t, 1, f.metrics.Read(t, "host_allocations", ""))
	f.metrics.Until(t, "host_players", "relay", 2)
	assert.Equal(t, headless.Direct, f.join(t, f.Create(t, ""), headless.Direct).Path())

	for _, player := range players {
		player.Leave()
	}
	f.metrics.Until(t, "host_players", "", 1)
	r.metrics.Until(t, "relay_allocations", "", 1)
}

func TestNodeAllocatesOverTCPWhenUDPGetsNoAnswer(t *testing.T) {
	t.Parallel()
	r, mute := startRelay(t), testkit.UDP(t)
	f := startTraversing(t, []string{"turn:" + mute.LocalAddr().String(), r.tcp})
	walksOn(t, f.join(t, f.Create(t, ""), headless.RelayTCP))
	assert.Equal(t, 1, f.metrics.Read(t, "host_allocations", "tcp"))
}

func TestNodeAllocatesAgainWhenItLosesTheRelay(t *testing.T) {
	t.Parallel()
	wire := &cable{Listener: testkit.TCP(t)}
	server, err := turn.New(turn.Config{Conn: testkit.UDP(t), Listener: lifeline{wire}, Secret: turnSecret, Logger: testkit.Quiet()})
	require.NoError(t, err)
	testkit.Run(t, server.Run)
	f := startTraversing(t, []string{"turn:" + wire.Addr().String() + "?transport=tcp"})
	socket := f.offered(t)
	assert.Contains(t, socket.Expect(t, signalling.Candidate).Candidate.Candidate, "typ relay")
	wire.cut()
	assert.Contains(t, socket.Expect(t, signalling.Candidate).Candidate.Candidate, "typ relay")
}

// lifeline is a cable that does close.
type lifeline struct{ *cable }

func (l lifeline) Close() error { return l.Listener.Close() }

// offered is a player who has had an answer.
func (f *fixture) offered(t *testing.T) *testkit.Socket {
	t.Helper()
	socket := f.seated(t, f.Create(t, ""))
	_, offer := offering(t)
	socket.Send(signalling.Message{Type: signalling.Offer, Path: 1, SDP: offer})
	assert.NotContains(t, socket.Expect(t, signalling.Answer).SDP, "end-of-candidates")
	return socket
}

// fakeSTUN sees a node's socket at whatever address the test last stored. It is no relay.
func fakeSTUN(t *testing.T, seen *atomic.Value) (url string, askers <-chan netip.AddrPort) {
	t.Helper()
	conn, from := testkit.UDP(t), make(chan netip.AddrPort, 1)
	go func() {
		packet := make([]byte, 1500)
		for n, asker, err := conn.ReadFrom(packet); err == nil; n, asker, err = conn.ReadFrom(packet) {
			if request := (&stun.Message{Raw: packet[:n]}); request.Decode() == nil && request.Type == stun.BindingRequest {
				async.TrySend(from, ipclass.Endpoint(asker))
				address := net.UDPAddrFromAddrPort(seen.Load().(netip.AddrPort))
				_, _ = conn.WriteTo(stun.MustBuild(request, stun.BindingSuccess, &stun.XORMappedAddress{IP: address.IP, Port: address.Port}).Raw, asker)
			}
		}
	}()
	return "turn:" + conn.LocalAddr().String(), from
}

func TestPlayerIsToldTheAddressThatSTUNSeesAndAnyChangeOfIt(t *testing.T) {
	t.Parallel()
	var seen atomic.Value
	seen.Store(netip.MustParseAddrPort("127.0.0.2:4000"))
	url, askers := fakeSTUN(t, &seen)
	f := startTraversing(t, []string{url}, func(n *Node) { n.limits.stunEvery = 10 * time.Millisecond })
	assert.Equal(t, f.node.address(), testkit.Await(t, askers), "it asks on the game's own socket")
	socket := f.offered(t)
	assert.Contains(t, socket.Expect(t, signalling.Candidate).Candidate.Candidate, "127.0.0.2 4000 typ srflx")
	seen.Store(netip.MustParseAddrPort("127.0.0.3:5000"))
	assert.Contains(t, socket.Expect(t, signalling.Candidate).Candidate.Candidate, "127.0.0.3 5000 typ srflx")
}

func TestOnlyANodeSeenAtItsOwnPublicAddressDoesWithoutAnAllocation(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"11.0.0.1:7777", "11.0.0.1:7777"}: false,
		{"11.0.0.1:7777", "11.0.0.1:4000"}: true,
		{"11.0.0.1:7777", ""}:              true,
		{"10.0.0.5:7777", "11.0.0.1:7777"}: true,
		{"10.0.0.5:7777", "10.0.0.5:7777"}: true,
	} {
		seen, _ := netip.ParseAddrPort(pair[1])
		assert.Equal(t, want, needsRelay(netip.MustParseAddrPort(pair[0]), seen), pair)
	}
}
