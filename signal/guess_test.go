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

func TestTooManyWrongCodesHideEveryRoomButTheAddressesOwn(t *testing.T) {
	f := start(t, behindProxy(), func(s *Server) { s.limits.wrongCodes.Burst = 2 })
	h := f.host(t, "attic")
	own, other := h.room(t, ""), h.room(t, "")
	h.admit(t, own, testkit.Join())
	f.join(t, "AAAAA", testkit.Join()).ExpectRefusal(t, signalling.UnknownRoom)
	assert.Equal(t, "unknown_room", f.Room(t, "AAAAA")["code"])

	wrong, right := f.Call(t, http.MethodGet, "/api/rooms/AAAAA", ""), f.Call(t, http.MethodGet, "/api/rooms/"+other, "")
	assert.Equal(t, http.StatusTooManyRequests, right.Status)
	assert.NotEmpty(t, right.Header.Get("Retry-After"))
	assert.Equal(t, wrong.Body, right.Body)
	assert.Contains(t, f.join(t, other, testkit.Join()).ExpectRefusal(t, signalling.Busy), "Too many wrong room codes")
	assert.Equal(t, 3, f.refused(t, "code_guesses"))

	h.admit(t, own, testkit.Join())
	assert.Equal(t, http.StatusOK, f.callFrom(t, "192.0.2.1", http.MethodGet, "/api/rooms/"+other).Status)
	f.advance(2 * time.Second)
	assert.Equal(t, other, f.Room(t, other)["code"])
}

func TestTooManyWrongRoomPasswordsMakeEvenTheRightOneWait(t *testing.T) {
	f := start(t, Config{}, func(s *Server) { s.limits.wrongPasswords.Burst = 1 })
	h := f.host(t, "attic")
	code, join := h.room(t, `{"password":"plum"}`), testkit.Join()
	for _, try := range []struct {
		password string
		want     signalling.Code
	}{{"", signalling.WrongPassword}, {"", signalling.WrongPassword}, {"pear", signalling.WrongPassword}, {"fig", signalling.Busy}, {"plum", signalling.Busy}} {
		player := f.Dial(t, code)
		join.Password = try.password
		player.Send(join)
		player.ExpectRefusal(t, try.want)
	}
	f.advance(5 * time.Second)
	h.admit(t, code, join)
}

func TestTooManyWrongCreatePasswordsMakeEvenTheRightOneWait(t *testing.T) {
	f := start(t, Config{CreatePassword: "plum"}, func(s *Server) { s.limits.wrongPasswords.Burst = 1 })
	var statuses []int
	for _, password := range []string{"", "pear", "fig", "plum"} {
		statuses = append(statuses, f.Call(t, http.MethodPost, "/api/rooms", `{"createPassword":"`+password+`"}`).Status)
	}
	assert.Equal(t, []int{403, 403, 429, 429}, statuses)
	f.advance(5 * time.Second)
	f.host(t, "attic").room(t, `{"createPassword":"plum"}`)
}

func TestWrongTokensLockTheirAddressOutButNotThePrivateListener(t *testing.T) {
	private := testkit.TCP(t)
	f := start(t, Config{HostListener: private}, func(s *Server) { s.limits.wrongTokens.Burst = 1 })
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, signalling.HostPath, "").Status)
	_, err := signalling.DialHost(t.Context(), f.URL, hostToken)
	require.ErrorContains(t, err, "Too many wrong host tokens")
	var final *signalling.Refusal
	require.NotErrorAs(t, err, &final, "a node stops at a refusal, and must redial after this")

	f.Site = testkit.SiteAt(private.Addr().String())
	f.host(t, "attic")
	assert.Equal(t, http.StatusUnauthorized, f.Call(t, http.MethodGet, signalling.HostPath, "").Status)
	assert.Equal(t, http.StatusNotFound, f.Call(t, http.MethodPost, "/api/rooms", "").Status)
}
