package hostnode

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/broker"
	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/gateway"
	"github.com/volley-game/volley/internal/loopback"
	"github.com/volley-game/volley/internal/room"
	"github.com/volley-game/volley/internal/wire"
)

// startScripted runs a node that does not wait to be relieved of its rooms.
func startScripted(t *testing.T, first string, others ...string) scripted {
	t.Helper()
	node := newScripted(t, first, others...)
	node.limits.drainTimeout = time.Millisecond
	loopback.Run(t, node.Run)
	return node
}

func TestDamagedCheckpointIsRefusedAndTheOneBeforeItIsUsed(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	damaged := checkpointWith(t, 3)
	damaged[len(damaged)/2] ^= 1

	c.open(2, damaged, damaged)
	refusal := c.next(t, broker.Close)
	assert.Equal(t, []any{broker.Invalid, broker.Epoch(2)}, []any{refusal.Code, refusal.Epoch})
	c.open(3, damaged, checkpointWith(t, 2))
	assert.Equal(t, 2, c.next(t, broker.Report).Status.Seats)
	c.open(4, checkpointWith(t, 1), checkpointWith(t, 2))
	assert.Equal(t, 1, c.next(t, broker.Report).Status.Seats)
	assert.Equal(t, 3, node.metrics.Read(t, "host_checkpoints_total", "refused"))
}

func TestOnlyTheHighestEpochOfARoomRuns(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	c.open(1)
	c.seat(t, 1)
	c.open(3, checkpointWith(t, 2))
	c.expectMoved(t, 1)

	c.Send(broker.Message{Type: broker.Close, Room: "K7MPX", Epoch: 1, Code: broker.RoomMoved})
	c.open(2)
	refusal := c.next(t, broker.Close)
	assert.Equal(t, []any{broker.Busy, broker.Epoch(2)}, []any{refusal.Code, refusal.Epoch})
	c.seat(t, 2)

	c.Send(broker.Message{Type: broker.Close, Room: "K7MPX", Epoch: 3, Code: broker.RoomMoved})
	c.expectMoved(t, 2)
	node.metrics.Until(t, "host_rooms", "", 0)
}

func TestRoomThatIsTakenBackLeavesTheQueueUnbuilt(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	c.open(1)
	c.next(t, broker.Report)
	// The node's lock orders this after Run has made the channel.
	require.Equal(t, 1, node.roomCount())
	node.unhurried <- struct{}{}

	c.open(2, checkpointWith(t, 1))
	c.Send(broker.Message{Type: broker.Close, Room: "K7MPX", Epoch: 2, Code: broker.RoomMoved})
	assert.EqualValues(t, 2, c.next(t, broker.Close).Epoch)
	assert.Zero(t, node.metrics.Read(t, "host_checkpoints_total", "restored"))
}

func TestNodeAnnouncesItsRoomsToTheNextServerThatTakesIt(t *testing.T) {
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	t.Cleanup(refusing.Close)
	first, last := newScript(t), newScript(t)
	startScripted(t, first.URL, refusing.URL, last.URL)
	c := first.answer(t)
	c.open(5)
	before := c.next(t, broker.Checkpoint)
	c.Hangup()

	c = last.answer(t, "K7MPX")
	assert.Equal(t, []broker.Placement{{Room: "K7MPX", Epoch: 5, Grant: "signed"}}, c.hello.Running)
	assert.EqualValues(t, 5, c.next(t, broker.Report).Epoch)
	assert.Equal(t, before, c.next(t, broker.Checkpoint), "a new server gets even a checkpoint that has not changed")
	assert.NotNil(t, c.next(t, broker.Load).Usage)
}

// handRun is a room whose clock the test turns, and the socket that it sends by.
func handRun(t *testing.T) (*runner, serverEnd) {
	t.Helper()
	server := newScript(t)
	address, err := broker.ParseServer(server.URL)
	require.NoError(t, err)
	socket, err := broker.DialHost(t.Context(), address, hostToken)
	require.NoError(t, err)
	loopback.Watch(t, socket)
	r := newRunner(broker.Placement{Room: "K7MPX"}, loopback.Quiet(), newMetrics(&Node{}), &outlet{})
	r.outlet.socket.Store(socket)
	r.room, err = room.New(room.Config{Games: game.Catalog{walk{}}}, 0)
	require.NoError(t, err)
	return r, serverEnd{Socket: loopback.Watch(t, loopback.Await(t, server.calls))}
}

func TestCheckpointGoesOutWithinEachSecondUnlessNothingHasChanged(t *testing.T) {
	r, c := handRun(t)
	var ticks []game.Tick
	playUntil := func(from, to game.Tick) {
		for tick := from; tick < to; tick++ {
			r.room.Advance(tick.Duration())
			r.save(tick.Duration())
		}
		r.outlet.tell(broker.Message{Type: broker.Load})
		for m := loopback.Await(t, c.Messages); m.Type != broker.Load; m = loopback.Await(t, c.Messages) {
			saved, err := wire.DecodeCheckpoint(m.Data)
			require.NoError(t, err)
			ticks = append(ticks, saved.Tick)
		}
	}
	playUntil(0, 5*game.Second)
	require.Len(t, ticks, 1, "nobody is there")

	seat, err := r.room.Admit(room.Token{}, "Ana", 5*time.Second)
	require.NoError(t, err)
	_, err = r.room.Connect(seat, deadLink{}, 5*time.Second)
	require.NoError(t, err)
	playUntil(5*game.Second, 9*game.Second)
	assert.LessOrEqual(t, len(ticks), 6)
	for i, tick := range slices.Concat(ticks[1:], []game.Tick{r.room.Status().Tick}) {
		assert.Less(t, tick-ticks[i], game.Second)
	}
}

func TestKickIsSavedWithoutWaitingForTheNextCheckpoint(t *testing.T) {
	r, c := handRun(t)
	r.gateway = gateway.New(r.room, 0)
	var peers []*room.Peer
	for n := range byte(2) {
		seat, err := r.room.Admit(room.Token{n}, "Ana", 0)
		require.NoError(t, err)
		peer, err := r.room.Connect(seat, deadLink{}, 0)
		require.NoError(t, err)
		peers = append(peers, peer)
	}
	r.save(0)
	c.next(t, broker.Checkpoint)
	r.room.Receive(peers[0], wire.Reliable, (&wire.Request{Verb: wire.Kick, Value: 2}).Append(nil), 0)
	r.report()
	r.save(0)
	saved, err := wire.DecodeCheckpoint(c.next(t, broker.Checkpoint).Data)
	require.NoError(t, err)
	assert.Len(t, saved.Kicked, 1)
}

func TestCheckpointsDoNotQueueOnAConnectionThatIsBehind(t *testing.T) {
	r, c := handRun(t)
	socket := r.outlet.socket.Load()
	// The server's end reads no more once its own queue is full.
	for range cap(c.Messages) + 1 {
		socket.Send(broker.Message{Type: broker.Load})
	}
	loopback.Until(t, "a checkpoint is skipped", func() bool {
		socket.Send(broker.Message{Type: broker.Load, Data: make([]byte, maxUplinkBacklog)})
		r.archive.forget()
		r.save(0)
		return r.archive.behind
	})
	assert.Zero(t, r.archive.sent)
}

func TestLoadIsTheRecentShareOfAllCores(t *testing.T) {
	var g gauge
	start := time.Now()
	assert.Zero(t, g.read(start, time.Hour, 4))
	assert.InDelta(t, 0.25, g.read(start.Add(time.Minute), time.Hour+time.Minute, 4), 0.001)
	assert.InDelta(t, 0.25*0.75, g.read(start.Add(61*time.Second), time.Hour+time.Minute, 4), 0.001)
	used, err := processorTime()
	require.NoError(t, err)
	assert.Positive(t, used)
}

func TestClosedRoomsPlaceIsFreeForTheVeryNextMessage(t *testing.T) {
	server := newScript(t)
	node := newScripted(t, server.URL)
	node.identity.MaxRooms, node.limits.drainTimeout = 1, time.Millisecond
	loopback.Run(t, node.Run)
	c := server.answer(t)
	c.open(1)
	c.next(t, broker.Checkpoint)
	other := broker.Message{Type: broker.Open, Room: "W2WWW", Epoch: 1, Settings: &broker.Settings{}}
	c.Send(other)
	assert.Equal(t, broker.Busy, c.next(t, broker.Close).Code)
	c.Send(broker.Message{Type: broker.Close, Room: "K7MPX", Epoch: 1, Code: broker.Ended})
	c.Send(other)
	assert.Equal(t, "W2WWW", c.next(t, broker.Report).Room)
}

func TestRoomThatSomebodyWaitsForIsBuiltAheadOfSavedRoomsThatAreEmpty(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	// The node's lock orders this after Run has made the channel.
	require.Zero(t, node.roomCount())
	node.unhurried <- struct{}{}
	c.open(2, checkpointWith(t, 1))
	c.Send(broker.Message{Type: broker.Open, Room: "W2WWW", Epoch: 1, Settings: &broker.Settings{}})
	assert.Equal(t, "W2WWW", c.next(t, broker.Report).Room)
	<-node.unhurried
	assert.Equal(t, "K7MPX", c.next(t, broker.Report).Room)
}
