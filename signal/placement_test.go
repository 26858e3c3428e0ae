package signal

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestRoomGoesToANamedHostWhileThatHasRoom(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	f.host(t, "cellar")
	for range 3 {
		attic.room(t, `{"host":"attic"}`)
	}
	reply := f.Call(t, http.MethodPost, "/api/rooms", `{"host":"attic"}`)
	assert.Equal(t, http.StatusServiceUnavailable, reply.Status)
	assert.Contains(t, reply.Body, `The host \"attic\" has all the rooms`)
}

func TestHostWithBusyProcessorsIsPassedOverDespiteItsFewRooms(t *testing.T) {
	f := start(t, Config{})
	attic, cellar := f.host(t, "attic"), f.host(t, "cellar")
	code := attic.room(t, `{"host":"attic"}`)
	attic.Send(signalling.Message{Type: signalling.Load, Usage: &signalling.Usage{Busy: 0.9}})
	attic.reportPlayers(t, code, 1, 1)
	for range 3 {
		cellar.room(t, "")
	}
	attic.room(t, "")
}

func TestFullServerEvictsAnEmptyRoomOfTheAddressThatHoldsMost(t *testing.T) {
	for name, full := range map[string]struct{ onHost, inAll int }{"host": {4, 100}, "server": {100, 4}} {
		t.Run(name, func(t *testing.T) {
			f := start(t, behindProxy(), func(s *Server) { s.limits.Rooms.Total = full.inAll })
			first := hello("attic")
			first.Host.MaxRooms = full.onHost
			h := f.dialHost(t, first)
			h.Expect(t, signalling.Welcome)
			var codes []string
			for range 4 {
				codes = append(codes, h.room(t, ""))
				f.advance(time.Second)
			}
			occupied, abandoned, older, newer := codes[0], codes[1], codes[2], codes[3]
			h.reportPlayers(t, abandoned, 1, 1)
			h.reportPlayers(t, abandoned, 0, 0)
			h.reportPlayers(t, occupied, 1, 1)
			f.advance(time.Second)
			assert.Equal(t, http.StatusServiceUnavailable, f.Call(t, http.MethodPost, "/api/rooms", "").Status, "an address does not evict itself")

			for _, turn := range [][2]string{{"192.0.2.1", older}, {"192.0.2.2", newer}, {"192.0.2.3", abandoned}} {
				closed := make(chan signalling.Message, 1)
				go func() {
					closed <- <-h.Messages
					h.answer(report("", 0, 0))
				}()
				require.Equal(t, http.StatusCreated, f.callFrom(t, turn[0], http.MethodPost, "/api/rooms").Status)
				assert.Equal(t, turn[1], testkit.Await(t, closed).Room)
			}
			assert.Equal(t, http.StatusServiceUnavailable, f.callFrom(t, "192.0.2.4", http.MethodPost, "/api/rooms").Status, "nobody loses an only room")
		})
	}
}

func TestHostFullOfNearlyEmptyRoomsMakesWayButNeverEndsAMatchBetweenPeople(t *testing.T) {
	f := start(t, behindProxy())
	first := hello("attic")
	first.Host.MaxRooms = 4
	h := f.dialHost(t, first)
	h.Expect(t, signalling.Welcome)
	alone, held, together := h.room(t, ""), h.room(t, ""), []string{h.room(t, ""), h.room(t, "")}
	h.Send(report(held, 0, 1))
	h.reportPlayers(t, alone, 1, 1)
	for _, code := range together {
		h.reportPlayers(t, code, 2, 2)
	}
	for _, turn := range [][2]string{{"192.0.2.1", held}, {"192.0.2.2", alone}} {
		closed := make(chan signalling.Message, 1)
		go func() {
			closed <- <-h.Messages
			h.answer(report("", 0, 0))
		}()
		require.Equal(t, http.StatusCreated, f.callFrom(t, turn[0], http.MethodPost, "/api/rooms").Status)
		assert.Equal(t, turn[1], testkit.Await(t, closed).Room)
	}
	assert.Equal(t, http.StatusServiceUnavailable, f.callFrom(t, "192.0.2.3", http.MethodPost, "/api/rooms").Status)
}
