package signal

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/loopback"
)

func checkpoint(code, data string) broker.Message {
	return broker.Message{Type: broker.Checkpoint, Room: code, Data: []byte(data)}
}

func final(code, data string) broker.Message {
	m := checkpoint(code, data)
	m.Final = true
	return m
}

func texts(open broker.Message) (checkpoints []string) {
	for _, data := range open.Checkpoints {
		checkpoints = append(checkpoints, string(data))
	}
	return checkpoints
}

// rejoin is the first message of a player who has a session, on a new socket.
func rejoin(join, seated broker.Message) broker.Message {
	join.Ticket, join.Epoch = seated.Ticket, seated.Epoch
	return join
}

// seatAll answers so many joins.
func (h *puppet) seatAll(t *testing.T, joins int) {
	t.Helper()
	for range joins {
		h.Send(broker.Message{Type: broker.Seated, Call: h.Expect(t, broker.Join).Call})
	}
}

// news is the next message to a player, past the server's questions about the host.
func news(t *testing.T, player *loopback.Socket, want broker.Type) broker.Message {
	t.Helper()
	for {
		if m := loopback.Await(t, player.Messages); m.Type != broker.Ask && m.Type != broker.Noted {
			require.Equal(t, want, m.Type, m.Text)
			return m
		}
	}
}

// takeOver opens the next room that the host is given.
func (h *puppet) takeOver(t *testing.T) broker.Message {
	t.Helper()
	open := h.Expect(t, broker.Open)
	h.opened[open.Room] = open
	h.tell(t, open.Room, 1, 1)
	return open
}

func (h *puppet) expectClose(t *testing.T, code string, why broker.Code) {
	t.Helper()
	m := h.Expect(t, broker.Close)
	assert.Equal(t, code, m.Room)
	assert.Equal(t, why, m.Code)
}

func (f *fixture) untilSockets(t *testing.T, code string, count int) {
	t.Helper()
	f.until(t, "the room has its players' sockets", func(d *directory) bool { return len(d.rooms[code].players) == count })
}

func TestRoomOfALostHostResumesOnAnotherFromItsLastTwoCheckpoints(t *testing.T) {
	f := start(t, Config{TURNURLs: []string{"turn:127.0.0.1:3478?transport=udp", "turn:127.0.0.1:3478?transport=tcp"}, TURNSecret: "secret"})
	attic := f.host(t, "attic")
	code, join := attic.room(t, ""), loopback.Join()
	player, _, _ := attic.seat(t, code, join)
	early := f.knock(t, code, loopback.Join())
	attic.Expect(t, broker.Join)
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
	news(t, player, broker.Moved)
	cellar.seatAll(t, 2)
	assert.EqualValues(t, 2, news(t, player, broker.Seated).Epoch, "the server joins for the player, on the socket that it has")
	assert.EqualValues(t, 2, early.Expect(t, broker.Seated).Epoch, "a join that the first host never answered goes to the second")

	attic = f.dialHost(t, hello("attic", attic.opened[code]))
	assert.Empty(t, attic.Expect(t, broker.Welcome).Rooms)
	attic.expectClose(t, code, broker.RoomMoved)
	assert.Equal(t, "cellar", f.Room(t, code)["host"])
}

func TestSilentHostKeepsItsRoomUntilAnotherIsFree(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	player, _, _ := attic.seat(t, code, loopback.Join())
	f.hush()
	assert.Equal(t, "attic", f.Room(t, code)["host"])

	f.host(t, "cellar").takeOver(t)
	news(t, player, broker.Moved)
	attic.expectClose(t, code, broker.RoomMoved)
	attic.Send(broker.Message{Type: broker.Close, Room: code, Code: broker.Ended})
	attic.Hangup()
	assert.Equal(t, "cellar", f.Room(t, code)["host"], "the old host has no more say")
}

// beat sends a heartbeat, and waits for the server to take it in.
func (h *puppet) beat(t *testing.T, name string, busy float64) {
	t.Helper()
	h.Send(broker.Message{Type: broker.Load, Usage: &broker.Usage{Busy: busy}})
	h.f.until(t, "the heartbeat is heard", func(d *directory) bool { return d.hosts["id of "+name].Busy == busy })
}

func TestRoomOfASilentHostDoesNotGoToOneThatIsFallingSilentToo(t *testing.T) {
	f := start(t, Config{})
	code, cellar := f.host(t, "attic").room(t, ""), f.host(t, "cellar")
	d := f.server.directory
	d.tend(10 * time.Minute)
	cellar.beat(t, "cellar", 0.1)
	d.hearPeer("west", []node{{Host: *hello("shed").Host}})
	d.tend(55 * time.Minute)
	assert.Equal(t, "attic", f.Room(t, code)["host"])

	cellar.beat(t, "cellar", 0.2)
	assert.EqualValues(t, 2, cellar.takeOver(t).Epoch)
}

func TestOnlyAHostThatHasSeenARoomAndThenGoesCountsAgainstIt(t *testing.T) {
	for name, c := range map[string]struct {
		heard, hangsUp bool
		want           []string
	}{
		"sockets that close in turn": {false, true, []string{"score"}},
		"long queues":                {true, false, []string{"score"}},
		"crashes while restoring":    {true, true, nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := start(t, Config{})
			h := f.host(t, "attic")
			code := h.room(t, "")
			h.Send(checkpoint(code, "score"))
			f.pass(youth)
			h.Hangup()
			for _, next := range []string{"a", "b", "c"} {
				h = f.host(t, next)
				h.Expect(t, broker.Open)
				if c.heard {
					h.beat(t, next, 0.1)
				}
				if !c.hangsUp {
					f.pass(f.server.limits.openTimeout)
					h.expectClose(t, code, broker.RoomMoved)
				}
				h.Hangup()
				f.metrics.Until(t, "signal_hosts", "", 0)
			}
			assert.Equal(t, c.want, texts(f.host(t, "cellar").takeOver(t)))
		})
	}
}

func TestDrainedRoomWaitsForTheNextHostAndSoDoesAJoin(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	attic.Send(broker.Message{Type: broker.Drain})
	attic.Send(final(code, "last"))
	attic.expectClose(t, code, broker.RoomMoved)
	assert.Contains(t, f.Call(t, http.MethodPost, "/api/rooms", "").Body, `"code":"no_host"`)
	f.knock(t, code, loopback.Join())
	f.untilSockets(t, code, 1)

	cellar := f.host(t, "cellar")
	assert.Equal(t, []string{"last"}, texts(cellar.takeOver(t)))
	cellar.Expect(t, broker.Join)
	assert.Empty(t, attic.Messages)
}

func TestRoomThatAHostIsTooBusyForGoesToTheNext(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, "")
	attic.Send(checkpoint(code, "kept"))
	cellar := f.host(t, "cellar")
	attic.Hangup()
	cellar.Expect(t, broker.Open)
	cellar.Send(broker.Message{Type: broker.Close, Room: code, Code: broker.Busy})
	assert.Equal(t, []string{"kept"}, texts(f.host(t, "shed").takeOver(t)))
}

func TestRoomWhoseCheckpointsDoNotRestoreKeepsItsCodeAndSettings(t *testing.T) {
	f := start(t, Config{})
	attic := f.host(t, "attic")
	code := attic.room(t, `{"map":"yard"}`)
	attic.Send(checkpoint(code, "damaged"))
	attic.Hangup()
	cellar := f.host(t, "cellar")
	cellar.Expect(t, broker.Open)
	cellar.Send(broker.Message{Type: broker.Close, Room: code, Code: broker.Invalid})
	open := cellar.takeOver(t)
	assert.Empty(t, open.Checkpoints)
	assert.Equal(t, &broker.Settings{Map: "yard"}, open.Settings)
}

func TestRoomThatKeepsFailingItsHostsStartsAfreshAndThenEnds(t *testing.T) {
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
		f.pass(youth)
		fail(name)
		require.NotEmpty(t, h.takeOver(t).Checkpoints, "a placement that has lasted is no failure")
	}
	for _, name := range []string{"f", "g"} {
		fail(name)
		require.NotEmpty(t, h.takeOver(t).Checkpoints)
	}
	fail("h")
	require.Empty(t, h.takeOver(t).Checkpoints)
	fail("i")
	assert.Equal(t, "ended", f.Room(t, code)["code"])
}

func TestMoreCheckpointsThanAHostsQueueHoldsReachItInTurn(t *testing.T) {
	const rooms = 60
	large := make([]byte, broker.MaxCheckpoint)
	f := start(t, Config{})
	saved := make([]savedRoom, rooms)
	for i := range saved {
		c := charter{Code: newCode(), ID: "id"}
		saved[i] = savedRoom{record: record{grant: grant{Charter: c, Epoch: 1}, Phase: released, Status: &broker.Status{}}, Checkpoints: [][]byte{large, large}}
	}
	f.server.directory.restore(saved)
	first := hello("attic")
	first.Host.MaxRooms = rooms
	h := f.dialHost(t, first)
	h.Expect(t, broker.Welcome)
	for range rooms {
		require.Len(t, h.Expect(t, broker.Open).Checkpoints, 2)
	}
}

func TestOversizeCheckpointCutsAHostOff(t *testing.T) {
	f := start(t, Config{})
	h := f.host(t, "attic")
	h.Send(broker.Message{Type: broker.Checkpoint, Room: h.room(t, ""), Data: make([]byte, broker.MaxCheckpoint+1)})
	assert.Contains(t, h.ExpectRefusal(t, broker.Invalid), "at most 262144 bytes")
}
