package turn

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/netip"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	pion "github.com/pion/turn/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/credential"
	"github.com/volley-game/volley/internal/transport/pionlog"
)

const secret = "shared secret"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// relay is a running server whose clock the test can put forward.
type relay struct {
	*Server
	metrics testkit.Metrics
	roots   *x509.CertPool
	ahead   atomic.Int64
	stop    func()
}

func addressOf(conn net.PacketConn) netip.AddrPort { return conn.LocalAddr().(*net.UDPAddr).AddrPort() }

func transports() []string { return []string{"udp", "tcp", "tls"} }

// startRelay lets the relay reach loopback, unless the config says what it may reach.
func startRelay(t *testing.T, config Config, adjust ...func(*limits)) *relay {
	t.Helper()
	certificate, err := tls.LoadX509KeyPair(testkit.WriteCertificate(t, t.TempDir(), "127.0.0.1"))
	require.NoError(t, err)
	r := &relay{metrics: testkit.NewMetrics(), roots: x509.NewCertPool()}
	r.roots.AddCert(certificate.Leaf)
	config.Conn, config.Listener = cmp.Or(config.Conn, testkit.UDP(t)), cmp.Or(config.Listener, testkit.TCP(t))
	config.TLSListener = tls.NewListener(testkit.TCP(t), &tls.Config{Certificates: []tls.Certificate{certificate}})
	config.Secret, config.Metrics, config.Logger = secret, r.metrics, testkit.Quiet()
	if config.Shortcuts == nil && config.AllowedHosts == nil {
		config.AllowedHosts = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("::1/128")}
	}
	r.Server, err = New(config)
	require.NoError(t, err)
	r.now = func() time.Time { return time.Now().Add(time.Duration(r.ahead.Load())) }
	for _, change := range adjust {
		change(&r.limits)
	}
	r.stop = testkit.Run(t, r.Run)
	return r
}

func claimOn(host netip.AddrPort) credential.Claim {
	return credential.Claim{Expires: time.Now().Add(time.Hour), Room: "K7MPX", Player: "ana", Host: host}
}

func (r *relay) dial(t *testing.T, network, username, password string) *pion.Client {
	t.Helper()
	config := &pion.ClientConfig{
		TURNServerAddr: r.config.Conn.LocalAddr().String(), Conn: testkit.UDP(t),
		Username: username, Password: password, RTO: time.Second, LoggerFactory: pionlog.Factory(r.config.Logger),
	}
	switch network {
	case "tcp":
		config.Conn = pion.NewSTUNConn(testkit.Connect(t, r.config.Listener.Addr().String()))
	case "tls":
		stream := testkit.Connect(t, r.config.TLSListener.Addr().String())
		config.Conn = pion.NewSTUNConn(tls.Client(stream, &tls.Config{RootCAs: r.roots, ServerName: "127.0.0.1"}))
	}
	client, err := pion.NewClient(config)
	require.NoError(t, err)
	require.NoError(t, client.Listen())
	t.Cleanup(client.Close)
	return client
}

func (r *relay) signedIn(t *testing.T, network string, claim credential.Claim) *pion.Client {
	t.Helper()
	return r.dial(t, network, claim.Username(), credential.Password(secret, claim.Username()))
}

func (r *relay) allocate(t *testing.T, network string, claim credential.Claim) net.PacketConn {
	t.Helper()
	conn, err := r.signedIn(t, network, claim).Allocate()
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func (r *relay) allocations(t *testing.T) int {
	t.Helper()
	return r.metrics.Read(t, "relay_allocations", "")
}

func send(t *testing.T, from net.PacketConn, to net.Addr, text string) {
	t.Helper()
	_, err := from.WriteTo([]byte(text), to)
	require.NoError(t, err)
}

func receive(t *testing.T, conn net.PacketConn) (string, net.Addr) {
	t.Helper()
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(testkit.Patience)))
	buffer := make([]byte, 1500)
	n, from, err := conn.ReadFrom(buffer)
	require.NoError(t, err)
	return string(buffer[:n]), from
}

func TestAllocationTalksToItsHostAndToNoOtherPortOfThatMachine(t *testing.T) {
	for _, network := range transports() {
		t.Run(network, func(t *testing.T) {
			host, neighbour := testkit.UDP(t), testkit.UDP(t)
			player := startRelay(t, Config{}).allocate(t, network, claimOn(addressOf(host)))

			// Packets keep their order here, so a later one shows that an earlier was dropped.
			send(t, player, neighbour.LocalAddr(), "to the neighbour")
			send(t, player, host.LocalAddr(), "to the host")
			text, relayed := receive(t, host)
			assert.Equal(t, "to the host", text)
			send(t, host, neighbour.LocalAddr(), "nothing came before this")
			text, _ = receive(t, neighbour)
			assert.Equal(t, "nothing came before this", text)

			send(t, neighbour, relayed, "from the neighbour")
			send(t, host, relayed, "from the host")
			text, from := receive(t, player)
			assert.Equal(t, "from the host", text)
			assert.Equal(t, host.LocalAddr().String(), from.String())
		})
	}
}

func TestShortcutReachesAHostUnderTheAddressThatItAdvertises(t *testing.T) {
	host, advertised := testkit.UDP(t), testkit.UDP(t)
	r := startRelay(t, Config{Shortcuts: map[netip.AddrPort]netip.AddrPort{addressOf(advertised): addressOf(host)}})
	player := r.allocate(t, "udp", claimOn(addressOf(advertised)))
	send(t, player, advertised.LocalAddr(), "up")
	text, relayed := receive(t, host)
	assert.Equal(t, "up", text)
	send(t, host, relayed, "down")
	text, from := receive(t, player)
	assert.Equal(t, "down", text)
	assert.Equal(t, advertised.LocalAddr().String(), from.String())
}

func TestHostAtAPrivateAddressThatIsNotListedIsNotReached(t *testing.T) {
	r, host := startRelay(t, Config{AllowedHosts: []netip.Prefix{}}), testkit.UDP(t)
	player := r.allocate(t, "udp", claimOn(addressOf(host)))
	send(t, player, host.LocalAddr(), "to the host")
	send(t, host, player.LocalAddr(), "from the host")
	r.metrics.Until(t, "relay_drops_total", "not_host", 2)
	assert.Zero(t, r.metrics.Read(t, "relay_bytes_total", ""))
	assert.Equal(t, 1, r.refused(t, forbiddenHost))
}

func TestPlayerAndHostMayUseDifferentVersionsOfIP(t *testing.T) {
	udp6 := func() net.PacketConn {
		conn, err := net.ListenPacket("udp", "[::1]:0")
		require.NoError(t, err)
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	tcp6, err := net.Listen("tcp", "[::1]:0")
	require.NoError(t, err)
	for host, config := range map[net.PacketConn]Config{testkit.UDP(t): {Listener: tcp6}, udp6(): {Conn: udp6()}} {
		r := startRelay(t, config)
		player := r.byHand(t, claimOn(addressOf(host)), pion.NewSTUNConn(testkit.Connect(t, r.config.Listener.Addr().String())))
		player.allocate(t)
		require.True(t, granted(player.ask(t, stun.MethodCreatePermission, peer(addressOf(host)))))
		up := stun.MustBuild(stun.TransactionID, stun.NewType(stun.MethodSend, stun.ClassIndication),
			peer(addressOf(host)), stun.RawAttribute{Type: stun.AttrData, Value: []byte("up")})
		send(t, player.conn, player.relay, string(up.Raw))
		text, relayed := receive(t, host)
		assert.Equal(t, "up", text)
		send(t, host, relayed, "down")
		text, _ = receive(t, player.conn)
		assert.Contains(t, text, "down")
	}
}

func TestOnlyAGenuineFreshCredentialAllocates(t *testing.T) {
	r := startRelay(t, Config{})
	genuine, expired := claimOn(addressOf(testkit.UDP(t))), claimOn(addressOf(testkit.UDP(t)))
	expired.Expires = time.Now().Add(-time.Minute)
	for name, pair := range map[string][2]string{
		"another secret": {genuine.Username(), credential.Password("guess", genuine.Username())},
		"another host":   {claimOn(addressOf(testkit.UDP(t))).Username(), credential.Password(secret, genuine.Username())},
		"no room":        {"9999999999:ana", credential.Password(secret, "9999999999:ana")},
		"expired":        {expired.Username(), credential.Password(secret, expired.Username())},
	} {
		_, err := r.dial(t, "udp", pair[0], pair[1]).Allocate()
		require.ErrorContains(t, err, "401", name)
	}
	assert.Zero(t, r.allocations(t))
}

func TestAllocationOutlastsItsCredential(t *testing.T) {
	r, host := startRelay(t, Config{}), testkit.UDP(t)
	claim := claimOn(addressOf(host))
	player := r.allocate(t, "udp", claim)
	r.ahead.Store(int64(2 * time.Hour))

	// The first packet asks for a permission, which is signed with the old credential.
	send(t, player, host.LocalAddr(), "still here")
	text, _ := receive(t, host)
	assert.Equal(t, "still here", text)
	_, err := r.signedIn(t, "udp", claim).Allocate()
	assert.ErrorContains(t, err, "401")
}

func TestTCPAllocationIsRefused(t *testing.T) {
	_, err := startRelay(t, Config{}).signedIn(t, "tcp", claimOn(addressOf(testkit.UDP(t)))).AllocateTCP()
	assert.ErrorContains(t, err, "508")
}

func TestEachPlayerHasAQuotaThatClosingGivesBack(t *testing.T) {
	r := startRelay(t, Config{})
	ana := claimOn(addressOf(testkit.UDP(t)))
	var last net.PacketConn
	for range r.limits.playerAllocations {
		// A fresh credential is no fresh quota.
		ana.Expires = ana.Expires.Add(time.Second)
		last = r.allocate(t, "udp", ana)
	}
	_, err := r.signedIn(t, "tcp", ana).Allocate()
	require.ErrorContains(t, err, "486")

	require.NoError(t, last.Close())
	r.metrics.Until(t, "relay_allocations", "", r.limits.playerAllocations-1)
	r.allocate(t, "tcp", ana)
	ben := ana
	ben.Player = "ben"
	r.allocate(t, "udp", ben)
}

func TestAllocationsStayInTheirRangeOfPorts(t *testing.T) {
	taken := addressOf(testkit.UDP(t))
	_, err := startRelay(t, Config{MinPort: taken.Port(), MaxPort: taken.Port()}).signedIn(t, "udp", claimOn(taken)).Allocate()
	require.ErrorContains(t, err, "508")

	conn := startRelay(t, Config{MinPort: 20100, MaxPort: 20199}).allocate(t, "udp", claimOn(taken))
	assert.EqualValues(t, 201, addressOf(conn).Port()/100)
}

func TestStoppingClosesAllocationsAndConnections(t *testing.T) {
	r := startRelay(t, Config{})
	silent, err := net.Dial("tcp", r.config.Listener.Addr().String())
	require.NoError(t, err)
	defer silent.Close()
	r.allocate(t, "tcp", claimOn(addressOf(testkit.UDP(t))))
	r.stop()

	r.metrics.Until(t, "relay_allocations", "", 0)
	require.NoError(t, silent.SetReadDeadline(time.Now().Add(r.limits.allocateTimeout/2)))
	_, err = silent.Read(make([]byte, 1))
	assert.ErrorIs(t, err, io.EOF)
}

func TestIncompleteConfigIsRefused(t *testing.T) {
	conn := testkit.UDP(t)
	for want, config := range map[string]Config{
		"Conn":    {Secret: secret},
		"Secret":  {Conn: conn},
		"Address": {Conn: conn, Secret: secret, Address: netip.IPv4Unspecified()},
		"9-8":     {Conn: conn, Secret: secret, MinPort: 9, MaxPort: 8},
		"0-8":     {Conn: conn, Secret: secret, MaxPort: 8},
	} {
		_, err := New(config)
		assert.ErrorContains(t, err, want)
	}
}
