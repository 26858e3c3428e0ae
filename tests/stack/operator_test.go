package stack

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/ops/admin"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// tryRooms runs `volley rooms` as on the server's machine, and returns what it prints.
func (s server) tryRooms(t *testing.T, args ...string) (printed string, ok bool) {
	t.Helper()
	var out strings.Builder
	flags := []string{"rooms", "--listen", s.URL.Host, "--state-dir", s.await(t, `rooms token --state-dir (.*)\n`)}
	code := volley.Run(t.Context(), append(flags, args...), &out, &out)
	return out.String(), code == 0
}

func (s server) rooms(t *testing.T, args ...string) string {
	t.Helper()
	printed, ok := s.tryRooms(t, args...)
	require.True(t, ok, printed)
	return printed
}

func (s server) untilListed(t *testing.T, pattern string) {
	t.Helper()
	testkit.Until(t, pattern+" is listed", func() bool { return regexp.MustCompile(pattern).MatchString(s.rooms(t)) })
}

func TestOperatorSeesRemovesBansAndCloses(t *testing.T) {
	s := serve(t, "--name", "attic", "--log-level", "debug")
	code := s.Create(t, calm)
	notices := make(chan *signalling.Restart, 4)
	ana := s.join(t, headless.Config{Room: code, Name: "Ana", Transport: headless.Direct})
	ben := s.join(t, headless.Config{Room: code, Name: "Ben", Transport: headless.RelayUDP})
	cai := s.join(t, headless.Config{Room: code, Name: "Cai", Transport: headless.WebSocket, Overhear: func(m signalling.Message) {
		if m.Type == signalling.Notice {
			notices <- m.Restart
		}
	}})
	const figures = ` +\d+ ms +\d+% +`
	s.untilListed(t, `(?s)Room `+code+`  paintball/\w+  3/\d+  on attic.*127.0.0.1 +direct`+figures+`Ana.*relay`+figures+`Ben.*websocket`+figures+`Cai.*attic +ready +1/500`)

	s.rooms(t, "announce", "--in", "10m", "Back", "soon")
	assert.Equal(t, "Back soon", testkit.Await(t, notices).Text)
	s.rooms(t, "announce", "--cancel")
	assert.Nil(t, testkit.Await(t, notices))

	s.rooms(t, "remove", strings.ToLower(code), "ana")
	testkit.Await(t, ana.Done())
	s.UntilPresent(t, code, 2)
	_, err := s.try(t, headless.Config{Room: code, Token: ana.Token()})
	require.ErrorContains(t, err, "You have been removed")
	testkit.PlaysOn(t, ben)

	s.rooms(t, "ban", "127.0.0.1", "--for", "30m")
	testkit.Await(t, ben.Done())
	testkit.Await(t, cai.Done())
	s.UntilPresent(t, code, 0)
	_, err = s.try(t, headless.Config{Room: code})
	require.ErrorContains(t, err, "banned from this server")
	s.untilListed(t, `BANNED +UNTIL\n127.0.0.1`)
	s.rooms(t, "unban", "127.0.0.1")
	ben = s.join(t, headless.Config{Room: code, Token: ben.Token()})

	s.rooms(t, "close", code)
	testkit.Await(t, ben.Done())
	assert.Equal(t, "ended", s.Room(t, code)["code"])

	token := strings.TrimSpace(s.rooms(t, "token"))
	s.stop()
	assert.NotContains(t, s.String(), token)
	assert.Regexp(t, `(?s)player joined.* name=Ana.*operator removed a player.*player left.*operator banned.*operator lifted.*operator closed`, s.String())
}

func TestClosedKeptRoomOpensAgainAndADeletedOneDoesNot(t *testing.T) {
	s := serve(t)
	code := s.Create(t, `{"keep":true,`+calm[1:])
	for _, args := range [][]string{{"close", code}, {"close", code, "--delete"}} {
		player := s.join(t, headless.Config{Room: code, Transport: headless.WebSocket})
		s.rooms(t, args...)
		testkit.Await(t, player.Done())
	}
	assert.Equal(t, http.StatusNotFound, s.Call(t, http.MethodGet, "/api/rooms/"+code, "").Status)
}

func TestDrainedHostHandsItsRoomOverAndCanBeResumed(t *testing.T) {
	const token = "--host-token=token"
	s := serve(t, token, "--name", "attic")
	code := s.Create(t, calm)
	player := s.join(t, headless.Config{Room: code, Transport: headless.WebSocket})
	printed, ok := s.tryRooms(t, "drain", "attic")
	require.False(t, ok)
	assert.Contains(t, printed, "Start another host first")

	launch(t, "host", token, "--signal", s.URL.String(), "--udp-listen", testkit.AnyPort, "--name", "cellar").await(t, `(ready for rooms)`)
	s.rooms(t, "drain", "attic")
	s.untilListed(t, `(?s)on cellar.* ms .*attic +drained +0/500`)
	testkit.PlaysOn(t, player)
	assert.Equal(t, "cellar", s.Room(t, s.Create(t, calm))["host"])

	s.rooms(t, "resume", "attic")
	s.untilListed(t, `attic +ready`)
	s.Create(t, `{"host":"attic"}`)
	var overview admin.Overview
	require.NoError(t, json.Unmarshal([]byte(s.rooms(t, "--json")), &overview))
	assert.Equal(t, 3, overview.RoomCount)
	player.Drop()
}
