package hostnode

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/room"
)

// script is a signalling server whose lines the test speaks, in any order that it likes.
type script struct {
	*httptest.Server
	calls chan *broker.Socket
}

func newScript(t *testing.T) *script {
	t.Helper()
	s := &script{calls: make(chan *broker.Socket)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		socket := broker.NewSocket(ws, broker.HostSocket)
		select {
		case s.calls <- socket:
		case <-t.Context().Done():
			socket.Close()
		}
	}))
	t.Cleanup(s.Close)
	return s
}

// scripted is a node that plays walk for such servers.
type scripted struct {
	*Node
	metrics loopback.Metrics
}

func newScripted(t *testing.T, first string, others ...string) scripted {
	t.Helper()
	metrics := loopback.NewMetrics()
	node, err := New(Config{SignalURL: first, OtherSignalURLs: others, Token: hostToken, Conn: loopback.UDP(t), Metrics: metrics, Logger: loopback.Quiet()})
	require.NoError(t, err)
	node.games = game.Catalog{walk{}}
	return scripted{node, metrics}
}

// serverEnd is one connection of the node.
type serverEnd struct {
	*loopback.Socket
	hello broker.Message
}

func (s *script) answer(t *testing.T, kept ...string) serverEnd {
	t.Helper()
	socket := loopback.Watch(t, loopback.Await(t, s.calls))
	c := serverEnd{socket, socket.Expect(t, broker.Hello)}
	c.Send(broker.Message{Type: broker.Welcome, Rooms: kept})
	return c
}

// next skips the messages of other types.
func (c serverEnd) next(t *testing.T, want broker.Type) broker.Message {
	t.Helper()
	for {
		m := loopback.Await(t, c.Messages)
		require.NotZero(t, m, "the node hung up")
		if m.Type == want {
			return m
		}
	}
}

func (c serverEnd) final(t *testing.T) broker.Message {
	t.Helper()
	for {
		if m := c.next(t, broker.Checkpoint); m.Final {
			return m
		}
	}
}

func (c serverEnd) open(epoch broker.Epoch, checkpoints ...[]byte) {
	m := broker.Message{Type: broker.Open, Room: "K7MPX", Epoch: epoch, Grant: "signed", Checkpoints: checkpoints}
	if checkpoints == nil {
		m.Settings = &broker.Settings{}
	}
	c.Send(m)
}

func (c serverEnd) seat(t *testing.T, call broker.Call) {
	t.Helper()
	join := loopback.Join()
	join.Room, join.Call = "K7MPX", call
	c.Send(join)
	c.next(t, broker.Seated)
}

// expectMoved checks that a player is let go to follow the room.
func (c serverEnd) expectMoved(t *testing.T, call broker.Call) {
	t.Helper()
	m := c.next(t, broker.Error)
	require.Equal(t, []any{call, broker.RoomMoved}, []any{m.Call, m.Code})
}

// checkpointWith is of a room that holds so many seats.
func checkpointWith(t *testing.T, seats byte) []byte {
	t.Helper()
	r, err := room.New(room.Config{Games: game.Catalog{walk{}}}, 0)
	require.NoError(t, err)
	for n := range seats {
		_, err := r.Admit(room.Token{n}, "Ana", 0)
		require.NoError(t, err)
	}
	return r.Checkpoint(nil)
}
