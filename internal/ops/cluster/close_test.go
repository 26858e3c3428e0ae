package cluster

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
)

// A socket that is closed with something unread is reset, and NATS then drops what it has not read from it.
func TestLastMessageArrivesFromASessionThatClosesWhileItIsSentTo(t *testing.T) {
	bus := nats.Start(t, t.TempDir())
	dial := func() *Session {
		s, err := Dial(bus.URL)
		require.NoError(t, err)
		t.Cleanup(s.Close)
		return s
	}
	staying := dial()
	var heard atomic.Int64
	require.NoError(t, staying.Subscribe("goodbye", func([]byte) { heard.Add(1) }))
	require.NoError(t, staying.conn.Flush())
	for left := range int64(50) {
		leaving := dial()
		require.NoError(t, leaving.Subscribe("news", func([]byte) {}))
		require.NoError(t, leaving.conn.Flush())
		for range 200 {
			leaving.Publish("news", make([]byte, 1000))
		}
		leaving.Publish("goodbye", nil)
		leaving.Close()
		testkit.Until(t, "the goodbye is heard", func() bool { return heard.Load() > left })
	}
}
