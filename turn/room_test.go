package turn

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/pion/stun/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/credential"
)

// member allocates with a credential that names no host, and lets the relay's
// address in, as ICE does with its first check.
func (r *relay) member(t *testing.T, network, room, player string) net.PacketConn {
	t.Helper()
	claim := claimOn(netip.AddrPort{})
	claim.Room, claim.Player = room, player
	client := r.signedIn(t, network, claim)
	conn, err := client.Allocate()
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, client.CreatePermission(conn.LocalAddr()))
	return conn
}

func TestAllocationsOfARoomReachEachOtherWithNoHairpinRoute(t *testing.T) {
	for _, network := range transports() {
		t.Run(network, func(t *testing.T) {
			// Nothing listens at the advertised address.
			r := startRelay(t, Config{Address: netip.MustParseAddr("127.0.0.2"), AllowedHosts: []netip.Prefix{}})
			host, player := r.member(t, network, "K7MPX", credential.HostPlayer), r.member(t, "udp", "K7MPX", "ana")
			send(t, player, host.LocalAddr(), "up")
			text, from := receive(t, host)
			assert.Equal(t, []string{"up", player.LocalAddr().String()}, []string{text, from.String()})
			send(t, host, from, "down")
			text, from = receive(t, player)
			assert.Equal(t, []string{"down", host.LocalAddr().String()}, []string{text, from.String()})
		})
	}
}

func TestAllocationReachesNoOtherRoomAndNoOtherPortOfTheRelaysMachine(t *testing.T) {
	r, neighbour := startRelay(t, Config{}), testkit.UDP(t)
	player, stranger := r.member(t, "udp", "K7MPX", "ana"), r.member(t, "udp", "W2WWW", credential.HostPlayer)
	send(t, player, stranger.LocalAddr(), "to another room")
	send(t, player, neighbour.LocalAddr(), "to another program")
	send(t, player, player.LocalAddr(), "to itself")
	send(t, neighbour, player.LocalAddr(), "from another program")
	r.metrics.Until(t, "relay_drops_total", "not_host", 4)
	assert.Zero(t, r.metrics.Read(t, "relay_bytes_total", ""))
}

func TestHostsAllocationSpendsItsPlayersBandwidthAndNotItsOwn(t *testing.T) {
	packet := strings.Repeat("x", 1000)
	r := startRelay(t, Config{}, func(l *limits) { l.playerBytes = quota.Rate{Burst: 3 * (len(packet) + packetCost)} })
	host := r.member(t, "tcp", "K7MPX", credential.HostPlayer)
	for _, name := range []string{"ana", "ben"} {
		player := r.member(t, "udp", "K7MPX", name)
		for range 4 {
			send(t, host, player.LocalAddr(), packet)
			send(t, player, host.LocalAddr(), packet)
		}
	}
	r.metrics.Until(t, "relay_drops_total", "bandwidth", 4)
	r.metrics.Until(t, "relay_bytes_total", "to_player", 6*len(packet))
	r.metrics.Until(t, "relay_bytes_total", "to_host", 6*len(packet))
}

func TestHostHasAQuotaOfItsOwn(t *testing.T) {
	r := startRelay(t, Config{}, func(l *limits) { l.playerAllocations, l.hostAllocations = 1, 3 })
	claim := claimOn(netip.AddrPort{})
	claim.Player = credential.HostPlayer
	for range 3 {
		r.allocate(t, "udp", claim)
	}
	_, err := r.signedIn(t, "udp", claim).Allocate()
	assert.ErrorContains(t, err, "486")
}

func TestRelayTellsAnyoneTheAddressThatItSeesThemAt(t *testing.T) {
	r, conn := startRelay(t, Config{}), testkit.UDP(t)
	var seen stun.XORMappedAddress
	require.NoError(t, seen.GetFrom((&byHand{conn: conn, relay: r.config.Conn.LocalAddr()}).ask(t, stun.MethodBinding)))
	assert.Equal(t, conn.LocalAddr().String(), seen.String())
}
