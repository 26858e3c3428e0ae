package broker

import (
	"encoding/binary"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/volley-game/volley/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// pair connects a server's socket to a bare client, which reads only when told to.
func pair(t *testing.T) (*Socket, *websocket.Conn) {
	t.Helper()
	sockets := make(chan *Socket)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			sockets <- NewSocket(ws, PlayerSocket)
		}
	}))
	t.Cleanup(server.Close)
	client, response, err := websocket.DefaultDialer.Dial(strings.Replace(server.URL, "http", "ws", 1), nil)
	require.NoError(t, err)
	response.Body.Close()
	socket := <-sockets
	t.Cleanup(func() {
		client.Close()
		socket.Close()
	})
	require.NoError(t, client.SetReadDeadline(time.Now().Add(time.Minute)))
	return socket, client
}

func numbered(channel wire.Channel, n int) Packet {
	data := make([]byte, wire.MaxFrame)
	binary.BigEndian.PutUint32(data, uint32(n))
	return Packet{Channel: channel, Data: data}
}

func readNumbered(client *websocket.Conn) (wire.Channel, int, error) {
	_, frame, err := client.ReadMessage()
	if err != nil {
		return 0, 0, err
	}
	return wire.Channel(frame[0]), int(binary.BigEndian.Uint32(frame[1:])), nil
}

func TestStalledReaderGetsEveryReliablePacketAndTheNewestSnapshot(t *testing.T) {
	socket, client := pair(t)
	const snapshots, reliables = 50_000, 100
	for n := range snapshots {
		if n%(snapshots/reliables) == 0 {
			socket.SendDown(numbered(wire.Reliable, n/(snapshots/reliables)))
		}
		socket.SendDown(numbered(wire.Unreliable, n))
	}
	gotReliable, gotSnapshots, newest := 0, 0, -1
	for newest < snapshots-1 || gotReliable < reliables {
		channel, n, err := readNumbered(client)
		require.NoError(t, err)
		if channel == wire.Reliable {
			require.Equal(t, gotReliable, n)
			gotReliable++
		} else {
			require.Greater(t, n, newest)
			newest, gotSnapshots = n, gotSnapshots+1
		}
	}
	assert.Positive(t, socket.Drops().Replaced)
	assert.EqualValues(t, snapshots-gotSnapshots, socket.Drops().Replaced)
}

func TestReliableOverflowEndsTheSocketWithoutLeavingAGap(t *testing.T) {
	socket, client := pair(t)
	sent := 0
	for ; !socket.finishing(); sent++ {
		require.Less(t, sent, 100_000, "the queue has no bound")
		socket.SendDown(numbered(wire.Reliable, sent))
	}
	socket.SendDown(numbered(wire.Reliable, sent))
	got := 0
	for _, n, err := readNumbered(client); err == nil; _, n, err = readNumbered(client) {
		require.Equal(t, got, n)
		got++
	}
	assert.Less(t, got, sent)
}

func TestFloodOfPingsOrPongsEndsTheSocket(t *testing.T) {
	for _, kind := range []int{websocket.PingMessage, websocket.PongMessage} {
		socket, client := pair(t)
		for range 20 * controlBurst {
			require.NoError(t, client.WriteMessage(kind, nil))
		}
		_, err := socket.Read()
		assert.Equal(t, Busy.Because("This connection sent too many pings."), err)
	}
}

func TestRefusalIsTheLastMessage(t *testing.T) {
	socket, client := pair(t)
	socket.Refuse(Full.Because("The room is full."))
	socket.Send(Message{Type: Seated})
	_, text, err := client.ReadMessage()
	require.NoError(t, err)
	assert.JSONEq(t, `{"type":"error","code":"full","message":"The room is full."}`, string(text))
	_, _, err = client.ReadMessage()
	assert.True(t, websocket.IsCloseError(err, websocket.CloseNormalClosure), "%v", err)
}

func TestSocketThatSaysNothingIsToldSo(t *testing.T) {
	socket, client := pair(t)
	heard := make(chan Message, 1)
	go func() {
		var m Message
		assert.NoError(t, client.ReadJSON(&m))
		client.Close()
		heard <- m
	}()
	_, err := socket.ReadMessage(0, Decode)
	require.Error(t, err)
	assert.Equal(t, Invalid.Because("The first message did not come in time.").Message(), <-heard)
}
