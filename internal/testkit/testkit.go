// Package testkit is what the tests of the servers share: sockets on 127.0.0.1,
// servers that stop with their test, and waiting. Only tests may import it.
package testkit

import (
	"context"
	"io"
	"log/slog"
	"net"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Patience is how long a test waits for what is due at once, on a busy machine.
const Patience = time.Minute

// AnyPort is an address to listen on.
const AnyPort = "127.0.0.1:0"

// Quiet is a logger that writes nothing.
func Quiet() *slog.Logger { return slog.New(slog.DiscardHandler) }

// TCP listens until the test ends.
func TCP(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", AnyPort)
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// UDP listens until the test ends.
func UDP(t *testing.T) net.PacketConn {
	t.Helper()
	conn, err := net.ListenPacket("udp", AnyPort)
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

// Run runs a server until stop is called or the test ends, and expects no error.
func Run(t *testing.T, run func(context.Context) error) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- run(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, Await(t, result))
	})
	t.Cleanup(stop)
	return stop
}

// Await returns the next value of a channel.
func Await[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(Patience):
		require.FailNow(t, "nothing came")
	}
	return value
}

// Until waits for a condition, which it checks on the test's own goroutine.
func Until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for !holds() {
		time.Sleep(5 * time.Millisecond)
		require.True(t, time.Now().Before(deadline), "gave up waiting until "+what)
	}
}

// Connect opens a bare TCP connection until the test ends.
func Connect(t *testing.T, address string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

// ReadToEnd returns all that comes before the other end closes or resets.
func ReadToEnd(t *testing.T, conn net.Conn) string {
	t.Helper()
	require.NoError(t, conn.SetReadDeadline(time.Now().Add(Patience)))
	text, err := io.ReadAll(conn)
	require.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the connection stays open")
	return string(text)
}
