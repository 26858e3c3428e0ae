package hostnode

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/testkit"
	"github.com/volley-game/volley/internal/transport/signalling"
)

func edited(t *testing.T, checkpoint []byte, edit func(*wire.Checkpoint)) []byte {
	t.Helper()
	k, err := wire.DecodeCheckpoint(checkpoint)
	require.NoError(t, err)
	edit(k)
	return k.Append(nil)
}

func TestSeatsGoOnInANewMatchWhenNoCheckpointsMatchRestores(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	t.Cleanup(func() { log.Close() })
	server := newScript(t)
	node := newScripted(t, server.URL)
	node.log, node.limits.drainTimeout = slog.New(slog.NewTextHandler(log, nil)), 1
	testkit.Run(t, node.Run)
	c := server.answer(t)
	broken := edited(t, checkpointWith(t, 3), func(k *wire.Checkpoint) { k.Match = nil })

	c.open(1, broken, checkpointWith(t, 2))
	assert.Equal(t, 2, c.next(t, signalling.Report).Status.Seats, "an older match is better than none")
	c.open(2, broken, broken)
	assert.Equal(t, 3, c.next(t, signalling.Report).Status.Seats)
	logged, err := os.ReadFile(log.Name())
	require.NoError(t, err)
	assert.Regexp(t, `WARN.*match is lost.*epoch=2`, string(logged))
}

func TestOpenSaysHowTheRoomGoesOn(t *testing.T) {
	server := newScript(t)
	startScripted(t, server.URL)
	c := server.answer(t)
	open := signalling.Message{Type: signalling.Open, Room: "K7MPX", Epoch: 1, Checkpoints: [][]byte{checkpointWith(t, 2)}, NewMatch: true}
	c.Send(open)
	saved, err := wire.DecodeCheckpoint(c.next(t, signalling.Checkpoint).Data)
	require.NoError(t, err)
	assert.Equal(t, []int{1, 2}, []int{int(saved.Round), len(saved.Seats)})
	assert.NotZero(t, saved.MatchNonce)

	open.Epoch, open.NewMatch, open.SleptSeconds = 2, false, 3600
	c.Send(open)
	assert.Zero(t, c.next(t, signalling.Report).Status.Seats)
}

func TestOwnerBrowserAndKnockOfAJoinReachTheRoom(t *testing.T) {
	server := newScript(t)
	startScripted(t, server.URL)
	c := server.answer(t)
	c.open(1, edited(t, checkpointWith(t, 0), func(k *wire.Checkpoint) { k.Locked = true }))
	c.next(t, signalling.Checkpoint)
	join := testkit.Join()
	join.Room, join.Call, join.Knock = "K7MPX", 1, true
	c.Send(join)
	assert.Equal(t, signalling.Locked, c.next(t, signalling.Error).Code)

	join.Call, join.Name, join.Owner, join.Browser = 2, "Olga", true, "hers"
	c.Send(join)
	c.next(t, signalling.Seated)
	assert.Equal(t, "Olga", c.next(t, signalling.Report).Status.Names)
	saved, err := wire.DecodeCheckpoint(c.next(t, signalling.Checkpoint).Data)
	require.NoError(t, err)
	require.Len(t, saved.Seats, 1)
	assert.NotZero(t, saved.Seats[0].Browser)
	assert.True(t, saved.Seats[0].Owner)
	assert.EqualValues(t, 2, saved.Seats[0].ID, "the knock had the first")
}

func TestResultIsSentOnEachConnectionUntilItIsRecorded(t *testing.T) {
	brief := toy.New("brief", 4, 0)
	brief.Length = game.Second / 4
	before, err := room.New(room.Config{Games: game.Catalog{brief}}, 0)
	require.NoError(t, err)
	seat, err := before.Admit(room.Applicant{Name: "Ana"}, 0)
	require.NoError(t, err)
	_, err = before.Connect(seat, deadLink{}, 0)
	require.NoError(t, err)

	server := newScript(t)
	node := newScripted(t, server.URL)
	node.games, node.limits.drainTimeout = game.Catalog{brief}, 1
	testkit.Run(t, node.Run)
	c := server.answer(t)
	// With a score, Ana has taken part in the first match though she stays away.
	scored := edited(t, before.Checkpoint(nil), func(k *wire.Checkpoint) { k.Seats[0].Score, k.Seats[0].Connected = 9, false })
	c.Send(signalling.Message{Type: signalling.Open, Room: "K7MPX", Epoch: 1, Checkpoints: [][]byte{scored}, NewMatch: true})
	c.seat(t, 1)
	sent := c.next(t, signalling.Result)
	require.Len(t, sent.Result.Players, 1)
	ana := sent.Result.Players[0]
	assert.Equal(t, []any{"K7MPX", "brief", int64(250), "Ana", 1, int32(9)}, []any{sent.Room, sent.Result.Game, sent.Result.LastedMs, ana.Name, ana.Place, ana.Score})
	assert.True(t, c.next(t, signalling.Checkpoint).Urgent)

	c.Hangup()
	c = server.answer(t, "K7MPX")
	assert.Equal(t, sent.Result.ID, c.next(t, signalling.Result).Result.ID)
	c.Send(signalling.Message{Type: signalling.Recorded, Room: "K7MPX", ResultID: sent.Result.ID})
	c.seat(t, 2)

	c.Hangup()
	c = server.answer(t, "K7MPX")
	for m := testkit.Await(t, c.Messages); m.Type != signalling.Checkpoint; m = testkit.Await(t, c.Messages) {
		require.NotEqual(t, signalling.Result, m.Type)
	}
}

func TestNameIsPublicUnlessTheConfigSaysOtherwise(t *testing.T) {
	for _, private := range []bool{false, true} {
		node, err := New(Config{SignalURL: "http://127.0.0.1", Token: hostToken, Conn: testkit.UDP(t), Name: "attic", PrivateName: private})
		require.NoError(t, err)
		assert.Equal(t, !private, node.identity.PublicName)
	}
}
