package signal

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/directory"
	"github.com/volley-game/volley/signal/internal/record"
)

func checkpoint(code, data string) signalling.Message {
	return signalling.Message{Type: signalling.Checkpoint, Room: code, Data: []byte(data)}
}

func final(code, data string) signalling.Message {
	m := checkpoint(code, data)
	m.Final = true
	return m
}

func texts(open signalling.Message) (checkpoints []string) {
	for _, data := range open.Checkpoints {
		checkpoints = append(checkpoints, string(data))
	}
	return checkpoints
}

// rejoin is the first message of a player who has a session, on a new socket.
func rejoin(join, seated signalling.Message) signalling.Message {
	join.Ticket, join.Epoch = seated.Ticket, seated.Epoch
	return join
}

// admitAll answers so many joins.
func (h *fakeHost) admitAll(t *testing.T, joins int) {
	t.Helper()
	for range joins {
		h.Send(signalling.Message{Type: signalling.Seated, Call: h.Expect(t, signalling.Join).Call})
	}
}

// expectNext is the next message to a player, past the server's questions about the host.
func expectNext(t *testing.T, player *testkit.Socket, want signalling.Type) signalling.Message {
	t.Helper()
	for {
		if m := testkit.Await(t, player.Messages); m.Type != signalling.Ask && m.Type != signalling.Noted {
			require.Equal(t, want, m.Type, m.Text)
			return m
		}
	}
}

// takeOver opens the next room that the host is given.
func (h *fakeHost) takeOver(t *testing.T) signalling.Message {
	t.Helper()
	open := h.Expect(t, signalling.Open)
	h.opened[open.Room] = open
	h.reportPlayers(t, open.Room, 1, 1)
	return open
}

func (h *fakeHost) expectClose(t *testing.T, code string, why signalling.Code) {
	t.Helper()
	m := h.Expect(t, signalling.Close)
	assert.Equal(t, code, m.Room)
	assert.Equal(t, why, m.Code)
}

func (f *fixture) untilSockets(t *testing.T, count int) {
	t.Helper()
	f.until(t, "the rooms have their players' sockets", func(s directory.Stats) bool { return s.Sockets == count })
}

func TestRoomOfALostHostResumesOnAnotherFromItsLastTwoCheckpoints(t *testing.T) {
	f := start(t, Config{TURNURLs: []string{"turn:127.0.0.1:3478?transport=udp", "turn:127.0.0.1:3478?transport=tcp"}, TURNSecret: "secret"})
	attic := f.host(t, "attic")
	code, join := attic.room(t, ""), testkit.Join()
	player, _, _ := attic.admit(t, code, join)
	early := f.join(t, code, testkit.Join())
	attic.Expect(t, signalling.Join)
	cellar := f.host(t, "cellar")
	for _, data := range []string{"one", "two", "three"} {
		attic.Send(checkpoint(code, data))
	}
	attic.Hangup()

	open := cellar.takeOver(t)
	assert.Equal(t, []string{"three", "two"}, texts(open))
	assert.Nil(t, open.Settings)
	assert.EqualValues(t, 2, open.Epoch)
	require.Len(t, open.ICEServers, 2)
	assert.Equal(t, []string{"stun:127.0.0.1:3478"}, open.ICEServers[0].URLs)
	assert.Equal(t, "1800003600:"+code+"-2:host", open.ICEServers[1].Username)
	expectNext(t, player, signalling.Moved)
	cellar.admitAll(t, 2)
	assert.EqualValues(t, 2, expectNext(t, player, signalling.Seated).Epoch, "the server joins for the player, on the socket that it has")
	assert.EqualValues(t, 2, early.Expect(t, signalling.Seated).Epoch, "a join that the first host never answered goes to the second")

	attic = f.dialHost(t, hello("attic", attic.opened[code]))
	assert.Empty(t, attic.Expect(t, signalling.Welcome).Rooms)
	attic.expectClose(t, code, signalling.RoomMoved)
	assert.Equal(t, "cellar", f.Room(t, code)["host"])
}

func TestSilentHostKeepsItsRoomUntilAnotherIsFree(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	player, _, _ := attic.admit(t, code, testkit.Join())
	f.expireTimeouts()
	assert.Equal(t, "attic", f.Room(t, code)["host"])

	f.host(t, "cellar").takeOver(t)
	expectNext(t, player, signalling.Moved)
	attic.expectClose(t, code, signalling.RoomMoved)
	attic.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Ended})
	attic.Hangup()
	assert.Equal(t, "cellar", f.Room(t, code)["host"], "the old host has no more say")
}

// heartbeat sends a heartbeat, and waits for the server to take it in.
func (h *fakeHost) heartbeat(t *testing.T, name string, busy float64) {
	t.Helper()
	h.Send(signalling.Message{Type: signalling.Load, Usage: &signalling.Usage{Busy: busy}})
	h.f.until(t, "the heartbeat is heard", func(s directory.Stats) bool {
		return slices.ContainsFunc(s.Nodes, func(n directory.Node) bool { return n.Name == name && n.Busy == busy })
	})
}

func TestRoomOfASilentHostDoesNotGoToOneThatIsFallingSilentToo(t *testing.T) {
	f := start(t, Config{})
	code, cellar := f.host(t, "attic").room(t, ""), f.host(t, "cellar")
	d := f.server.directory
	d.Tick(10 * time.Minute)
	cellar.heartbeat(t, "cellar", 0.1)
	d.UpdatePeer("west", []directory.Node{{Host: *hello("shed").Host}})
	d.Tick(55 * time.Minute)
	assert.Equal(t, "attic", f.Room(t, code)["host"])

	cellar.heartbeat(t, "cellar", 0.2)
	assert.EqualValues(t, 2, cellar.takeOver(t).Epoch)
}

func TestOnlyAHostThatHasSeenARoomAndThenGoesCountsAgainstIt(t *testing.T) {
	for name, c := range map[string]struct {
		heard, hangsUp bool
		newMatch       bool
	}{
		"sockets that close in turn": {false, true, false},
		"long queues":                {true, false, false},
		"crashes while restoring":    {true, true, true},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, Config{})
			h := f.host(t, "attic")
			code := h.room(t, "")
			h.Send(checkpoint(code, "score"))
			f.advance(directory.StableAfter)
			h.Hangup()
			for _, next := range []string{"a", "b", "c"} {
				h = f.host(t, next)
				h.Expect(t, signalling.Open)
				if c.heard {
					h.heartbeat(t, next, 0.1)
				}
				if !c.hangsUp {
					f.advance(f.server.limits.OpenTimeout)
					h.expectClose(t, code, signalling.RoomMoved)
				}
				h.Hangup()
				f.metrics.Until(t, "signal_hosts", "", 0)
			}
			open := f.host(t, "cellar").takeOver(t)
			assert.Equal(t, []any{c.newMatch, []string{"score"}}, []any{open.NewMatch, texts(open)})
		})
	}
}

func TestDrainedRoomWaitsForTheNextHostAndSoDoesAJoin(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	attic.Send(signalling.Message{Type: signalling.Drain})
	attic.Send(final(code, "last"))
	attic.expectClose(t, code, signalling.RoomMoved)
	assert.Contains(t, f.Call(t, http.MethodPost, "/api/rooms", "").Body, `"code":"no_host"`)
	f.join(t, code, testkit.Join())
	f.untilSockets(t, 1)

	cellar := f.host(t, "cellar")
	assert.Equal(t, []string{"last"}, texts(cellar.takeOver(t)))
	cellar.Expect(t, signalling.Join)
	assert.Empty(t, attic.Messages)
}

func TestRoomThatAHostIsTooBusyForGoesToTheNext(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	attic.Send(checkpoint(code, "kept"))
	cellar := f.host(t, "cellar")
	attic.Hangup()
	cellar.Expect(t, signalling.Open)
	cellar.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Busy})
	assert.Equal(t, []string{"kept"}, texts(f.host(t, "shed").takeOver(t)))
}

func TestRoomWhoseCheckpointsDoNotRestoreKeepsItsCodeAndSettings(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, `{"map":"yard"}`)
	attic.Send(checkpoint(code, "damaged"))
	attic.Hangup()
	cellar := f.host(t, "cellar")
	cellar.Expect(t, signalling.Open)
	cellar.Send(signalling.Message{Type: signalling.Close, Room: code, Code: signalling.Invalid})
	open := cellar.takeOver(t)
	assert.Empty(t, open.Checkpoints)
	assert.Equal(t, &signalling.Settings{Map: "yard"}, open.Settings)
}

func TestRoomThatKeepsFailingItsHostsKeepsItsSeatsInANewMatchAndThenWaitsForAPlayerAndAPause(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "first")
	code := h.room(t, "")
	fail := func(next string) {
		h.Send(checkpoint(code, "poison"))
		h.Hangup()
		f.metrics.Until(t, "signal_hosts", "", 0)
		h = f.host(t, next)
	}
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		f.advance(directory.StableAfter)
		fail(name)
		require.False(t, h.takeOver(t).NewMatch, "a placement that has lasted is no failure")
	}
	for _, name := range []string{"f", "g"} {
		fail(name)
		require.False(t, h.takeOver(t).NewMatch)
	}
	fail("h")
	require.True(t, h.takeOver(t).NewMatch)
	fail("i")
	f.advance(time.Minute)
	assert.Empty(t, f.Room(t, code)["host"])
	f.join(t, code, testkit.Join())
	assert.Equal(t, []string{"poison"}, texts(h.takeOver(t)))
	fail("j")
	f.advance(time.Second)
	assert.Empty(t, h.Messages)
	f.advance(time.Second)
	assert.True(t, h.takeOver(t).NewMatch)
}

func TestMoreCheckpointsThanAHostsQueueHoldsReachItInTurn(t *testing.T) {
	const rooms = 60
	large := make([]byte, signalling.MaxCheckpoint)
	f := start(t, Config{})
	saved := make([]record.Saved, rooms)
	for i := range saved {
		spec := record.Spec{Code: record.NewCode(), ID: "id"}
		saved[i] = record.Saved{Record: record.Record{Grant: record.Grant{Spec: spec, Epoch: 1}, Phase: record.Released, Status: &signalling.Status{}}, Checkpoints: [][]byte{large, large}}
	}
	f.server.directory.Restore(saved)
	first := hello("attic")
	first.Host.MaxRooms = rooms
	h := f.dialHost(t, first)
	h.Expect(t, signalling.Welcome)
	for range rooms {
		require.Len(t, h.Expect(t, signalling.Open).Checkpoints, 2)
	}
}

func TestOversizeCheckpointCutsAHostOff(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	h.Send(signalling.Message{Type: signalling.Checkpoint, Room: h.room(t, ""), Data: make([]byte, signalling.MaxCheckpoint+1)})
	assert.Contains(t, h.ExpectRefusal(t, signalling.Invalid), "at most 262144 bytes")
}
