package signal

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
)

func TestRoomThatNobodyJoinsExpires(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	f.advance(10*time.Minute - time.Second)
	assert.Contains(t, f.Room(t, code), "game")
	f.advance(time.Second)
	assert.Equal(t, code, h.Expect(t, signalling.Close).Room)
	f.join(t, code, testkit.Join()).ExpectRefusal(t, signalling.Ended)
	assert.Equal(t, http.StatusNotFound, f.Call(t, http.MethodGet, "/api/rooms/"+code, "").Status)
	f.advance(directory.EndedLife)
	f.join(t, code, testkit.Join()).ExpectRefusal(t, signalling.UnknownRoom)
}

func TestHeldSeatKeepsARoomAndTheWaitStartsWhenTheLastGoes(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code, marker := h.room(t, ""), h.room(t, "")
	h.Send(report(code, 0, 1))
	h.reportPlayers(t, marker, 1, 1)
	f.advance(time.Hour)
	assert.Contains(t, f.Room(t, code), "game")

	h.Send(report(code, 0, 0))
	h.reportPlayers(t, marker, 2, 2)
	f.advance(10*time.Minute - time.Second)
	assert.Contains(t, f.Room(t, code), "game")
	f.advance(time.Second)
	assert.Contains(t, f.Room(t, code), "error")
}

func TestRoomsGoToTheLeastLoadedHostUntilAllAreFull(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	for range 2 {
		attic.room(t, "")
	}
	cellar := f.dialHost(t, func() signalling.Message { m := hello("cellar"); m.Host.MaxRooms = 1; return m }())
	cellar.Expect(t, signalling.Welcome)
	assert.Equal(t, "cellar", f.Room(t, cellar.room(t, ""))["host"])
	assert.Equal(t, "attic", f.Room(t, attic.room(t, ""))["host"])

	reply := f.Call(t, http.MethodPost, "/api/rooms", "")
	assert.Equal(t, http.StatusServiceUnavailable, reply.Status)
	assert.Contains(t, reply.Body, "all the rooms that it can run")
}

func TestRoomThatEndsOnItsHostTellsItsPlayersWhy(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	code := h.room(t, "")
	player, _, _ := h.admit(t, code, testkit.Join())
	h.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Ended, Text: "A fault."})
	assert.Equal(t, "A fault.", player.ExpectRefusal(t, signalling.Ended))
	assert.Contains(t, f.Room(t, code), "error")
}
