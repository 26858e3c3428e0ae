package signal

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

func TestNewRoomGoesToTheHostWithoutItsPassword(t *testing.T) {
	f := start(t, Config{URL: "http://192.168.1.20:8080"})
	asked := f.host(t, "attic").answer(report("", 0, 0))
	reply := f.Call(t, http.MethodPost, "/api/rooms",
		`{"game":"paintball","map":"yard","bots":0,"seed":0,"options":{"hunters":0},"password":"plum"}`)
	open := testkit.Await(t, asked)
	code := open.Room

	settings := signalling.Settings{Game: "paintball", Map: "yard", Bots: new(0), Seed: new(uint64(0)), Options: map[string]int{"hunters": 0}}
	assert.Equal(t, signalling.Message{Type: signalling.Open, Room: code, Epoch: 1, Grant: open.Grant, MarksKey: open.MarksKey, Settings: &settings}, open)
	created := parse[signalling.RoomCreated](t, http.StatusCreated, reply)
	invite := "http://192.168.1.20:8080/r/" + code
	assert.Equal(t, []string{code, invite, invite + "#owner=" + created.OwnerKey}, []string{created.Code, created.URL, created.OwnerURL})
	assert.JSONEq(t,
		`{"code":"`+code+`","game":"paintball","map":"yard","players":0,"capacity":16,"locked":false,"password":true,"host":"attic","playerHosted":false,"epoch":1}`,
		f.Call(t, http.MethodGet, "/api/rooms/"+strings.ToLower(code), "").Body)
}

func TestOnlyPublicRoomsWithPeopleInThemAreListedAndTheLiveliestFirst(t *testing.T) {
	f := start(t, Config{})
	assert.JSONEq(t, `[]`, f.Call(t, http.MethodGet, "/api/rooms", "").Body)
	h := f.host(t, "attic")
	quiet, private, lively := h.room(t, `{"public":true}`), h.room(t, `{}`), h.room(t, `{"public":true,"password":"plum"}`)
	h.reportPlayers(t, private, 9, 9)
	h.reportPlayers(t, lively, 2, 3)
	h.reportPlayers(t, quiet, 1, 1)

	var listed []map[string]any
	require.NoError(t, json.Unmarshal([]byte(f.Call(t, http.MethodGet, "/api/rooms", "").Body), &listed))
	assert.Equal(t, []map[string]any{f.Room(t, lively), f.Room(t, quiet)}, listed)

	h.reportPlayers(t, quiet, 0, 1)
	assert.NotContains(t, f.Call(t, http.MethodGet, "/api/rooms", "").Body, quiet, "a seat that is only held is nobody to play with")
}

func TestPageIsServedAtEachEntranceAndBelowARoomsLink(t *testing.T) {
	f := start(t, Config{Page: fstest.MapFS{"index.html": {Data: []byte("the page")}}, Entrances: []string{"glide"}})
	for _, path := range []string{"/glide", "/glide/", "/r/K7MPX", "/r/http://example.org/r/K7MPX"} {
		assert.Equal(t, "the page", f.Call(t, http.MethodGet, path, "").Body, path)
	}
	assert.Equal(t, http.StatusNotFound, f.Call(t, http.MethodGet, "/chess", "").Status)
}

func TestBadRequestGetsAClearError(t *testing.T) {
	f := start(t, Config{})
	for _, c := range []struct {
		method, path, body string
		status             int
		want               string
	}{
		{"POST", "/api/rooms", `{"game":`, 400, "The request is not valid JSON."},
		{"POST", "/api/rooms", `{} {}`, 400, "The request is not valid JSON."},
		{"POST", "/api/rooms", `[]`, 400, "The request must be a JSON object."},
		{"POST", "/api/rooms", `{"bots":"many"}`, 400, `The field "bots" cannot be that string.`},
		{"POST", "/api/rooms", `{"seed":-1}`, 400, `The field "seed" cannot be that number -1.`},
		{"POST", "/api/rooms", `{"public":1}`, 400, `The field "public" cannot be that number.`},
		{"POST", "/api/rooms", `{"pasword":"x"}`, 400, `The request has an unknown field "pasword".`},
		{"POST", "/api/rooms", `{"password":"` + strings.Repeat("x", 129) + `"}`, 400, "A password has at most 128 bytes."},
		{"POST", "/api/rooms", strings.Repeat(" ", maxBody+1), 413, "The request is longer than 16384 bytes."},
		{"POST", "/api/rooms", `{"class":true,"tab":true}`, 400, `A class runs on the server, and cannot have "tab" or "dropIn".`},
		{"POST", "/api/rooms", `{"tab":true,"host":"attic"}`, 400, `A room cannot have both "tab" and "host".`},
		{"POST", "/api/rooms", `{"host":"attic"}`, 503, `No host named "attic" is connected to this server.`},
		{"POST", "/api/rooms", ``, 503, "No host is connected to this server. Start one with `volley host`."},
		{"GET", "/api/rooms/AAAAA", ``, 404, directory.UnknownRoom().Text},
		{"GET", "/api/rooms/AAAAA/socket", ``, 400, "This address takes only a WebSocket."},
		{"DELETE", "/api/rooms", ``, 405, "This address does not take DELETE."},
	} {
		reply := f.Call(t, c.method, c.path, c.body)
		var problem signalling.Problem
		require.NoError(t, json.Unmarshal([]byte(reply.Body), &problem), c.body)
		assert.Equal(t, c.want, problem.Error)
		assert.Equal(t, c.status, reply.Status, c.want)
	}
}

func TestRoomThatTheHostRefusesIsForgotten(t *testing.T) {
	f := start(t, Config{})
	asked := f.host(t, "attic").answer(signalling.Message{Type: signalling.Close, Code: signalling.Invalid, Text: "There is no such game."})
	reply := f.Call(t, http.MethodPost, "/api/rooms", `{"game":"chess"}`)
	assert.Equal(t, http.StatusBadRequest, reply.Status)
	assert.JSONEq(t, `{"error":"There is no such game.","code":"invalid"}`, reply.Body)
	assert.Contains(t, f.Room(t, testkit.Await(t, asked).Room), "error")
}

func TestNewRoomWaitsForAHostThatIsStarting(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.HostWait = testkit.Patience })
	result := make(chan error, 1)
	go func() {
		_, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{})
		result <- err
	}()
	f.metrics.Until(t, "signal_connections", "tcp", 1)
	f.host(t, "attic").answer(report("", 0, 0))
	assert.NoError(t, testkit.Await(t, result))
}

func FuzzDecodeRoomRequest(f *testing.F) {
	f.Add([]byte(`{"game":"paintball","map":"yard","bots":4,"seed":1,"public":true,"password":"x","options":{"hunters":0}}`))
	f.Add([]byte(`{"options":{"a":1e99}}`))
	f.Add([]byte(`null`))
	f.Fuzz(func(t *testing.T, body []byte) {
		var request signalling.RoomRequest
		err := decodeBody(bytes.NewReader(body), &request)
		if err == nil {
			err = checkTexts(&request.Title, &request.Password)
		}
		if err != nil {
			var refusal *signalling.Refusal
			require.ErrorAs(t, err, &refusal)
			return
		}
		assert.LessOrEqual(t, len(request.Password), signalling.MaxPassword)
		assert.NotRegexp(t, `\p{Cc}|^ | $`, request.Title)
	})
}
