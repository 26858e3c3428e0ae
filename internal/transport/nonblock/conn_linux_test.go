package nonblock

import (
	"bytes"
	"crypto/rand"
	"io"
	"net"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit/allocs"
)

func connected(t *testing.T) (near, far *conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	dialled, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { dialled.Close() })
	accepted, err := listener.Accept()
	require.NoError(t, err)
	t.Cleanup(func() { accepted.Close() })
	return wrapTCP(dialled).(*conn), wrapTCP(accepted).(*conn)
}

func TestWriteLargerThanTheKernelsBufferArrivesWholeAndThenTheEnd(t *testing.T) {
	near, far := connected(t)
	sent := make([]byte, 16<<20)
	rand.Read(sent)
	go func() {
		n, err := near.Write(sent)
		assert.NoError(t, err)
		assert.Len(t, sent, n)
		near.Close()
	}()
	got, err := io.ReadAll(far)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(sent, got))
}

func TestFailuresReadAsThoseOfPackageNet(t *testing.T) {
	near, far := connected(t)
	same := func(want error) {
		t.Helper()
		_, got := near.Read(make([]byte, 1))
		_, plain := near.TCPConn.Read(make([]byte, 1))
		require.ErrorIs(t, got, want)
		assert.Equal(t, plain, got)
	}
	require.NoError(t, near.SetReadDeadline(time.Unix(1, 0)))
	same(os.ErrDeadlineExceeded)

	require.NoError(t, near.SetReadDeadline(time.Time{}))
	require.NoError(t, far.SetLinger(0))
	far.Close()
	_, err := near.Read(make([]byte, 1))
	require.ErrorIs(t, err, syscall.ECONNRESET)
	_, err = near.Write([]byte{1})
	require.ErrorIs(t, err, syscall.EPIPE)

	near.Close()
	same(net.ErrClosed)
}

func TestWriteThatNobodyReadsEndsAtItsDeadline(t *testing.T) {
	near, _ := connected(t)
	require.NoError(t, near.SetWriteDeadline(time.Now().Add(50*time.Millisecond)))
	tooMuch := make([]byte, 64<<20)
	n, err := near.Write(tooMuch)
	assert.True(t, os.IsTimeout(err))
	assert.Less(t, n, len(tooMuch))
}

func TestMessageAllocatesNothing(t *testing.T) {
	near, far := connected(t)
	message := []byte{1}
	assert.Empty(t, allocs.Of(100, func() {
		_, _ = near.Write(message)
		_, _ = far.Read(message)
	}))
}
