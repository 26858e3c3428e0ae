package turn

import (
	"encoding/binary"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/credential"
)

// byHand is a player who writes each request out, and so can ask for anything.
type byHand struct {
	conn  net.PacketConn
	relay net.Addr
	// signature ends each request once the relay has given a nonce.
	signature []stun.Setter
}

func (r *relay) byHand(t *testing.T, claim credential.Claim, conn net.PacketConn) *byHand {
	t.Helper()
	p := &byHand{conn: conn, relay: r.config.Conn.LocalAddr()}
	var nonce stun.Nonce
	require.NoError(t, nonce.GetFrom(p.ask(t, stun.MethodAllocate)))
	username := claim.Username()
	p.signature = []stun.Setter{
		stun.NewUsername(username), stun.NewRealm(realm), nonce,
		stun.NewLongTermIntegrity(username, realm, credential.Password(secret, username)),
	}
	return p
}

func (p *byHand) ask(t *testing.T, method stun.Method, attributes ...stun.Setter) *stun.Message {
	t.Helper()
	parts := append([]stun.Setter{stun.TransactionID, stun.NewType(method, stun.ClassRequest)}, attributes...)
	send(t, p.conn, p.relay, string(stun.MustBuild(append(parts, p.signature...)...).Raw))
	text, _ := receive(t, p.conn)
	reply := &stun.Message{Raw: []byte(text)}
	require.NoError(t, reply.Decode())
	return reply
}

func (p *byHand) allocate(t *testing.T, attributes ...stun.Setter) *stun.Message {
	t.Helper()
	reply := p.ask(t, stun.MethodAllocate, append(attributes, stun.RawAttribute{Type: stun.AttrRequestedTransport, Value: []byte{17, 0, 0, 0}})...)
	require.True(t, granted(reply), reply)
	return reply
}

func granted(reply *stun.Message) bool { return reply.Type.Class == stun.ClassSuccessResponse }

type peer netip.AddrPort

func (p peer) AddTo(m *stun.Message) error {
	address := netip.AddrPort(p)
	return stun.XORMappedAddress{IP: address.Addr().AsSlice(), Port: int(address.Port())}.AddToAs(m, stun.AttrXORPeerAddress)
}

func (r *relay) refused(t *testing.T, why refusal) int {
	t.Helper()
	return r.metrics.Read(t, "relay_refusals_total", string(why))
}

func TestAllocationsAreCappedAcrossPlayersAndTransports(t *testing.T) {
	for why, tighten := range map[refusal]func(*limits){
		addressAllocations: func(l *limits) { l.allocations.Each = 2 },
		totalAllocations:   func(l *limits) { l.allocations.Total = 2 },
		allocatingTooFast:  func(l *limits) { l.allocating = quota.Rate{Burst: 2} },
	} {
		r, claim := startRelay(t, Config{}, tighten), claimOn(addressOf(testkit.UDP(t)))
		for _, claim.Player = range []string{"udp", "tcp"} {
			r.allocate(t, claim.Player, claim)
		}
		claim.Player = "third"
		_, err := r.signedIn(t, "tls", claim).Allocate()
		require.ErrorContains(t, err, "486")
		assert.Equal(t, 1, r.refused(t, why))
		assert.Equal(t, 2, r.allocations(t))
	}
}

func TestClassOfAHundredBehindOneAddressAllocatesByEveryTransport(t *testing.T) {
	r, claim := startRelay(t, Config{MinPort: 21000, MaxPort: 22999}), claimOn(addressOf(testkit.UDP(t)))
	for pupil := range 100 {
		claim.Player = strconv.Itoa(pupil)
		for _, transport := range transports() {
			r.allocate(t, transport, claim)
		}
	}
	assert.Equal(t, 300, r.allocations(t))
}

func TestOneAddressGetsAQuarterOfThePortsButNeverTooFewForAClass(t *testing.T) {
	for ports, want := range map[[2]uint16]int{{50000, 51999}: 500, {50000, 50499}: 400, {1024, 65535}: 1024, {}: 1024} {
		r := startRelay(t, Config{MinPort: ports[0], MaxPort: ports[1]})
		assert.Equal(t, want, r.limits.allocations.Each, ports)
	}
}

func TestOnlyTheHostGetsAPermissionAndChannelsAreCapped(t *testing.T) {
	r, host := startRelay(t, Config{}), addressOf(testkit.UDP(t))
	player := r.byHand(t, claimOn(host), testkit.UDP(t))
	player.allocate(t)
	assert.True(t, granted(player.ask(t, stun.MethodCreatePermission, peer(host))))
	assert.False(t, granted(player.ask(t, stun.MethodCreatePermission, peer(netip.AddrPortFrom(host.Addr().Next(), host.Port())))))

	bound := 0
	for i := range uint32(20) {
		number := stun.RawAttribute{Type: stun.AttrChannelNumber, Value: binary.BigEndian.AppendUint32(nil, (0x4000+i)<<16)}
		if granted(player.ask(t, stun.MethodChannelBind, number, peer(addressOf(testkit.UDP(t))))) {
			bound++
		}
	}
	assert.Equal(t, 16, bound)
}

func TestEvenPortAndItsNeighbourMayBeAskedFor(t *testing.T) {
	r, claim := startRelay(t, Config{MinPort: 20200, MaxPort: 20299}), claimOn(addressOf(testkit.UDP(t)))
	var even, odd stun.XORMappedAddress
	reply := r.byHand(t, claim, testkit.UDP(t)).allocate(t, stun.RawAttribute{Type: stun.AttrEvenPort, Value: []byte{0x80}})
	require.NoError(t, even.GetFromAs(reply, stun.AttrXORRelayedAddress))
	token, _ := reply.Attributes.Get(stun.AttrReservationToken)
	require.NoError(t, odd.GetFromAs(r.byHand(t, claim, testkit.UDP(t)).allocate(t, token), stun.AttrXORRelayedAddress))
	assert.Equal(t, []int{0, even.Port + 1}, []int{even.Port % 2, odd.Port})
}

func TestBandwidthIsCappedForAPlayerEachWayAndInAll(t *testing.T) {
	packet := strings.Repeat("x", 1000)
	three := quota.Rate{Burst: 3 * (len(packet) + packetCost)}
	for name, c := range map[string]struct {
		tighten  func(*limits)
		up, down int
	}{
		"player": {func(l *limits) { l.playerBytes = three }, 3, 3},
		"total":  {func(l *limits) { l.totalBytes = three }, 3, 0},
	} {
		r, host := startRelay(t, Config{}, c.tighten), testkit.UDP(t)
		ways := []net.PacketConn{r.allocate(t, "udp", claimOn(addressOf(host))), r.allocate(t, "tcp", claimOn(addressOf(host)))}
		for i := range 10 {
			send(t, ways[i%2], host.LocalAddr(), packet)
		}
		r.metrics.Until(t, "relay_drops_total", "bandwidth", 10-c.up)
		for i := range 10 {
			send(t, host, ways[i%2].LocalAddr(), packet)
		}
		r.metrics.Until(t, "relay_drops_total", "bandwidth", 20-c.up-c.down)
		r.metrics.Until(t, "relay_bytes_total", "", (c.up+c.down)*len(packet))
		assert.Equal(t, c.up*len(packet), r.metrics.Read(t, "relay_bytes_total", "to_host"), name)
	}
}

func TestRepliesToStrangersArePacedButNotThoseToAPlayer(t *testing.T) {
	r := startRelay(t, Config{}, func(l *limits) { l.strangerReplies = quota.Rate{Burst: 3} })
	player, stranger := r.byHand(t, claimOn(addressOf(testkit.UDP(t))), testkit.UDP(t)), testkit.UDP(t)
	player.allocate(t)
	for range 10 {
		send(t, stranger, player.relay, string(stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw))
	}
	assert.True(t, granted(player.ask(t, stun.MethodRefresh)))
	assert.Equal(t, 8, r.metrics.Read(t, "relay_drops_total", "reply_rate"))
}

func TestConnectionBeyondACapIsClosedUntilAnotherEnds(t *testing.T) {
	for why, limit := range map[refusal]quota.Cap{addressConnections: {Each: 1, Total: 9}, totalConnections: {Each: 9, Total: 1}} {
		r := startRelay(t, Config{}, func(l *limits) { l.connections, l.allocateTimeout = limit, time.Hour })
		first := testkit.Connect(t, r.config.TLSListener.Addr().String())
		r.metrics.Until(t, "relay_connections", "tls", 1)
		testkit.ReadToEnd(t, testkit.Connect(t, r.config.Listener.Addr().String()))
		assert.Equal(t, 1, r.refused(t, why))

		first.Close()
		r.metrics.Until(t, "relay_connections", "tls", 0)
		r.allocate(t, "tcp", claimOn(addressOf(testkit.UDP(t))))
	}
}

func TestConnectionThatDoesNotAllocateIsClosedHoweverItChatters(t *testing.T) {
	r := startRelay(t, Config{}, func(l *limits) { l.allocateTimeout = 100 * time.Millisecond })
	testkit.ReadToEnd(t, testkit.Connect(t, r.config.TLSListener.Addr().String()))
	chatty := testkit.Connect(t, r.config.Listener.Addr().String())
	testkit.Until(t, "the relay hangs up", func() bool {
		_, err := chatty.Write(stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw)
		return err != nil
	})
	assert.Equal(t, 2, r.refused(t, tooSlow))
}

func TestFrameLongerThanAnyPacketEndsItsConnection(t *testing.T) {
	r := startRelay(t, Config{})
	conn := testkit.Connect(t, r.config.Listener.Addr().String())
	_, err := conn.Write([]byte{0x40, 0, 0xff, 0xff})
	require.NoError(t, err)
	testkit.ReadToEnd(t, conn)
	assert.Equal(t, 1, r.refused(t, frameTooLong))
}
