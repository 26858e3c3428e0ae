package signalling

import (
	"context"
	"encoding/binary"
	"net"
	"net/http"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// hostPair connects a node's socket to a server's, over what connect makes of a pipe.
func hostPair(t *testing.T, connect func(*PipeListener) DialFunc) (node, server *Socket) {
	t.Helper()
	listener, accepted := NewPipeListener(), make(chan *Socket, 1)
	web := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "Bearer token", r.Header.Get("Authorization"))
		socket, err := Accept(new(websocket.Upgrader), w, r, HostSocket)
		assert.NoError(t, err)
		accepted <- socket
	})}
	go web.Serve(listener) //nolint:errcheck // It ends when it is closed.
	t.Cleanup(func() { web.Close() })
	node, err := DialHostBy(t.Context(), &url.URL{Scheme: "http", Host: "pipe"}, "token", connect(listener))
	require.NoError(t, err)
	return node, <-accepted
}

func direct(l *PipeListener) DialFunc { return l.Dial }

// readAll passes on each frame until the socket ends, and is not finished with one until it has been taken.
func readAll(s *Socket) <-chan Frame {
	frames := make(chan Frame)
	go func() {
		defer close(frames)
		defer s.Close()
		for frame, err := s.Read(); err == nil; frame, err = s.Read() {
			frame.Text, frame.Packet.Data = append([]byte(nil), frame.Text...), append([]byte(nil), frame.Packet.Data...)
			frames <- frame
		}
	}()
	return frames
}

func TestPacketTakesTheShortcutButNeverOvertakesAMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		node, server := hostPair(t, direct)
		var short []Call
		const declined = 9
		server.Shortcut(func(p Packet) bool {
			if p.Call != declined {
				short = append(short, p.Call)
			}
			return p.Call != declined
		})
		toNode, toServer := readAll(node), readAll(server)

		node.SendDown(Packet{Call: 1})
		assert.Equal(t, []Call{1}, short)

		node.Send(Message{Type: Seated})
		node.SendDown(Packet{Call: 2})
		synctest.Wait()
		// The reader has the message, and has not finished with it.
		node.SendDown(Packet{Call: 3})
		assert.True(t, (<-toServer).IsText)
		assert.EqualValues(t, 2, (<-toServer).Packet.Call)
		assert.EqualValues(t, 3, (<-toServer).Packet.Call)

		synctest.Wait()
		node.SendDown(Packet{Call: declined})
		assert.EqualValues(t, declined, (<-toServer).Packet.Call)

		synctest.Wait()
		node.SendDown(Packet{Call: 4})
		server.Finish()
		node.SendDown(Packet{Call: 5})
		assert.Equal(t, []Call{1, 4}, short, "a socket that is finishing takes nothing more")
		assert.Zero(t, <-toServer)
		assert.Zero(t, <-toNode)
	})
}

func TestIdlePipeStaysOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		node, server := hostPair(t, direct)
		toNode, toServer := readAll(node), readAll(server)
		time.Sleep(time.Hour)
		server.SendUp(Packet{Call: 7})
		assert.EqualValues(t, 7, (<-toNode).Packet.Call)
		node.Finish()
		assert.Zero(t, <-toServer)
		assert.Zero(t, <-toNode)
	})
}

func TestClosedPipeListenerCannotBeDialled(t *testing.T) {
	listener := NewPipeListener()
	require.NoError(t, listener.Close())
	_, err := listener.Dial(t.Context(), "", "")
	assert.ErrorIs(t, err, net.ErrClosed)
}

// counted hides what kind of connection it is, and counts its writes.
type counted struct {
	net.Conn
	writes int
}

func (c *counted) dial(l *PipeListener) DialFunc {
	return func(ctx context.Context, network, address string) (_ net.Conn, err error) {
		c.Conn, err = l.Dial(ctx, network, address)
		return c, err
	}
}

func (c *counted) Write(p []byte) (int, error) {
	c.writes++
	return c.Conn.Write(p)
}

func TestPacketsThatWaitTogetherAreWrittenTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn := new(counted)
		node, server := hostPair(t, conn.dial)
		// The writer is held up by the first packet until the server reads.
		const packets = 100
		node.SendDown(numbered(wire.Reliable, 0))
		synctest.Wait()
		before := conn.writes
		for n := 1; n <= packets; n++ {
			node.SendDown(numbered(wire.Reliable, n))
		}
		toNode, toServer := readAll(node), readAll(server)
		for n := range packets + 1 {
			require.EqualValues(t, n, binary.BigEndian.Uint32((<-toServer).Packet.Data))
		}
		synctest.Wait()
		assert.LessOrEqual(t, conn.writes-before, packets*wire.MaxFrame/maxGathered+2)
		node.Finish()
		assert.Zero(t, <-toServer)
		assert.Zero(t, <-toNode)
	})
}
