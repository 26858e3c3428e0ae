package stack

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// Every secret, right or wrong, holds the word hush.
func TestThreeCommandsApartPlayLikeOneAndLogNoSecret(t *testing.T) {
	const debug, token, secret = "--log-level=debug", "--host-token=hush-token", "--turn-secret=hush-relay"
	relay := launch(t, "turn", debug, secret, "--turn-listen", testkit.AnyPort, "--allow-private", "127.0.0.1")
	s := launchServer(t, "signal", debug, token, secret, "--create-password=hush-create", "--turn-url", relay.await(t, `--turn-url '(.*)'`))
	host := launch(t, "host", debug, token, "--signal", s.URL.String(), "--udp-listen", testkit.AnyPort, "--name", "attic")
	host.await(t, `(ready for rooms)`)

	code := s.Create(t, `{"createPassword":"hush-create","password":"hush-room",`+calm[1:])
	assert.Equal(t, "attic", s.Room(t, code)["host"])
	credentials := make(chan string, 1)
	ana := s.join(t, headless.Config{Room: code, Password: "hush-room", Transport: headless.RelayTCP, Overhear: func(m signalling.Message) {
		if m.Type == signalling.Seated {
			credentials <- m.ICEServers[0].Credential
		}
	}})
	testkit.PlaysOn(t, ana)

	s.Call(t, http.MethodPost, "/api/rooms", `{"createPassword":"hush-wrong"}`)
	s.Call(t, http.MethodPost, "/api/rooms", `{"createPassword":"hush-create","password":hush}`)
	s.Call(t, http.MethodGet, signalling.HostPath+"?token=hush-token", "", "Authorization", "Bearer hush-wrong")
	for _, config := range []headless.Config{{Room: code, Password: "hush-wrong"}, {Room: code, Password: "hush-room", Token: "hush"}} {
		_, err := s.try(t, config)
		require.Error(t, err)
	}
	ana.Leave()

	var logs string
	for _, c := range []*command{host, s.command, relay} {
		c.stop()
		logs += c.String()
	}
	require.Contains(t, logs, "level=DEBUG")
	for _, secret := range []string{"hush", ana.Token(), testkit.Await(t, credentials)} {
		assert.NotContains(t, logs, secret)
	}
}
