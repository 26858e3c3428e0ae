package headless_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestJoinSaysWhoThePlayerIsAndShowsTheNewestTicket(t *testing.T) {
	sockets := make(chan *signalling.Socket, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			sockets <- signalling.NewSocket(ws, signalling.PlayerSocket)
		}
	}))
	t.Cleanup(server.Close)
	testkit.Run(t, func(ctx context.Context) error {
		// No snapshot ever comes, so this lasts as long as the test.
		_, _ = headless.Join(ctx, headless.Config{
			Server: testkit.SiteAt(server.Listener.Addr().String()).URL, Room: "K7MPX", Transport: headless.WebSocket,
			Browser: "hers", OwnerKey: "key", Knock: true,
		})
		return nil
	})

	first := testkit.Watch(t, testkit.Await(t, sockets))
	join := first.Expect(t, signalling.Join)
	assert.Equal(t, []any{"hers", "key", true}, []any{join.Browser, join.OwnerKey, join.Knock})
	first.Send(signalling.Message{Type: signalling.Seated, Session: 1, Ticket: "old", TunnelOnly: true})
	first.Send(signalling.Message{Type: signalling.Renewed, Ticket: "new"})
	first.Send(signalling.NoHost.Because("Join again.").Message())
	assert.Equal(t, "new", testkit.Watch(t, testkit.Await(t, sockets)).Expect(t, signalling.Join).Ticket)
}
