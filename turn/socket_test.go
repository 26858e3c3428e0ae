package turn

import (
	"net"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

// strictConn fails to read a datagram that does not fit, as a socket on Windows does.
type strictConn struct{ net.PacketConn }

func (c strictConn) ReadFrom(packet []byte) (int, net.Addr, error) {
	n, from, err := c.PacketConn.ReadFrom(packet)
	if n == len(packet) {
		return n, nil, &net.OpError{Op: "read", Err: os.NewSyscallError("wsarecvfrom", syscall.EMSGSIZE)}
	}
	return n, from, err
}

func TestRelayOutlastsADatagramThatItCannotRead(t *testing.T) {
	conn, host := testkit.UDP(t), testkit.UDP(t)
	r := startRelay(t, Config{Conn: strictConn{conn}})
	_, err := testkit.UDP(t).WriteTo(make([]byte, 4000), conn.LocalAddr())
	require.NoError(t, err)
	send(t, r.allocate(t, "udp", claimOn(addressOf(host))), host.LocalAddr(), "input")
	text, _ := receive(t, host)
	assert.Equal(t, "input", text)
}
