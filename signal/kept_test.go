package signal

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/testkit/nats"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/archive"
	"github.com/volley-game/volley/signal/internal/directory"
)

// eachStore runs a test with a database in a folder, and with NATS.
func eachStore(t *testing.T, test func(*testing.T, Config)) {
	t.Helper()
	t.Run("folder", func(t *testing.T) { test(t, keyAndRooms(t)) })
	t.Run("nats", func(t *testing.T) { test(t, Config{NATS: nats.Start(t, t.TempDir()).URL}) })
}

func (f *fixture) sweep(t *testing.T) {
	t.Helper()
	require.NoError(t, f.server.archive.Sweep(t.Context()))
}

// stored is all that the store has of a room.
func (f *fixture) stored(t *testing.T, code string) (text string) {
	t.Helper()
	require.NoError(t, f.server.storage.Each(t.Context(), "", func(key string, value []byte) {
		if strings.Contains(key+string(value), code) {
			text += key + " " + string(value) + "\n"
		}
	}))
	return text
}

func (f *fixture) untilGone(t *testing.T, o owned) {
	t.Helper()
	testkit.Until(t, "the room is gone", func() bool { return f.callAs(t, o, http.MethodGet, "/results", "").Status == http.StatusNotFound })
}

// leaveToSleep has everybody leave a kept room, with this as its last checkpoint.
func (h *fakeHost) leaveToSleep(t *testing.T, code, state string) {
	t.Helper()
	h.reportPlayers(t, code, 1, 1)
	h.Send(checkpoint(code, state))
	h.reportPlayers(t, code, 0, 1)
	h.f.advance(h.f.server.limits.SleepAfter)
	assert.Equal(t, code, h.skipTo(t, signalling.Close).Room)
	testkit.Until(t, "the sleep is stored", func() bool {
		usage, err := h.f.server.archive.Usage(t.Context(), code)
		return err == nil && usage.Epoch > 0 && usage.Visited.Equal(h.f.server.now())
	})
}

func TestKeptRoomSleepsOnlyWithNobodyInItAndWakesAsItWas(t *testing.T) {
	eachStore(t, func(t *testing.T, config Config) {
		f := start(t, config)
		h := f.host(t, "attic")
		room := h.ownRoom(t, `{"keep":true,"title":"Fridays"}`)
		h.reportPlayers(t, room.code, 1, 1)
		f.advance(time.Hour)
		assert.Equal(t, "attic", f.Room(t, room.code)["host"])

		for _, slept := range []time.Duration{time.Second, 7 * 24 * time.Hour} {
			h.leaveToSleep(t, room.code, slept.String())
			f.advance(slept)
			assert.Equal(t, slept < directory.EndedLife, len(f.server.directory.Codes()) == 1, "a sleeping room leaves the memory")
			view := f.view(t, room)
			assert.Equal(t, []any{true, "Fridays", "paintball", ""}, []any{view.Asleep, view.Title, view.Game, view.Host})
			assert.Zero(t, f.metrics.Read(t, "signal_rooms", ""), "looking does not wake it")

			player := f.join(t, room.code, testkit.Join())
			open := h.takeOver(t)
			assert.Equal(t, slept.String(), texts(open)[0])
			assert.Equal(t, slept, time.Duration(open.SleptSeconds)*time.Second)
			assert.Greater(t, open.Epoch, view.Epoch)
			h.admitAll(t, 1)
			player.Expect(t, signalling.Seated)
			player.Hangup()
			h.Expect(t, signalling.Hangup)
		}
	})
}

func TestWatchersKeepOnlyAKeptRoomFromExpiring(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	kept, passing := h.ownRoom(t, `{"keep":true}`).code, h.room(t, "")
	for _, code := range []string{kept, passing} {
		watched := report(code, 1, 0)
		watched.Status.Watchers, watched.Status.Map = 1, "watched"
		h.Send(watched)
		testkit.Until(t, "the report is taken in", func() bool { return f.Room(t, code)["map"] == "watched" })
		assert.Zero(t, f.Room(t, code)["players"])
	}
	f.advance(directory.EmptyLife)
	assert.Equal(t, passing, h.skipTo(t, signalling.Close).Room)
	assert.Equal(t, "attic", f.Room(t, kept)["host"])
}

func TestKeptRoomOutlastsItsServerUntilItHasGoneUnvisitedFor400Days(t *testing.T) {
	eachStore(t, func(t *testing.T, config Config) {
		f := start(t, config)
		h := f.host(t, "attic")
		room := h.ownRoom(t, `{"keep":true}`)
		h.finish(t, room.code, resultOf("a", "Ana"))
		room.code = f.change(t, room, `{"password":"fig"}`).Code
		h.leaveToSleep(t, room.code, "score")
		f.stop()

		f = start(t, config)
		h = f.host(t, "cellar")
		f.advance(archive.KeptLife - time.Hour)
		f.sweep(t)
		assert.Equal(t, []string{"Ana"}, f.winners(t, room))
		f.join(t, room.code, testkit.Join()).ExpectRefusal(t, signalling.WrongPassword)
		player := f.join(t, room.code, withPassword("fig"))
		assert.Equal(t, []string{"score"}, texts(h.takeOver(t)))
		player.Hangup()
		f.untilSockets(t, 0)
		f.advance(2 * time.Hour)
		f.sweep(t)
		h.leaveToSleep(t, room.code, "more")
		assert.WithinDuration(t, f.server.now().Add(archive.KeptLife), f.view(t, room).ExpiresAt, 0)

		f.advance(archive.KeptLife + time.Second)
		f.sweep(t)
		f.untilGone(t, room)
		testkit.Until(t, "nothing of it is stored", func() bool { return f.stored(t, room.code) == "" })
	})
}

func TestDeletedRoomLeavesNoDataAndItsHostCannotBringItBack(t *testing.T) {
	eachStore(t, func(t *testing.T, config Config) {
		f := start(t, config)
		h := f.host(t, "attic")
		room := h.ownRoom(t, `{"keep":true,"title":"Year 4"}`)
		h.finish(t, room.code, resultOf("a", "Ana"))
		player, _, _ := h.admit(t, room.code, testkit.Join())
		assert.Equal(t, http.StatusNoContent, f.callAs(t, room, http.MethodDelete, "", "").Status)
		assert.Contains(t, player.ExpectRefusal(t, signalling.Ended), "owner has deleted it")
		assert.NotRegexp(t, "Ana|Year 4", f.stored(t, room.code))
		f.stop()

		f = start(t, config)
		assert.Empty(t, f.dialHost(t, hello("attic", h.opened[room.code])).Expect(t, signalling.Welcome).Rooms)
		f.untilGone(t, room)
		f.advance(24 * time.Hour)
		f.sweep(t)
		assert.Empty(t, f.stored(t, room.code))
	})
}

func TestOwnersChangeOnOneServerHoldsOnAnotherWhichAlsoWakesTheRoom(t *testing.T) {
	east, west, _ := pair(t)
	h := east.host(t, "attic")
	room := h.ownRoom(t, `{"keep":true}`)
	present, _, _ := h.admit(t, room.code, testkit.Join())
	west.change(t, room, `{"password":"fig"}`)
	east.join(t, room.code, testkit.Join()).ExpectRefusal(t, signalling.WrongPassword)
	present.Expect(t, signalling.Renewed)
	present.Hangup()
	east.untilSockets(t, 0)
	h.leaveToSleep(t, room.code, "score")
	testkit.Until(t, "the other server knows of the sleep", func() bool { return west.view(t, room).Asleep })

	west.untilKnows(t, "attic")
	west.join(t, room.code, withPassword("fig"))
	assert.Equal(t, []string{"score"}, texts(h.takeOver(t)))
	h.Expect(t, signalling.Join)
}

func TestRoomThatHasEndedCanStillBeKeptWhileItHasResults(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"map":"yard"}`)
	h.finish(t, room.code, resultOf("a", "Ana"))
	f.advance(directory.EmptyLife)
	h.Expect(t, signalling.Close)
	assert.False(t, f.change(t, room, `{"keep":true}`).Ended)
	f.join(t, room.code, testkit.Join())
	open := h.takeOver(t)
	assert.Equal(t, "yard", open.Settings.Map)
	assert.Greater(t, open.Epoch, signalling.Epoch(1))
}

func TestKeptRoomOutlastsAFaultInItsGame(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"keep":true}`)
	player, _, _ := h.admit(t, room.code, testkit.Join())
	h.Send(checkpoint(room.code, "seats"))
	h.Send(signalling.Message{Type: signalling.Close, Room: room.code, Code: signalling.Ended, Text: "A fault."})
	player.ExpectRefusal(t, signalling.Ended)
	f.join(t, room.code, testkit.Join())
	open := h.skipTo(t, signalling.Open)
	assert.Equal(t, []any{true, []string{"seats"}}, []any{open.NewMatch, texts(open)})
}

func TestKeptRoomsAreCappedByAddressAcrossARestart(t *testing.T) {
	config, one := keyAndRooms(t), func(s *Server) { s.limits.stored.Kept.Each = 1 }
	f := start(t, config, one)
	h := f.host(t, "attic")
	kept, other := h.ownRoom(t, `{"keep":true}`), h.ownRoom(t, "")
	f.stop()

	f = start(t, config, one)
	f.metrics.Until(t, "signal_kept_rooms", "", 1)
	assert.Equal(t, http.StatusTooManyRequests, f.Call(t, http.MethodPost, "/api/rooms", `{"keep":true}`).Status)
	assert.Equal(t, http.StatusTooManyRequests, f.callAs(t, other, http.MethodPatch, "", `{"keep":true}`).Status)
	f.change(t, kept, `{"keep":false}`)
	assert.True(t, f.change(t, other, `{"keep":true}`).Keep)
}

func TestRoomThatIsNoLongerKeptHoldsItsResultsForAWeekFromThen(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	room := h.ownRoom(t, `{"keep":true}`)
	h.finish(t, room.code, resultOf("a", "Ana"))
	h.leaveToSleep(t, room.code, "score")
	f.advance(100 * 24 * time.Hour)
	assert.WithinDuration(t, f.server.now().Add(archive.ResultsLife), f.change(t, room, `{"keep":false}`).ExpiresAt, 0)
	f.advance(time.Hour)
	f.sweep(t)
	assert.Equal(t, []string{"Ana"}, f.winners(t, room))
}

func TestKeptRoomWhoseTabNeverOpensItStillWakes(t *testing.T) {
	f := start(t, Config{})
	created, err := signalling.CreateRoom(t.Context(), f.URL, signalling.RoomRequest{Tab: true, Keep: true})
	require.NoError(t, err)
	f.advance(f.server.limits.OpenTimeout)
	testkit.Until(t, "its end is stored", func() bool { return strings.Contains(f.stored(t, created.Code), `"epoch":1`) })
	h := f.host(t, "attic")
	f.join(t, created.Code, testkit.Join())
	assert.NotNil(t, h.takeOver(t).Settings)
}
