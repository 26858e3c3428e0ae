package broker

import (
	"net"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/volley-game/volley/internal/wire"
)

func TestKernelHoldsAtMostOneUnsentSnapshotForAStalledReader(t *testing.T) {
	socket, _ := pair(t)
	raw, err := socket.ws.NetConn().(*net.TCPConn).SyscallConn()
	require.NoError(t, err)
	most, stalled := 0, 0
	// Bytes stay unsent once the reader's window is full.
	for n := 0; stalled < 2000; n++ {
		require.Less(t, n, 10_000_000, "the window never filled")
		socket.SendDown(numbered(wire.Unreliable, n))
		runtime.Gosched()
		require.NoError(t, raw.Control(func(fd uintptr) {
			unsent, err := unix.IoctlGetInt(int(fd), unix.SIOCOUTQNSD)
			require.NoError(t, err)
			if most = max(most, unsent); unsent > 0 {
				stalled++
			}
		}))
	}
	assert.Less(t, most, 2*wire.MaxFrame)
}
