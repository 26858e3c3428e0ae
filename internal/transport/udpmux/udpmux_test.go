package udpmux

import (
	"io"
	"net"
	"net/netip"
	"testing"

	"github.com/pion/stun/v4"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newMux() *Mux {
	return New(func(packet []byte, _ netip.AddrPort) (int, error) { return len(packet), nil })
}

// valve is a Tap that counts what it sees, and passes it on unless it is shut.
type valve struct {
	shut bool
	seen int
}

func (v *valve) Incoming([]byte) bool {
	v.seen++
	return !v.shut
}

func (v *valve) Outgoing(packet []byte) bool { return v.Incoming(packet) }

func open(m *Mux, ufrag string) *Conn {
	return m.Open(ufrag, &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}, &valve{})
}

func anasAddress() netip.AddrPort { return netip.MustParseAddrPort("203.0.113.5:4000") }

func check(username string) []byte {
	return stun.MustBuild(stun.TransactionID, stun.BindingRequest, stun.NewUsername(username)).Raw
}

func success() []byte { return stun.MustBuild(stun.TransactionID, stun.BindingSuccess).Raw }

func write(t *testing.T, c *Conn, packet []byte, to netip.AddrPort) {
	t.Helper()
	_, err := c.WriteTo(packet, net.UDPAddrFromAddrPort(to))
	require.NoError(t, err)
}

// waiting reads all that has been delivered.
func waiting(t *testing.T, c *Conn) (packets [][]byte) {
	t.Helper()
	for len(c.queue) > 0 {
		buffer := make([]byte, maxPacket)
		n, _, err := c.ReadFrom(buffer)
		require.NoError(t, err)
		packets = append(packets, buffer[:n])
	}
	return packets
}

func TestNamingAnotherPlayersAddressAsACandidateDivertsNothing(t *testing.T) {
	m := newMux()
	ana, ben := open(m, "ana"), open(m, "ben")
	write(t, ana, success(), anasAddress())
	write(t, ben, check("player:ben"), anasAddress())

	input, consent := []byte("an input"), check("ana:player")
	m.Deliver(input, anasAddress())
	m.Deliver(consent, anasAddress())
	assert.Empty(t, waiting(t, ben))
	require.NoError(t, ben.Close())
	m.Deliver(input, anasAddress())
	assert.Equal(t, [][]byte{input, consent, input}, waiting(t, ana))
}

func TestAddressMayServeANewConnectionBeforeTheOldHasClosed(t *testing.T) {
	m := newMux()
	before, after := open(m, "before"), open(m, "after")
	write(t, before, success(), anasAddress())
	first, hello := check("after:player"), []byte("hello")
	m.Deliver(first, anasAddress())
	write(t, after, success(), anasAddress())
	m.Deliver(hello, anasAddress())
	assert.Equal(t, [][]byte{first, hello}, waiting(t, after))
	assert.Equal(t, [][]byte{hello}, waiting(t, before))
}

func TestResponseReachesWhoeverAskedHoweverTheAddressIsSpelt(t *testing.T) {
	m := newMux()
	ana, response := open(m, "ana"), success()
	write(t, ana, check("player:ana"), anasAddress())
	m.Deliver(response, netip.MustParseAddrPort("[::ffff:203.0.113.5]:4000"))
	m.Deliver(response, netip.MustParseAddrPort("203.0.113.5:4001"))
	assert.Equal(t, [][]byte{response}, waiting(t, ana))
}

func TestCheckReachesTheConnOfItsIPVersion(t *testing.T) {
	m := newMux()
	four, six := open(m, "ana"), m.Open("ana", &net.UDPAddr{IP: net.IPv6loopback}, &valve{})
	m.Deliver(check("ana:player"), netip.MustParseAddrPort("[2001:db8::5]:4000"))
	assert.Empty(t, waiting(t, four))
	assert.Len(t, waiting(t, six), 1)
}

func TestQueueAndAddressesAreBoundedAndClosingFreesThem(t *testing.T) {
	m := newMux()
	ana := open(m, "ana")
	for port := range uint16(1000) {
		from := netip.AddrPortFrom(anasAddress().Addr(), port)
		m.Deliver(check("ana:player"), from)
		write(t, ana, success(), from)
	}
	assert.Len(t, m.routes, maxAddresses)
	assert.Len(t, waiting(t, ana), maxQueued)

	require.NoError(t, ana.Close())
	_, _, err := ana.ReadFrom(nil)
	require.ErrorIs(t, err, io.EOF)
	assert.Empty(t, m.routes)
	assert.Empty(t, m.byName)
}

func FuzzStrangerGetsThroughOnlyWithACheckThatNamesTheConn(f *testing.F) {
	f.Add(check("ana:player"))
	f.Add(check(""))
	f.Add(success())
	f.Fuzz(func(t *testing.T, packet []byte) {
		m := newMux()
		ana := open(m, "ana")
		m.Deliver(packet, anasAddress())
		if len(waiting(t, ana)) > 0 {
			assert.Contains(t, string(packet), "ana")
		}
	})
}

func TestTapStopsDataBothWaysAndSeesNoChecksOrStrangers(t *testing.T) {
	sent, tap, data := 0, &valve{shut: true}, []byte{23, 0xfe, 0xfd}
	m := New(func(packet []byte, _ netip.AddrPort) (int, error) {
		sent++
		return len(packet), nil
	})
	ana := m.Open("ana", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}, tap)
	m.Deliver(data, anasAddress())
	m.Deliver(check("ana:her"), anasAddress())
	write(t, ana, success(), anasAddress())
	assert.Zero(t, tap.seen)

	m.Deliver(data, anasAddress())
	write(t, ana, data, anasAddress())
	assert.Equal(t, 2, tap.seen)
	assert.Equal(t, 1, sent)
	assert.Len(t, waiting(t, ana), 1)
}
