package signal

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// owned is a room as its maker knows it.
type owned struct{ code, key string }

func (h *fakeHost) ownRoom(t *testing.T, body string) owned {
	t.Helper()
	asked := h.answer(report("", 0, 0))
	created := parse[signalling.RoomCreated](t, http.StatusCreated, h.f.Call(t, http.MethodPost, "/api/rooms", body))
	h.opened[created.Code] = testkit.Await(t, asked)
	return owned{created.Code, created.OwnerKey}
}

func parse[T any](t *testing.T, status int, reply testkit.Reply) (value T) {
	t.Helper()
	require.Equal(t, status, reply.Status, reply.Body)
	require.NoError(t, json.Unmarshal([]byte(reply.Body), &value))
	return value
}

func (f *fixture) callAs(t *testing.T, o owned, method, suffix, body string) testkit.Reply {
	t.Helper()
	return f.Call(t, method, "/api/rooms/"+o.code+suffix, body, "Authorization", "Bearer "+o.key)
}

func (f *fixture) change(t *testing.T, o owned, body string) ownerView {
	t.Helper()
	return parse[ownerView](t, http.StatusOK, f.callAs(t, o, http.MethodPatch, "", body))
}

func (f *fixture) view(t *testing.T, o owned) ownerView {
	t.Helper()
	return parse[ownerView](t, http.StatusOK, f.callAs(t, o, http.MethodGet, "", ""))
}

func withPassword(password string) signalling.Message {
	join := testkit.Join()
	join.Password = password
	return join
}

func TestOwnersRoutesTakeThatRoomsKeyAndNoOther(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, other := h.ownRoom(t, ""), h.ownRoom(t, "")
	for _, route := range [][2]string{{http.MethodGet, "/results"}, {http.MethodGet, "/results.csv"}, {http.MethodPatch, ""}, {http.MethodDelete, ""}} {
		for _, key := range []string{"", "plum", other.key} {
			assert.Equal(t, http.StatusUnauthorized, f.callAs(t, owned{room.code, key}, route[0], route[1], "").Status, route)
		}
		assert.Less(t, f.callAs(t, room, route[0], route[1], "").Status, 300, route)
	}
	assert.Equal(t, http.StatusOK, f.Call(t, http.MethodGet, "/api/rooms/"+other.code, "", "Authorization", "Basic YTpi").Status, "a proxy's login is no key")
}

func TestHostHearsThatAPlayerOwnsTheRoomButNeverTheKeyOrTheBrowsersSecret(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	var seen []signalling.Message
	join := testkit.Join()
	for _, room := range []owned{h.ownRoom(t, `{"password":"plum"}`), h.ownRoom(t, "")} {
		join.OwnerKey, join.Browser = room.key, join.Token
		f.join(t, room.code, join)
		heard := h.Expect(t, signalling.Join)
		assert.True(t, heard.Owner)
		assert.NotContains(t, fmt.Sprint(heard), room.key)
		assert.NotContains(t, fmt.Sprint(heard), join.Token)
		seen = append(seen, heard)
	}
	assert.NotEqual(t, seen[0].Token, seen[1].Token)
	assert.NotEqual(t, seen[0].Browser, seen[1].Browser)

	join.OwnerKey, join.Owner = "", true
	f.join(t, seen[1].Room, join)
	assert.False(t, h.Expect(t, signalling.Join).Owner, "a player's own word counts for nothing")
}

func TestTitleAndListingChangeAndTheRestStays(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"title":" Friday\u202e \n night ","password":"plum"}`)
	h.reportPlayers(t, room.code, 1, 1)
	assert.Equal(t, "Friday night", f.Room(t, strings.ToLower(room.code[:4]+"-"+room.code[4:]))["title"])

	view := f.change(t, room, `{"title":"<b>Спорт</b>","public":true}`)
	assert.Equal(t, []any{"<b>Спорт</b>", true, true}, []any{view.Title, view.Public, view.Password})
	assert.Contains(t, f.Call(t, http.MethodGet, "/api/rooms", "").Body, room.code)
	for _, body := range []string{`{"title":"` + strings.Repeat("x", maxTitle+1) + `","public":false}`, `{"game":"glide"}`, `{"keep":1}`} {
		assert.Equal(t, http.StatusBadRequest, f.callAs(t, room, http.MethodPatch, "", body).Status, body)
	}
	assert.Equal(t, view, f.view(t, room))
}

func TestTicketStandsForThePasswordUntilThatChangesAndThosePresentStay(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, ana, ben := h.ownRoom(t, `{"password":" caf\u00e9 "}`), withPassword("café\n"), withPassword("cafe\u0301")
	absent, _, seated := h.admit(t, room.code, ana)
	absent.Hangup()
	h.Expect(t, signalling.Hangup)
	ana.Password, ana.Ticket = "", seated.Ticket
	absent, _, _ = h.admit(t, room.code, ana)
	absent.Hangup()
	h.Expect(t, signalling.Hangup)
	present, _, _ := h.admit(t, room.code, ben)

	f.change(t, room, `{"password":"fig"}`)
	ben.Password, ben.Ticket = "", present.Expect(t, signalling.Renewed).Ticket
	h.admit(t, room.code, ben)
	stolen := testkit.Join()
	stolen.Ticket = ben.Ticket
	for _, join := range []signalling.Message{ana, stolen, withPassword("café")} {
		f.join(t, room.code, join).ExpectRefusal(t, signalling.WrongPassword)
	}
	h.admit(t, room.code, withPassword("fig"))
	assert.False(t, f.change(t, room, `{"password":" "}`).Password)
}

func TestReplacedInvitationAdmitsOnlyTheOwnerAndThosePresent(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, ana := h.ownRoom(t, ""), testkit.Join()
	present, _, seated := h.admit(t, room.code, ana)
	old := rejoin(ana, seated)
	codes := []string{room.code}
	for range 2 {
		view := f.change(t, room, `{"newInvite":true}`)
		renewed := present.Expect(t, signalling.Renewed)
		assert.Equal(t, view.URL, renewed.Invite)
		codes, ana.Ticket = append(codes, view.Code), renewed.Ticket
	}
	for _, code := range codes[:2] {
		assert.Equal(t, "unknown_room", f.Room(t, code)["code"])
		f.join(t, code, testkit.Join()).ExpectRefusal(t, signalling.UnknownRoom)
		f.join(t, code, old).ExpectRefusal(t, signalling.UnknownRoom)
		assert.Equal(t, codes[2], f.view(t, owned{code, room.key}).Code)
	}
	for _, code := range codes {
		f.join(t, code, ana)
		assert.Equal(t, signalling.SeatToken(room.code, ana.Token), h.skipTo(t, signalling.Join).Token, "every code leads to the same seat")
	}
	f.join(t, codes[2], testkit.Join())
	assert.Equal(t, room.code, h.skipTo(t, signalling.Join).Room)
}

func TestReplacedKeyOwnsNothingEvenOnASocketThatIsOpen(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, join := h.ownRoom(t, ""), testkit.Join()
	join.OwnerKey = room.key
	h.admit(t, room.code, join)
	view := f.change(t, room, `{"newKey":true}`)
	assert.Equal(t, view.URL+"#owner="+view.OwnerKey, view.OwnerURL)
	assert.False(t, h.skipTo(t, signalling.Join).Owner)
	assert.Equal(t, http.StatusUnauthorized, f.callAs(t, room, http.MethodGet, "", "").Status)
	assert.Empty(t, f.view(t, owned{room.code, view.OwnerKey}).OwnerKey)
}

func TestTabThatHostsIsToldWhetherItsPlayerOwnsTheRoom(t *testing.T) {
	f := start(t, Config{})
	created, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{Tab: true})
	require.NoError(t, err)
	first := tabHello(created.Secret)
	first.OwnerKey = created.OwnerKey
	tab := f.dialTab(t, created.Code, first)
	assert.True(t, tab.Expect(t, signalling.Welcome).Owner)
	tab.takeOver(t)
	view := f.change(t, owned{created.Code, created.OwnerKey}, `{"newKey":true,"newInvite":true}`)
	renewed := tab.Expect(t, signalling.Renewed)
	assert.Equal(t, []any{false, view.URL}, []any{renewed.Owner, renewed.Invite})
}

func TestVisitsShowWhoIsThereOnlyToThoseWithProof(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room, ana, ben := h.ownRoom(t, ""), testkit.Join(), testkit.Join()
	_, _, anas := h.admit(t, room.code, ana)
	_, _, bens := h.admit(t, room.code, ben)
	present := report(room.code, 2, 2)
	present.Status.Names, present.Status.Kicked = "Ana\nЗоя", signalling.KickMark(signalling.SeatToken(room.code, ben.Token))
	h.Send(present)
	f.UntilPresent(t, room.code, 2)
	assert.NotContains(t, f.Room(t, room.code), "names")

	body, err := json.Marshal(map[string][]visit{"rooms": {
		{Code: room.code, OwnerKey: room.key}, {Code: room.code, Token: ana.Token, Ticket: anas.Ticket},
		{Code: room.code}, {Code: room.code, Token: ben.Token, Ticket: bens.Ticket}, {Code: "K7MPXK7M", OwnerKey: room.key},
	}})
	require.NoError(t, err)
	answers := parse[[]*listing](t, http.StatusOK, f.Call(t, http.MethodPost, "/api/visits", string(body)))
	for _, answer := range answers[:2] {
		assert.Equal(t, []string{"Ana", "Зоя"}, answer.Names)
	}
	assert.Equal(t, []*listing{nil, nil, nil}, answers[2:])
}

func TestNodeThatGivesOnlyItsMachinesNameIsShownWithoutIt(t *testing.T) {
	f := start(t, Config{})
	first := hello("anas-laptop")
	first.Host.PublicName = false
	h := f.dialHost(t, first)
	h.Expect(t, signalling.Welcome)
	assert.Equal(t, "server", f.Room(t, h.room(t, `{"host":"anas-laptop"}`))["host"])
}
