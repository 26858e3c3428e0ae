package signal

import (
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func keyOnly(t *testing.T) Config {
	t.Helper()
	return Config{KeyFile: filepath.Join(t.TempDir(), "state", "key")}
}

func keyAndRooms(t *testing.T) Config {
	t.Helper()
	config := keyOnly(t)
	config.RoomsFile = filepath.Join(filepath.Dir(config.KeyFile), "rooms")
	return config
}

func savingOnlyAtTheEnd(s *Server) { s.limits.SaveEvery = time.Hour }

func TestGrantBringsARoomBackWithItsPasswordAndListing(t *testing.T) {
	config := keyOnly(t)
	f := start(t, config)
	h := f.host(t, "attic")
	code, join := h.room(t, `{"public":true,"password":"plum"}`), testkit.Join()
	join.Password = "plum"
	_, _, seated := h.admit(t, code, join)
	tab, tabCode, secret := f.tabRoom(t)
	f.stop()

	f = start(t, config, noJoinWait)
	f.join(t, code, rejoin(join, seated)).ExpectRefusal(t, signalling.NoHost)
	f.join(t, code, join).ExpectRefusal(t, signalling.UnknownRoom)
	h = f.dialHost(t, hello("attic", h.opened[code]))
	assert.Equal(t, []string{code}, h.Expect(t, signalling.Welcome).Rooms)
	h.reportPlayers(t, code, 1, 1)
	assert.Contains(t, f.Call(t, http.MethodGet, "/api/rooms", "").Body, code)
	f.join(t, code, testkit.Join()).ExpectRefusal(t, signalling.WrongPassword)
	h.admit(t, code, rejoin(join, seated))

	tab = f.dialTab(t, tabCode, tabHello(secret, tab.opened[tabCode]))
	tab.Expect(t, signalling.Welcome)
	tab.reportPlayers(t, tabCode, 1, 1)
}

func TestHighestEpochWinsInWhicheverOrderHostsComeBack(t *testing.T) {
	config := keyOnly(t)
	f := start(t, config)
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	attic.Hangup()
	newer := f.host(t, "cellar").takeOver(t)
	f.stop()

	f = start(t, config)
	attic = f.dialHost(t, hello("attic", attic.opened[code]))
	attic.Expect(t, signalling.Welcome)
	assert.Equal(t, []string{code}, f.dialHost(t, hello("cellar", newer)).Expect(t, signalling.Welcome).Rooms)
	attic.expectClose(t, code, signalling.RoomMoved)

	other := start(t, Config{}).dialHost(t, hello("cellar", newer))
	assert.Empty(t, other.Expect(t, signalling.Welcome).Rooms, "a server with another key cannot read the grant")
}

func TestSavedRoomWaitsAGraceForItsHostUnlessThatHasGoneForGood(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config)
	attic, cellar, shed := f.host(t, "attic"), f.host(t, "cellar"), f.host(t, "shed")
	codes := map[*fakeHost]string{attic: attic.room(t, `{"host":"attic"}`), cellar: cellar.room(t, `{"host":"cellar"}`), shed: shed.room(t, `{"host":"shed"}`)}
	for h, code := range codes {
		h.Send(checkpoint(code, "of "+code))
		h.reportPlayers(t, code, 1, 1)
	}
	f.stop()

	config.HostListener = testkit.TCP(t)
	f = start(t, config)
	reborn := hello("cellar")
	reborn.Host.ID = "a new process"
	h := f.dialHostAt(t, testkit.SiteAt(config.HostListener.Addr().String()), reborn)
	h.Expect(t, signalling.Welcome)
	assert.Equal(t, []string{"of " + codes[cellar]}, texts(h.takeOver(t)))
	assert.Equal(t, []string{codes[attic]}, f.dialHost(t, hello("attic", attic.opened[codes[attic]])).Expect(t, signalling.Welcome).Rooms)
	assert.Equal(t, "shed", f.Room(t, codes[shed])["host"])

	f.expireTimeouts()
	assert.Equal(t, []string{"of " + codes[shed]}, texts(f.host(t, "loft").skipToOpen(t, codes[shed])))
}

func TestNodeWithAnothersNameAndPrivateAddressIsNotTakenForItsSuccessor(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config)
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	f.stop()

	f = start(t, config)
	namesake := hello("attic")
	namesake.Host.ID = "on another network"
	f.dialHost(t, namesake).Expect(t, signalling.Welcome)
	assert.Equal(t, []string{code}, f.dialHost(t, hello("attic", attic.opened[code])).Expect(t, signalling.Welcome).Rooms)
}

func TestRoomOfATabThatGoesDuringARestartKeepsItsScores(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config, savingOnlyAtTheEnd)
	tab, code, _ := f.tabRoom(t)
	tab.Send(checkpoint(code, "score"))
	tab.reportPlayers(t, code, 2, 2)
	f.stop()

	f = start(t, config)
	f.Room(t, code)
	f.expireTimeouts()
	assert.Equal(t, []string{"score"}, texts(f.host(t, "attic").takeOver(t)))
}

func (h *fakeHost) skipToOpen(t *testing.T, code string) (open signalling.Message) {
	t.Helper()
	for open.Room != code {
		open = h.Expect(t, signalling.Open)
	}
	return open
}

func TestRestoredRoomsCountAgainstTheAddressThatMadeThem(t *testing.T) {
	config, one := keyAndRooms(t), func(s *Server) { s.limits.Rooms.Each = 1 }
	f := start(t, config, one)
	f.host(t, "attic").room(t, "")
	f.stop()
	assert.Equal(t, http.StatusTooManyRequests, start(t, config, one).Call(t, http.MethodPost, "/api/rooms", "").Status)
}
