package room_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

const week = 7 * 24 * 60 * 60

func reopen(t *testing.T, checkpoint []byte, how room.Reopening) *netsim.World {
	t.Helper()
	w := netsim.New(t, room.Config{Games: timedGames()})
	var err error
	w.Room, err = room.Restore(timedGames(), checkpoint, how, w.Now)
	require.NoError(t, err)
	return w
}

func forged(t *testing.T, w *netsim.World, forge func(*wire.Checkpoint)) []byte {
	t.Helper()
	k, err := wire.DecodeCheckpoint(w.Room.Checkpoint(nil))
	require.NoError(t, err)
	forge(k)
	return k.Append(nil)
}

func TestNewMatchKeepsAllButTheMatch(t *testing.T) {
	old, p := lively(t)
	ask(old, p[0], leave)
	w := reopen(t, forged(t, old, func(k *wire.Checkpoint) { k.Match = []byte("poison") }), room.Reopening{NewMatch: true})
	bo, ana := follow(t, w, p[1]), follow(t, w, p[0])
	w.Run(time.Second)

	for i, who := range []*netsim.Player{ana, bo} {
		m := member(t, bo, who.ID)
		assert.Equal(t, []any{p[i].ID, uint8(1 + i), int32(1 + 2*i)}, []any{m.ID, m.Team, m.Score.Score})
	}
	assert.Equal(t, last[*wire.Settings](t, p[1]), last[*wire.Settings](t, bo))
	assert.ErrorIs(t, refusal(w, room.Applicant{Token: p[2].Token}), room.ErrKicked)
}

func TestNewMatchDoesNotCountAFinishedMatchsScoresAgain(t *testing.T) {
	old, p := timedRoom(t, "Ana")
	award(old, p[0], 5)
	old.Run(11*time.Second - old.Now)
	w := reopen(t, old.Room.Checkpoint(nil), room.Reopening{NewMatch: true})
	ana := enter(t, w, room.Applicant{Token: p[0].Token})
	assert.Zero(t, member(t, ana, ana.ID).Score.Score)
}

func TestShortSleepOnlyAgesTheSeats(t *testing.T) {
	old, p := lively(t)
	p[0].Drop()
	old.Run(31 * time.Second)
	p[1].Drop()
	saved := old.Room.Checkpoint(nil)

	w := reopen(t, saved, room.Reopening{SleptSeconds: 60})
	bo := enter(t, w, room.Applicant{Token: p[1].Token})
	assert.Equal(t, last[*wire.Start](t, p[1]).Setup, last[*wire.Start](t, bo).Setup)
	assert.EqualValues(t, 3, member(t, bo, bo.ID).Score.Score)
	assert.True(t, member(t, bo, p[0].ID).Away)

	assert.Equal(t, 1, reopen(t, saved, room.Reopening{SleptSeconds: 580}).Room.Status().Seats, "Ana's hold has run out")
}

func TestLongSleepLeavesAFreshMatchAndTheRoomsMemory(t *testing.T) {
	old, p := lively(t)
	require.Empty(t, ask(old, enter(t, old, olga), about(wire.Promote, p[0].ID)))
	for _, slept := range []int64{600, week, math.MaxInt64} {
		w := reopen(t, old.Room.Checkpoint(nil), room.Reopening{SleptSeconds: slept})
		require.Zero(t, w.Room.Status().Seats)
		ana := enter(t, w, room.Applicant{Token: p[0].Token})

		self := member(t, ana, p[0].ID)
		assert.Equal(t, []any{"Ana", int32(0), true, true}, []any{self.Name, self.Score.Score, self.Helper, self.Leader})
		assert.Equal(t, 1, count(ana, func(m client.Member) bool { return !m.Bot }), "no ghosts")
		assert.Equal(t, 3, count(ana, isBot))
		start, before := last[*wire.Start](t, ana), last[*wire.Start](t, p[0])
		assert.Equal(t, []any{before.Game, before.Setup.Map, before.Setup.Seed}, []any{start.Game, start.Setup.Map, start.Setup.Seed})
		assert.Greater(t, start.Setup.Start, before.Setup.Start)
		assert.Equal(t, last[*wire.Settings](t, p[0]), last[*wire.Settings](t, ana))
		require.NoError(t, refusal(w, room.Applicant{Token: p[1].Token}))
		require.ErrorIs(t, refusal(w, room.Applicant{Token: p[2].Token}), room.ErrKicked)
		require.ErrorIs(t, refusal(w, room.Applicant{Token: room.Token{1}}), room.ErrLocked)
	}
}

func TestRoomThatWakesNeverRunsOutOfIDs(t *testing.T) {
	old, p := lively(t)
	w := reopen(t, forged(t, old, func(k *wire.Checkpoint) { k.LastID = 1<<30 - 1 }), room.Reopening{SleptSeconds: week})
	w = reopen(t, w.Room.Checkpoint(nil), room.Reopening{})
	bo := enter(t, w, room.Applicant{Token: p[1].Token})
	assert.Equal(t, "Bo", member(t, bo, bo.ID).Name)
	assert.Zero(t, count(bo, func(m client.Member) bool { return m.ID > 10 }))
}

func TestResultHasOneIDOnEveryHostAndNoOtherHasIt(t *testing.T) {
	finish := func(r *room.Room) string {
		last := r.LastResult()
		for peer := play(t, r, nil, 1); r.LastResult() == last; {
			play(t, r, peer, game.Second/2)
		}
		return r.LastFinished().ID
	}
	open := func(nonce uint64) *room.Room {
		r, err := room.New(room.Config{Games: timedGames(), Seed: 7, Nonce: nonce}, 0)
		require.NoError(t, err)
		return r
	}
	restore := func(checkpoint []byte, how room.Reopening) *room.Room {
		k, err := wire.DecodeCheckpoint(checkpoint)
		require.NoError(t, err)
		r, err := room.Restore(timedGames(), checkpoint, how, k.Tick.Duration())
		require.NoError(t, err)
		return r
	}
	first := open(math.MaxUint64)
	play(t, first, nil, game.Second)
	midway := first.Checkpoint(nil)
	id := finish(first)
	assert.Regexp(t, `^[0-9a-z-]{1,40}$`, id)
	assert.Equal(t, id, finish(restore(first.Checkpoint(nil), room.Reopening{Nonce: 2})), "restored while the result is up")
	second := restore(midway, room.Reopening{Nonce: 3})
	assert.Equal(t, id, finish(second))

	seen := map[string]bool{id: true}
	for _, r := range []*room.Room{
		first, first, second, open(4),
		restore(midway, room.Reopening{Nonce: 5, SleptSeconds: week}), restore(midway, room.Reopening{Nonce: 6, SleptSeconds: week}),
		restore(midway, room.Reopening{Nonce: 7, NewMatch: true}),
	} {
		id := finish(r)
		assert.False(t, seen[id], id)
		seen[id] = true
	}
}
