package signal

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func TestCreatePasswordIsNeededToMakeARoomButNotToJoinOne(t *testing.T) {
	f := start(t, Config{CreatePassword: "plum"})
	h := f.host(t, "attic")
	for _, body := range []string{``, `{"createPassword":"Plum"}`, `{"password":"plum"}`} {
		reply := f.Call(t, http.MethodPost, "/api/rooms", body)
		assert.Equal(t, http.StatusForbidden, reply.Status)
		assert.Contains(t, reply.Body, `"code":"create_password"`)
	}
	_, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{})
	assert.Equal(t, signalling.CreatePassword.Because("This server needs a password to make a room."), err)
	h.admit(t, h.room(t, `{"createPassword":"plum"}`), testkit.Join())
}

// slowGuesses allows an address two wrong guesses of each kind, and then queues three, a millisecond apart.
func slowGuesses(s *Server) {
	slow := quota.Rate{PerSecond: 1000, Burst: 2}
	s.limits.wrongCodes, s.limits.wrongPasswords, s.limits.wrongTokens, s.limits.longestGuessWait = slow, slow, slow, 3500*time.Microsecond
}

func TestNeighboursWrongCodesOnlySlowTheRightOneUnlessTheyFillTheQueue(t *testing.T) {
	f := start(t, behindProxy(), slowGuesses)
	h := f.host(t, "attic")
	own, other := h.ownRoom(t, ""), h.ownRoom(t, "")
	f.join(t, "AAAAA", testkit.Join()).ExpectRefusal(t, signalling.UnknownRoom)
	assert.Equal(t, "unknown_room", f.Room(t, "AAAAA")["code"])
	for range 2 {
		assert.Equal(t, "busy", f.Room(t, "AAAAA")["code"])
	}
	h.admit(t, own.code, testkit.Join())
	assert.Equal(t, other.code, f.Room(t, other.code)["code"])

	wrong, right := f.Call(t, http.MethodGet, "/api/rooms/AAAAA", ""), f.Call(t, http.MethodGet, "/api/rooms/"+other.code, "")
	assert.Equal(t, http.StatusTooManyRequests, right.Status)
	assert.NotEmpty(t, right.Header.Get("Retry-After"))
	assert.Equal(t, wrong.Body, right.Body)
	assert.Equal(t, wrong.Body, f.callAs(t, owned{other.code, "plum"}, http.MethodGet, "/results", "").Body, "a wrong key finds no room either")
	assert.Contains(t, f.join(t, other.code, testkit.Join()).ExpectRefusal(t, signalling.Busy), "Too many wrong room codes")
	assert.Equal(t, 6, f.refused(t, "code_guesses"))

	h.admit(t, own.code, testkit.Join())
	f.view(t, other)
	assert.Equal(t, http.StatusOK, f.callFrom(t, "192.0.2.1", http.MethodGet, "/api/rooms/"+other.code).Status)
	f.advance(time.Millisecond)
	assert.Equal(t, other.code, f.Room(t, other.code)["code"])
}

func TestNeighboursWrongPasswordsShutOutNeitherTheRightOneNorATicketNorAnotherRoom(t *testing.T) {
	f := start(t, Config{}, slowGuesses)
	h := f.host(t, "attic")
	code, other, ana := h.room(t, `{"password":"plum"}`), h.room(t, `{"password":"plum"}`), withPassword("plum")
	for _, password := range []string{"", "", "pear", "fig"} {
		f.join(t, code, withPassword(password)).ExpectRefusal(t, signalling.WrongPassword)
	}
	f.join(t, code, withPassword("lime")).ExpectRefusal(t, signalling.Busy)
	_, _, seated := h.admit(t, code, ana)
	for _, password := range []string{"date", "kiwi", "plum"} {
		f.join(t, code, withPassword(password)).ExpectRefusal(t, signalling.Busy)
	}
	h.admit(t, code, rejoin(ana, seated))
	h.admit(t, other, withPassword("plum"))
}

func TestWrongCreatePasswordsDoNotShutOutTheRightOne(t *testing.T) {
	f := start(t, Config{CreatePassword: "plum\n"}, slowGuesses)
	var statuses []int
	for _, password := range []string{"", "pear", "fig", "lime"} {
		statuses = append(statuses, f.Call(t, http.MethodPost, "/api/rooms", `{"createPassword":"`+password+`"}`).Status)
	}
	assert.Equal(t, []int{403, 403, 403, 429}, statuses)
	f.host(t, "attic").room(t, `{"createPassword":" plum"}`)
}

func TestFloodOfWrongTokensLocksItsAddressOutButNotThePrivateListener(t *testing.T) {
	private := testkit.TCP(t)
	f := start(t, Config{HostListener: private}, slowGuesses)
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, signalling.HostPath, "").Status)
	for range 4 {
		f.Call(t, http.MethodGet, signalling.HostPath, "")
	}
	_, err := signalling.DialHost(t.Context(), f.URL, hostToken)
	require.ErrorContains(t, err, "Too many wrong host tokens")
	var final *signalling.Refusal
	require.NotErrorAs(t, err, &final, "a node stops at a refusal, and must redial after this")

	f.Site = testkit.SiteAt(private.Addr().String())
	f.host(t, "attic")
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, signalling.HostPath, "").Status)
	assert.Equal(t, http.StatusNotFound, f.Call(t, http.MethodPost, "/api/rooms", "").Status)
}
