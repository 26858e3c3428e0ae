package signal

import (
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/ops/statefile"
	"github.com/volley-game/volley/internal/ops/store"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/record"
)

// afterCrash is the configuration of a server that finds only what this one's disk has now.
func (f *fixture) afterCrash(t *testing.T) Config {
	t.Helper()
	config := keyAndRooms(t)
	_, err := store.RestoreFile(t.Context(), f.server.storage.file, config.RoomsFile+".db")
	require.NoError(t, err)
	return config
}

func TestWhatWasAcknowledgedIsOnTheDiskAndNeedsNoKeyFile(t *testing.T) {
	f := start(t, keyAndRooms(t), savingOnlyAtTheEnd)
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"password":"plum"}`)
	assert.Equal(t, room.code, start(t, f.afterCrash(t)).Room(t, room.code)["code"])
	h.finish(t, room.code, resultOf("a", "Ana"))
	assert.Equal(t, []string{"Ana"}, start(t, f.afterCrash(t)).winners(t, room))

	f.change(t, room, `{"password":"fig"}`)
	next := start(t, f.afterCrash(t))
	h = next.dialHost(t, hello("attic", h.opened[room.code]))
	assert.Equal(t, []string{room.code}, h.Expect(t, signalling.Welcome).Rooms)
	next.join(t, room.code, withPassword("plum")).ExpectRefusal(t, signalling.WrongPassword)
	h.admit(t, room.code, withPassword("fig"))
}

func TestRoomOfATabThatGoesAfterTheServerHasCrashedKeepsItsScores(t *testing.T) {
	for name, c := range map[string]struct {
		saveEvery time.Duration
		urgent    bool
	}{"in turn": {time.Millisecond, false}, "urgent": {time.Hour, true}} {
		t.Run(name, func(t *testing.T) {
			f := start(t, keyAndRooms(t), func(s *Server) { s.limits.SaveEvery = c.saveEvery })
			tab, code, _ := f.tabRoom(t)
			last := checkpoint(code, "score")
			last.Urgent = c.urgent
			tab.Send(last)
			testkit.Until(t, "the checkpoint is stored", func() bool {
				var saved record.Saved
				value, _ := f.server.storage.file.Get(t.Context(), "awake."+code)
				return json.Unmarshal(value, &saved) == nil && len(saved.Checkpoints) > 0
			})
			f = start(t, f.afterCrash(t))
			f.Room(t, code)
			f.expireTimeouts()
			assert.Equal(t, []string{"score"}, texts(f.host(t, "attic").takeOver(t)))
		})
	}
}

// blocked is a configuration whose folder cannot be made until mend is called.
func blocked(t *testing.T) (_ Config, mend func()) {
	t.Helper()
	config := keyAndRooms(t)
	require.NoError(t, os.WriteFile(filepath.Dir(config.KeyFile), nil, 0o600))
	return config, func() { require.NoError(t, os.Remove(filepath.Dir(config.KeyFile))) }
}

func TestDiskThatFailsIsCountedShownToOwnersAndTriedAgain(t *testing.T) {
	config, mend := blocked(t)
	f := start(t, config, func(s *Server) { s.limits.stored.RetryAfter = time.Millisecond })
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"keep":true,"password":"plum"}`)
	h.Send(signalling.Message{Type: signalling.Result, Room: room.code, Result: resultOf("a", "Ana")})
	testkit.Until(t, "the result can be read", func() bool { return len(f.winners(t, room)) == 1 })
	assert.Contains(t, f.view(t, room).Warning, "cannot save")
	assert.Contains(t, f.callAs(t, room, http.MethodPatch, "", `{"password":"fig"}`).Body, `"code":"unsaved"`)
	assert.Equal(t, http.StatusServiceUnavailable, f.callAs(t, room, http.MethodDelete, "", "").Status)
	assert.Positive(t, f.metrics.Read(t, "signal_save_failures_total", ""))

	mend()
	testkit.Until(t, "the warning goes", func() bool { return f.view(t, room).Warning == "" })
	f.stop()
	assert.FileExists(t, config.KeyFile)
	f = start(t, config)
	assert.Equal(t, []string{"Ana"}, f.winners(t, room))
	h = f.dialHost(t, hello("attic", h.opened[room.code]))
	h.Expect(t, signalling.Welcome)
	h.admit(t, room.code, withPassword("plum"))
}

func run(ctx context.Context, t *testing.T, config Config) (testkit.Site, <-chan error) {
	t.Helper()
	config.Listener, config.HostToken, config.Logger = testkit.TCP(t), hostToken, testkit.Quiet()
	server, err := New(config)
	require.NoError(t, err)
	result := make(chan error, 1)
	go func() { result <- server.Run(ctx) }()
	return testkit.SiteAt(config.Listener.Addr().String()), result
}

func TestServerThatStopsWithRoomsUnsavedFails(t *testing.T) {
	config, _ := blocked(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	site, result := run(ctx, t, config)
	assert.Contains(t, site.Call(t, http.MethodPost, "/api/rooms", `{"tab":true}`).Body, `"warning":"This server cannot save`)
	stop()
	require.ErrorContains(t, testkit.Await(t, result), "cannot be saved")
}

func TestSecondServerOnAFolderIsRefusedAndTheFirstKeepsItsRooms(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config)
	code := f.host(t, "attic").room(t, "")
	_, result := run(t.Context(), t, config)
	require.ErrorContains(t, testkit.Await(t, result), "another server is using it")
	f.stop()
	assert.Equal(t, code, start(t, config).Room(t, code)["code"])
}

func TestDamagedDatabaseIsSetAsideAndHostsBringTheirRoomsBack(t *testing.T) {
	config := keyAndRooms(t)
	f := start(t, config)
	h := f.host(t, "attic")
	room := h.ownRoom(t, "")
	f.stop()
	require.NoError(t, os.Truncate(config.RoomsFile+".db", 200))

	f = start(t, config)
	assert.Equal(t, []string{room.code}, f.dialHost(t, hello("attic", h.opened[room.code])).Expect(t, signalling.Welcome).Rooms)
	assert.Equal(t, "Mine", f.change(t, room, `{"title":"Mine"}`).Title)
	assert.FileExists(t, config.RoomsFile+".db.unreadable")
}

func TestRoomsFileIsMigratedOnceFromItsFallbackIfNeedBe(t *testing.T) {
	config := keyAndRooms(t)
	file := statefile.File{Path: config.RoomsFile, Kind: "rooms", Version: 1}
	for _, checkpoint := range []string{"b2xkZXI=", "bmV3ZXI="} {
		require.NoError(t, file.Replace([]byte(`[{"charter":{"code":"K7MPX","id":"a"},"epoch":1,"phase":"released","status":{},"checkpoints":["`+checkpoint+`"]}]`)))
	}
	require.NoError(t, os.Truncate(file.Path, 100))
	f := start(t, config)
	f.Room(t, "K7MPX")
	f.stop()
	assert.NoFileExists(t, file.Previous().Path)
	assert.FileExists(t, file.Path+".unreadable")
	assert.Equal(t, []string{"older"}, texts(start(t, config).host(t, "attic").takeOver(t)))
}
