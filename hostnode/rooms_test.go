package hostnode

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/gateway"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// startScripted runs a node that does not wait to be relieved of its rooms.
func startScripted(t *testing.T, first string, others ...string) scripted {
	t.Helper()
	node := newScripted(t, first, others...)
	node.limits.drainTimeout = time.Millisecond
	testkit.Run(t, node.Run)
	return node
}

func TestDamagedCheckpointIsRefusedAndTheOneBeforeItIsUsed(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	damaged := checkpointWith(t, 3)
	damaged[len(damaged)/2] ^= 1

	c.open(2, damaged, damaged)
	refusal := c.next(t, signalling.Close)
	assert.Equal(t, []any{signalling.Invalid, signalling.Epoch(2)}, []any{refusal.Code, refusal.Epoch})
	c.open(3, damaged, checkpointWith(t, 2))
	assert.Equal(t, 2, c.next(t, signalling.Report).Status.Seats)
	c.open(4, checkpointWith(t, 1), checkpointWith(t, 2))
	assert.Equal(t, 1, c.next(t, signalling.Report).Status.Seats)
	assert.Equal(t, 3, node.metrics.Read(t, "host_checkpoints_total", "refused"))
}

func TestOnlyTheHighestEpochOfARoomRuns(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	c.open(1)
	c.seat(t, 1)
	c.open(3, checkpointWith(t, 2))
	c.expectMoved(t, 1)

	c.Send(signalling.Message{Type: signalling.Close, Room: "K7MPX", Epoch: 1, Code: signalling.RoomMoved})
	c.open(2)
	refusal := c.next(t, signalling.Close)
	assert.Equal(t, []any{signalling.Busy, signalling.Epoch(2)}, []any{refusal.Code, refusal.Epoch})
	c.seat(t, 2)

	c.Send(signalling.Message{Type: signalling.Close, Room: "K7MPX", Epoch: 3, Code: signalling.RoomMoved})
	c.expectMoved(t, 2)
	node.metrics.Until(t, "host_rooms", "", 0)
}

func TestRoomThatIsTakenBackLeavesTheQueueUnbuilt(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	c.open(1)
	c.next(t, signalling.Report)
	// The node's lock orders this after Run has made the channel.
	require.Equal(t, 1, node.roomCount())
	node.buildingEmpty <- struct{}{}

	c.open(2, checkpointWith(t, 1))
	c.Send(signalling.Message{Type: signalling.Close, Room: "K7MPX", Epoch: 2, Code: signalling.RoomMoved})
	assert.EqualValues(t, 2, c.next(t, signalling.Close).Epoch)
	assert.Zero(t, node.metrics.Read(t, "host_checkpoints_total", "restored"))
}

func TestNodeAnnouncesItsRoomsToTheNextServerThatTakesIt(t *testing.T) {
	refusing := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	t.Cleanup(refusing.Close)
	first, last := newScript(t), newScript(t)
	startScripted(t, first.URL, refusing.URL, last.URL)
	c := first.answer(t)
	c.open(5)
	before := c.next(t, signalling.Checkpoint)
	c.Hangup()

	c = last.answer(t, "K7MPX")
	assert.Equal(t, []signalling.Placement{{Room: "K7MPX", Epoch: 5, Grant: "signed"}}, c.hello.Running)
	assert.EqualValues(t, 5, c.next(t, signalling.Report).Epoch)
	assert.Equal(t, before, c.next(t, signalling.Checkpoint), "a new server gets even a checkpoint that has not changed")
	assert.NotNil(t, c.next(t, signalling.Load).Usage)
}

// handRun is a room whose clock the test turns, and the socket that it sends by.
func handRun(t *testing.T) (*runner, serverEnd) {
	t.Helper()
	server := newScript(t)
	address, err := signalling.ParseServer(server.URL)
	require.NoError(t, err)
	socket, err := signalling.DialHost(t.Context(), address, hostToken)
	require.NoError(t, err)
	testkit.Watch(t, socket)
	r := newRunner(signalling.Placement{Room: "K7MPX"}, testkit.Quiet(), newMetrics(&Node{}), &currentUplink{}, new(atomic.Int64))
	r.uplink.socket.Store(socket)
	r.room, err = room.New(room.Config{Games: game.Catalog{walk{}}}, 0)
	require.NoError(t, err)
	r.gateway = gateway.New(r.room, 0)
	return r, serverEnd{Socket: testkit.Watch(t, testkit.Await(t, server.calls))}
}

func TestCheckpointGoesOutWithinEachSecondUnlessNothingHasChanged(t *testing.T) {
	r, c := handRun(t)
	var ticks []game.Tick
	playUntil := func(from, to game.Tick) {
		for tick := from; tick < to; tick++ {
			r.room.Advance(tick.Duration())
			r.save(tick.Duration())
		}
		r.uplink.send(signalling.Message{Type: signalling.Load})
		for m := testkit.Await(t, c.Messages); m.Type != signalling.Load; m = testkit.Await(t, c.Messages) {
			saved, err := wire.DecodeCheckpoint(m.Data)
			require.NoError(t, err)
			ticks = append(ticks, saved.Tick)
		}
	}
	playUntil(0, 5*game.Second)
	require.Len(t, ticks, 1, "nobody is there")

	seat, err := r.room.Admit(room.Applicant{Token: room.Token{}, Name: "Ana"}, 5*time.Second)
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
	var peers []*room.Peer
	for n := range byte(2) {
		seat, err := r.room.Admit(room.Applicant{Token: room.Token{n}, Name: "Ana"}, 0)
		require.NoError(t, err)
		peer, err := r.room.Connect(seat, deadLink{}, 0)
		require.NoError(t, err)
		peers = append(peers, peer)
	}
	r.save(0)
	c.next(t, signalling.Checkpoint)
	r.room.Receive(peers[0], wire.Reliable, (&wire.Request{Verb: wire.Kick, Value: 2}).Append(nil), 0)
	r.save(0)
	sent := c.next(t, signalling.Checkpoint)
	assert.True(t, sent.Urgent)
	saved, err := wire.DecodeCheckpoint(sent.Data)
	require.NoError(t, err)
	assert.Len(t, saved.Kicked, 1)
}

func TestCheckpointsDoNotQueueOnAConnectionThatIsBehind(t *testing.T) {
	r, c := handRun(t)
	socket := r.uplink.socket.Load()
	// The server's end reads no more once its own queue is full.
	for range cap(c.Messages) + 1 {
		socket.Send(signalling.Message{Type: signalling.Load})
	}
	testkit.Until(t, "a checkpoint is skipped", func() bool {
		socket.Send(signalling.Message{Type: signalling.Load, Data: make([]byte, maxUplinkBacklog)})
		r.checkpoint.reset()
		r.save(0)
		return r.checkpoint.stale
	})
	assert.Zero(t, r.checkpoint.sent)
}

func TestLoadIsTheRecentShareOfAllCores(t *testing.T) {
	var g cpuGauge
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
	testkit.Run(t, node.Run)
	c := server.answer(t)
	c.open(1)
	c.next(t, signalling.Checkpoint)
	other := signalling.Message{Type: signalling.Open, Room: "W2WWW", Epoch: 1, Settings: &signalling.Settings{}}
	c.Send(other)
	assert.Equal(t, signalling.Busy, c.next(t, signalling.Close).Code)
	c.Send(signalling.Message{Type: signalling.Close, Room: "K7MPX", Epoch: 1, Code: signalling.Ended})
	c.Send(other)
	assert.Equal(t, "W2WWW", c.next(t, signalling.Report).Room)
}

func TestRoomThatSomebodyWaitsForIsBuiltAheadOfSavedRoomsThatAreEmpty(t *testing.T) {
	server := newScript(t)
	node, c := startScripted(t, server.URL), server.answer(t)
	// The node's lock orders this after Run has made the channel.
	require.Zero(t, node.roomCount())
	node.buildingEmpty <- struct{}{}
	c.open(2, checkpointWith(t, 1))
	c.Send(signalling.Message{Type: signalling.Open, Room: "W2WWW", Epoch: 1, Settings: &signalling.Settings{}})
	assert.Equal(t, "W2WWW", c.next(t, signalling.Report).Room)
	c.Send(signalling.Message{Type: signalling.Open, Room: "W3WWW", Epoch: 1, Checkpoints: [][]byte{checkpointWith(t, 1)}, SleptSeconds: 30})
	assert.Equal(t, "W3WWW", c.next(t, signalling.Report).Room, "a visit has woken it")
	<-node.buildingEmpty
	assert.Equal(t, "K7MPX", c.next(t, signalling.Report).Room)
}
