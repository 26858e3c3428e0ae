package hostnode

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// script is a signalling server whose lines the test speaks, in any order that it likes.
type script struct {
	*httptest.Server
	calls chan *signalling.Socket
}

func newScript(t *testing.T) *script {
	t.Helper()
	s := &script{calls: make(chan *signalling.Socket)}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		socket := signalling.NewSocket(ws, signalling.HostSocket)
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
	metrics testkit.Metrics
}

func newScripted(t *testing.T, first string, others ...string) scripted {
	t.Helper()
	metrics := testkit.NewMetrics()
	node, err := New(Config{SignalURL: first, OtherSignalURLs: others, Token: hostToken, Conn: testkit.UDP(t), Metrics: metrics, Logger: testkit.Quiet()})
	require.NoError(t, err)
	node.games = game.Catalog{walk{}}
	return scripted{node, metrics}
}

// serverEnd is one connection of the node.
type serverEnd struct {
	*testkit.Socket
	hello signalling.Message
}

func (s *script) answer(t *testing.T, kept ...string) serverEnd {
	t.Helper()
	socket := testkit.Watch(t, testkit.Await(t, s.calls))
	c := serverEnd{socket, socket.Expect(t, signalling.Hello)}
	c.Send(signalling.Message{Type: signalling.Welcome, Rooms: kept})
	return c
}

// next skips the messages of other types.
func (c serverEnd) next(t *testing.T, want signalling.Type) signalling.Message {
	t.Helper()
	for {
		m := testkit.Await(t, c.Messages)
		require.NotZero(t, m, "the node hung up")
		if m.Type == want {
			return m
		}
	}
}

func (c serverEnd) final(t *testing.T) signalling.Message {
	t.Helper()
	for {
		if m := c.next(t, signalling.Checkpoint); m.Final {
			return m
		}
	}
}

func (c serverEnd) open(epoch signalling.Epoch, checkpoints ...[]byte) {
	m := signalling.Message{Type: signalling.Open, Room: "K7MPX", Epoch: epoch, Grant: "signed", Checkpoints: checkpoints}
	if checkpoints == nil {
		m.Settings = &signalling.Settings{}
	}
	c.Send(m)
}

func (c serverEnd) seat(t *testing.T, call signalling.Call) {
	t.Helper()
	join := testkit.Join()
	join.Room, join.Call = "K7MPX", call
	c.Send(join)
	c.next(t, signalling.Seated)
}

// expectMoved checks that a player is let go to follow the room.
func (c serverEnd) expectMoved(t *testing.T, call signalling.Call) {
	t.Helper()
	m := c.next(t, signalling.Error)
	require.Equal(t, []any{call, signalling.RoomMoved}, []any{m.Call, m.Code})
}

// checkpointWith is of a room that holds so many seats.
func checkpointWith(t *testing.T, seats byte) []byte {
	t.Helper()
	r, err := room.New(room.Config{Games: game.Catalog{walk{}}}, 0)
	require.NoError(t, err)
	for n := range seats {
		_, err := r.Admit(room.Applicant{Token: room.Token{n}, Name: "Ana"}, 0)
		require.NoError(t, err)
	}
	return r.Checkpoint(nil)
}
