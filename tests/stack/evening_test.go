package stack

import (
	"encoding/json"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// guest is a player, and what they have last been told of the evening.
type guest struct {
	*headless.Player
	evening atomic.Pointer[wire.Evening]
	table   atomic.Pointer[wire.Table]
}

func (s server) attend(t *testing.T, code, token string) *guest {
	t.Helper()
	g := &guest{}
	g.Player = s.join(t, headless.Config{Room: code, Token: token, Name: "Ana", Notify: func(message wire.Message) {
		switch m := message.(type) {
		case *wire.Evening:
			g.evening.Store(m)
		case *wire.Table:
			g.table.Store(m)
		}
	}})
	return g
}

func (g *guest) reach(t *testing.T, stage wire.Stage) {
	t.Helper()
	testkit.Until(t, "the stage is "+stage.String(), func() bool { return g.evening.Load() != nil && g.evening.Load().Stage == stage })
}

func (g *guest) playMatch(t *testing.T) {
	t.Helper()
	g.Request(wire.Request{Verb: wire.Begin})
	g.reach(t, wire.Playing)
	testkit.PlaysOn(t, g.Player)
	g.Request(wire.Request{Verb: wire.End})
	g.reach(t, wire.ResultUp)
	g.Request(wire.Request{Verb: wire.Hold})
}

func TestAPlaylistsPointsAddUpThroughARestartAndReachTheResults(t *testing.T) {
	state := t.TempDir()
	open := func() server {
		c := launch(t, append(serveFlags(), "--listen", testkit.AnyPort, "--state-dir", state)...)
		c.await(t, `(ready for rooms)`)
		return server{c, testkit.SiteAt(c.await(t, `Local +http://(\S+)\n`))}
	}
	s, token := open(), headless.NewToken()
	reply := s.Call(t, http.MethodPost, "/api/rooms",
		`{"keep":true,"wait":true,"bots":0,"playlist":[{"game":"glide","minutes":1},{"game":"skirmish","map":"bazaar","minutes":2}]}`)
	var made signalling.RoomCreated
	require.NoError(t, json.Unmarshal([]byte(reply.Body), &made))
	ana := s.attend(t, made.Code, token)
	ana.reach(t, wire.WarmUp)
	ana.playMatch(t)
	s.stop()
	ana.Drop()

	s = open()
	ana = s.attend(t, made.Code, token)
	ana.reach(t, wire.ResultUp)
	ana.playMatch(t)
	ana.Request(wire.Request{Verb: wire.Begin})
	ana.reach(t, wire.Podium)
	assert.EqualValues(t, 20, ana.table.Load().Rows[0].Points)
	assert.Positive(t, ana.table.Load().Past[0].Date)

	var results []struct {
		Game    string
		Players []struct{ Points int }
	}
	testkit.Until(t, "both results are stored", func() bool {
		reply := s.Call(t, http.MethodGet, "/api/rooms/"+made.Code+"/results", "", "Authorization", "Bearer "+made.OwnerKey)
		return json.Unmarshal([]byte(reply.Body), &results) == nil && len(results) == 2
	})
	for i, game := range []string{"glide", "skirmish"} {
		assert.Equal(t, game, results[i].Game)
		assert.Equal(t, 10, results[i].Players[0].Points)
	}
}

func TestABadPlaylistIsRefusedWithItsCause(t *testing.T) {
	s := serve(t)
	for body, cause := range map[string]string{
		`{"playlist":[{"game":"glide","minutes":0}]}`:      "minutes must be from 1",
		`{"playlist":[{"game":"glide"},{"game":"chess"}]}`: "match 2",
		`{"game":"glide","playlist":[{"game":"glide"}]}`:   "takes the place of game",
		`{"playlist":[{"length":3}]}`:                      "length",
	} {
		reply := s.Call(t, http.MethodPost, "/api/rooms", body)
		assert.Equal(t, http.StatusBadRequest, reply.Status, body)
		assert.Contains(t, reply.Body, cause)
	}
}
