package cli

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestHostsNameIsPublicOnlyIfItWasGiven(t *testing.T) {
	sockets := make(chan *signalling.Socket, 8)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if ws, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			sockets <- signalling.NewSocket(ws, signalling.HostSocket)
		}
	}))
	t.Cleanup(server.Close)
	for flag, public := range map[string]bool{"--name=attic": true, "--allow-plain-http": false} {
		start(t, "host", "--host-token", "t", "--signal", server.URL, flag)
		hello := testkit.Watch(t, testkit.Await(t, sockets)).Expect(t, signalling.Hello)
		assert.NotEmpty(t, hello.Host.Name)
		assert.Equal(t, public, hello.Host.PublicName, flag)
	}
}
