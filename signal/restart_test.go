package signal

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/statefile"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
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
	f.server.directory.Backplane.(interface{ Save() }).Save()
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

func TestDamagedFileIsSetAsideForTheOneBefore(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":   func([]byte) []byte { return nil },
		"cut":     func(data []byte) []byte { return data[:len(data)/2] },
		"flipped": func(data []byte) []byte { data[len(data)-8] ^= 1; return data },
		"newer":   func([]byte) []byte { return []byte("volley rooms 2 0\n") },
	} {
		t.Run(name, func(t *testing.T) {
			config := keyAndRooms(t)
			f := start(t, config, savingOnlyAtTheEnd)
			h := f.host(t, "attic")
			code := h.room(t, "")
			for _, data := range []string{"older", "newer"} {
				h.Send(signalling.Message{Type: signalling.Drain})
				h.Send(final(code, data))
				h.Expect(t, signalling.Close)
				f.stop()
				if data == "older" {
					f = start(t, config, savingOnlyAtTheEnd)
					h = f.host(t, "attic")
					h.takeOver(t)
				}
			}
			whole, err := os.ReadFile(config.RoomsFile)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(config.RoomsFile, damage(whole), 0o600))

			assert.Equal(t, []string{"older"}, texts(start(t, config).host(t, "attic").takeOver(t)))
			assert.FileExists(t, config.RoomsFile+".unreadable")
		})
	}
}

func TestRoomsAreSavedWhileTheServerRuns(t *testing.T) {
	config := keyAndRooms(t)
	code := start(t, config, func(s *Server) { s.limits.SaveEvery = time.Millisecond }).host(t, "attic").room(t, "")
	testkit.Until(t, "the room is in the file", func() bool {
		var rooms []record.Saved
		content, err := statefile.File{Path: config.RoomsFile, Kind: "rooms", Version: 1, MaxSize: 1 << 20}.Read()
		return err == nil && json.Unmarshal(content, &rooms) == nil && len(rooms) == 1 && rooms[0].Spec.Code == code
	})
}

func TestServerRunsWithAFolderThatItCannotUse(t *testing.T) {
	config := keyAndRooms(t)
	require.NoError(t, os.WriteFile(filepath.Dir(config.KeyFile), nil, 0o600))
	h := start(t, config).host(t, "attic")
	h.admit(t, h.room(t, ""), testkit.Join())
}
