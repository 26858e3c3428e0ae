package turn

import (
	"net"
	"net/netip"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// allocatedStream is in memory, where a fake clock can run.
func allocatedStream(t *testing.T) (_ *stream, player net.Conn) {
	t.Helper()
	s := &Server{limits: defaultLimits(0), metrics: newMetrics(), connections: quota.NewSemaphore[ipclass.Client](defaultLimits(0).connections)}
	s.routes.Store(newRoutes(&s.config))
	e := newTransportServer(newAllocator(s), "tcp")
	e.open[netip.AddrPort{}] = &allocation{}
	near, far := net.Pipe()
	conn := newListener(nil, e).admit(near)
	t.Cleanup(func() { conn.Close() })
	return conn, far
}

func TestSilentPlayerKeepsItsConnectionUntilARefreshIsOverdue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, _ := allocatedStream(t)
		start := time.Now()
		_, err := conn.Read(make([]byte, 1600))
		require.ErrorIs(t, err, os.ErrDeadlineExceeded)
		assert.Equal(t, 11*time.Minute, time.Since(start))
	})
}

func TestPlayerWhoDoesNotReadLosesItsConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, player := allocatedStream(t)
		_, err := conn.Write([]byte("snapshot"))
		require.ErrorIs(t, err, os.ErrDeadlineExceeded)
		_, err = player.Write([]byte("input"))
		assert.Error(t, err)
	})
}

func TestStreamIsReadAWholeFrameAtATimeHoweverItIsCut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, player := allocatedStream(t)
		frames := []string{"\x40\x00\x00\x05hello\x00\x00\x00", "\x00\x01\x00\x04" + "sixteen of head." + "body"}
		go func() {
			for _, b := range []byte(frames[0] + frames[1]) {
				_, err := player.Write([]byte{b})
				assert.NoError(t, err)
			}
		}()
		buffer := make([]byte, 1600)
		for _, want := range frames {
			n, err := conn.Read(buffer)
			require.NoError(t, err)
			assert.Equal(t, want, string(buffer[:n]))
		}
	})
}
