package stack

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func ownRow(t *testing.T, p *headless.Player) (own client.Member) {
	t.Helper()
	testkit.Until(t, "the roster has come", func() bool {
		members := p.Members()
		i := slices.IndexFunc(members, func(m client.Member) bool { return m.You })
		if i >= 0 {
			own = members[i]
		}
		return i >= 0
	})
	return own
}

func TestAWatcherNeedsThePasswordIsNoPlayerAndOutlastsARestart(t *testing.T) {
	state := t.TempDir()
	open := func() server {
		c := launch(t, append(serveFlags(), "--listen", testkit.AnyPort, "--state-dir", state)...)
		c.await(t, `(ready for rooms)`)
		return server{c, testkit.SiteAt(c.await(t, `Local +http://(\S+)\n`))}
	}
	s := open()
	var made signalling.RoomCreated
	require.NoError(t, json.Unmarshal([]byte(s.Call(t, http.MethodPost, "/api/rooms", `{"keep":true,"bots":0,"password":"fig"}`).Body), &made))
	watching := headless.Config{Room: made.Code, Token: headless.NewToken(), Watch: true}
	_, err := s.try(t, watching)
	require.ErrorContains(t, err, "password")

	watching.Password = "fig"
	tv := s.join(t, watching)
	before := ownRow(t, tv)
	assert.True(t, before.Watcher)
	assert.Equal(t, game.Nobody, before.Player)
	ana := s.join(t, headless.Config{Room: made.Code, Name: "Ana", Password: "fig"})
	assert.True(t, ownRow(t, ana).Leader)
	testkit.PlaysOn(t, tv)
	testkit.Until(t, "the room is listed with Ana alone", func() bool {
		var listing struct{ Players int }
		return json.Unmarshal([]byte(s.Call(t, http.MethodGet, "/api/rooms/"+made.Code, "").Body), &listing) == nil && listing.Players == 1
	})
	s.stop()
	tv.Drop()
	ana.Drop()

	assert.Equal(t, before.Member, ownRow(t, open().join(t, watching)).Member)
}
