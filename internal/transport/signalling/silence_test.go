package signalling

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// hijackable is a response that hands over one end of a pipe.
type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (p hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return p.conn, bufio.NewReadWriter(bufio.NewReader(p.conn), bufio.NewWriter(p.conn)), nil
}

// piped connects a server's socket to a bare client in memory, where a fake clock
// can run. The channel gets the error that ends the server's reading.
func piped(t *testing.T) (*websocket.Conn, <-chan error) {
	t.Helper()
	near, far := net.Pipe()
	ended := make(chan error, 1)
	go func() {
		defer close(ended)
		request, err := http.ReadRequest(bufio.NewReader(far))
		assert.NoError(t, err)
		ws, err := new(websocket.Upgrader).Upgrade(hijackable{httptest.NewRecorder(), far}, request, nil)
		assert.NoError(t, err)
		socket := NewSocket(ws, PlayerSocket)
		defer socket.Close()
		_, err = socket.Read()
		ended <- err
	}()
	dialer := websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return near, nil }}
	client, response, err := dialer.Dial("ws://pipe/", nil)
	require.NoError(t, err)
	response.Body.Close()
	t.Cleanup(func() { client.Close() })
	return client, ended
}

func TestIdleSocketIsPingedWithinAProxysTimeoutAndStaysOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, ended := piped(t)
		const proxyTimeout = time.Minute
		start, pong := time.Now(), client.PingHandler()
		client.SetPingHandler(func(text string) error {
			if time.Since(start) < time.Hour {
				require.NoError(t, client.SetReadDeadline(time.Now().Add(proxyTimeout/2)))
			}
			return pong(text)
		})
		require.NoError(t, client.SetReadDeadline(start.Add(proxyTimeout/2)))
		_, _, err := client.ReadMessage()
		require.Error(t, err)
		assert.Greater(t, time.Since(start), time.Hour)
		assert.Empty(t, ended)
	})
}

func TestSocketThatAnswersNoPingIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		_, ended := piped(t)
		assert.True(t, os.IsTimeout(<-ended))
		assert.Equal(t, 35*time.Second, time.Since(start))
	})
}

func TestSocketThatTalksButNeverReadsIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		node, server := hostPair(t, new(counted).dial)
		start, toNode := time.Now(), readAll(node)
		node.Send(Message{Type: Report})
		for !node.finishing() {
			server.SendUp(Packet{Call: 1})
			<-toNode
			time.Sleep(time.Second)
		}
		assert.InDelta(t, silenceTimeout, time.Since(start), float64(pingEvery))
		server.Close()
		assert.Zero(t, <-toNode)
	})
}
