package rtc_test

import (
	"encoding/binary"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/rtc"
)

func TestBatchedSocketKeepsOrderSizesAndSendersAndEndsOnClose(t *testing.T) {
	listen := func() net.PacketConn {
		conn, err := net.ListenPacket("udp", "127.0.0.1:0")
		require.NoError(t, err)
		t.Cleanup(func() { conn.Close() })
		return conn
	}
	socket, senders := rtc.Batched(listen()), []net.PacketConn{listen(), listen()}

	// Bursts stay within a default socket buffer, so loopback loses none.
	const burst = 50
	buffer := make([]byte, 1500)
	for first := uint32(0); first < 4*burst; first += burst {
		for n := first; n < first+burst; n++ {
			_, err := senders[n%2].WriteTo(binary.BigEndian.AppendUint32(make([]byte, n), n), socket.LocalAddr())
			require.NoError(t, err)
		}
		for n := first; n < first+burst; n++ {
			size, from, err := socket.ReadFrom(buffer)
			require.NoError(t, err)
			require.EqualValues(t, n+4, size)
			assert.Equal(t, n, binary.BigEndian.Uint32(buffer[n:]))
			assert.Equal(t, senders[n%2].LocalAddr().String(), from.String())
		}
	}

	require.NoError(t, socket.Close())
	_, _, err := socket.ReadFrom(buffer)
	assert.ErrorIs(t, err, net.ErrClosed)
}
