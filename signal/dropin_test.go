package signal

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

const dropInBody = `{"game": "paintball", "public": true, "dropIn": true}`

func roomIn(t *testing.T, reply testkit.Reply) string {
	t.Helper()
	var room signalling.RoomCreated
	require.NoError(t, json.Unmarshal([]byte(reply.Body), &room))
	require.NotEmpty(t, room.Code, reply.Body)
	return room.Code
}

func TestThoseWhoDropInTogetherGetOneRoom(t *testing.T) {
	const friends = 8
	f := start(t, Config{})
	h := f.host(t, "attic")
	replies := make(chan testkit.Reply, friends)
	for range friends {
		go func() { replies <- f.Call(t, http.MethodPost, "/api/rooms", dropInBody) }()
	}
	code := h.Expect(t, signalling.Open).Room
	h.Send(report(code, 0, 0))

	statuses := map[int]int{}
	for range friends {
		reply := testkit.Await(t, replies)
		assert.Equal(t, code, roomIn(t, reply))
		statuses[reply.Status]++
	}
	assert.Equal(t, map[int]int{http.StatusCreated: 1, http.StatusOK: friends - 1}, statuses)
}

func TestDropInTakesTheFullestRoomThatAnyoneCanJoin(t *testing.T) {
	f := start(t, Config{})
	roomy := hello("attic")
	roomy.Host.MaxRooms = 10
	h := f.dialHost(t, roomy)
	h.Expect(t, signalling.Welcome)
	open := func(body string, players int, change func(*signalling.Status)) string {
		code := h.room(t, body)
		message := report(code, players, players)
		change(message.Status)
		h.Send(message)
		f.UntilPresent(t, code, players)
		return code
	}
	const public = `{"public": true}`
	asItIs := func(*signalling.Status) {}
	open("", 9, asItIs)
	open(`{"public": true, "password": "plum"}`, 9, asItIs)
	open(public, 9, func(s *signalling.Status) { s.Locked = true })
	open(public, 9, func(s *signalling.Status) { s.Game = "glide" })
	open(public, 9, func(s *signalling.Status) { s.Seats = s.Capacity })
	open(public, 1, asItIs)
	want := open(public, 2, asItIs)
	assert.Equal(t, want, roomIn(t, f.Call(t, http.MethodPost, "/api/rooms", dropInBody)))
}

func TestDropInToARoomThatOthersCouldNotJoinIsRefused(t *testing.T) {
	f := start(t, Config{})
	for _, fields := range []string{
		`"public": true`, `"game": "glide"`, `"game": "glide", "public": true, "password": "plum"`, `"game": "glide", "public": true, "tab": true`,
	} {
		assert.Equal(t, http.StatusBadRequest, f.Call(t, http.MethodPost, "/api/rooms", `{"dropIn": true, `+fields+`}`).Status, fields)
	}
}
