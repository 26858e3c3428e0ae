package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/client"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var television = room.Applicant{Watch: true}

func watcherWith(token room.Token) room.Applicant { return room.Applicant{Token: token, Watch: true} }

func TestWatcherTakesNoPlaceAndNoPartOfTheLimit(t *testing.T) {
	w, p := gather(t, room.Config{Bots: new(4)}, "Ana")
	tv := enter(t, w, television)
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.SetLimit, Value: 2}))
	assert.Equal(t, wire.Member{ID: tv.ID, Player: game.Nobody, Name: "Watcher", Watcher: true}, member(t, p[0], tv.ID).Member)
	assert.Equal(t, 3, count(tv, isBot))
	assert.NotNil(t, tv.Sees(p[0]))
	assert.Equal(t, member(t, tv, p[0].ID).Player, tv.Client.Playback().Focus)

	enter(t, w, room.Applicant{Name: "Bo"})
	require.ErrorIs(t, refusal(w, room.Applicant{Token: w.NewToken()}), room.ErrFull)
	enter(t, w, television)
	status := w.Room.Status()
	assert.Equal(t, []int{4, 2, 2}, []int{status.People, status.Seats, status.Watchers})
	assert.Equal(t, "Ana\nBo", string(w.Room.AppendNames(nil, 9)))
}

func TestWatchersHaveABoundOfTheirOwnWhichOneWhoHasGoneDoesNotHold(t *testing.T) {
	for maxPeople, most := range map[int]int{0: 16, 8: 2} {
		w, _ := gather(t, room.Config{MaxPeople: maxPeople}, "Ana")
		var tv *netsim.Player
		for range most {
			tv = enter(t, w, television)
		}
		err := refusal(w, watcherWith(w.NewToken()))
		require.ErrorIs(t, err, room.ErrFull)
		require.ErrorContains(t, err, "watchers")
		enter(t, w, room.Applicant{Name: "Bo"})

		tv.Drop()
		w.Run(time.Minute)
		enter(t, w, television)
	}
}

func TestWatchingWithAPlayersTokenLeavesTheirSeatAlone(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	tv := enter(t, w, watcherWith(p[0].Token))
	assert.NotEqual(t, p[0].ID, tv.ID)
	assert.Empty(t, netsim.Received[*wire.Closed](p[0]))
	assert.NotNil(t, p[0].Body())

	first := enter(t, w, television)
	assert.NotNil(t, enter(t, w, room.Applicant{Token: first.Token}).Body(), "the plain link plays")
}

func TestWatcherHasNoLeadVotePointsOrLine(t *testing.T) {
	w := netsim.New(t, room.Config{Games: games()})
	tv := enter(t, w, room.Applicant{Watch: true, Owner: true})
	assert.Empty(t, leaders(tv))
	ana := enter(t, w, room.Applicant{Name: "Ana"})
	assert.Equal(t, []string{"Ana"}, leaders(tv))
	assert.Equal(t, "a watcher cannot lead", ask(w, ana, about(wire.Lead, tv.ID)))

	playMatch(t, w, []*netsim.Player{ana}, 1)
	assert.Len(t, last[*wire.Result](t, tv).Lines, 1)
	assert.Equal(t, map[string]int32{"Ana": 10}, pointsOf(t, tv))
	assert.Contains(t, ask(w, tv, wire.Request{Verb: wire.Vote}), "only watching")
	until := eveningOf(t, ana).Until
	require.Empty(t, ask(w, ana, wire.Request{Verb: wire.Vote}))
	assert.Less(t, eveningOf(t, ana).Until, until, "the vote does not wait for the watcher")

	assert.NotEmpty(t, ask(w, enter(t, w, olga), about(wire.Promote, tv.ID)))
}

func TestMatchStandsStillWhileOnlyWatchersAreThere(t *testing.T) {
	w := netsim.New(t, room.Config{Games: games(), Bots: new(3), Options: map[string]int{"motes": 5}})
	tv := enter(t, w, television)
	w.Run(time.Minute)
	assert.Zero(t, w.Room.Status().Tick)
	assert.Len(t, tv.Frame.Poses, 5)

	ana := enter(t, w, room.Applicant{Name: "Ana"})
	w.Run(time.Second)
	assert.NotNil(t, tv.Sees(ana))
	ana.Drop()
	stopped := w.Room.Status().Tick
	w.Run(time.Minute)
	assert.Equal(t, stopped, w.Room.Status().Tick)

	follow(t, w, ana)
	w.Run(time.Second)
	assert.InDelta(t, int64(stopped+game.Second), int64(tv.Stats().Tick), 4)
	assert.Len(t, netsim.Received[*wire.Start](tv), 1, "it is still the first match")
	assert.Empty(t, netsim.Received[*wire.Closed](tv))
}

func TestRoomThatATelevisionKeptAwakeGoesOnAsIfItHadSlept(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true, Playlist: playlist("four", "duel")}, "Ana")
	playMatch(t, w, p, 1)
	reach(t, w, p[0], wire.Playing)
	tv := enter(t, w, television)
	p[0].Drop()
	w.Run(time.Second)
	tv.Drop()
	w.Now += 24 * time.Hour
	enter(t, w, watcherWith(tv.Token))

	ana := follow(t, w, p[0])
	w.Run(time.Second)
	assert.Equal(t, wire.WarmUp, eveningOf(t, ana).Stage)
	assert.Equal(t, []string{"four", "duel"}, queued(t, ana))
}

func TestLockAndKickHoldForAWatcher(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	require.Empty(t, ask(w, p[0], about(wire.Kick, p[1].ID)))
	require.ErrorIs(t, refusal(w, watcherWith(p[1].Token)), room.ErrKicked)

	require.Empty(t, ask(w, p[0], lock))
	who := room.Applicant{Token: w.NewToken(), Browser: "den", Watch: true, Knock: true}
	require.ErrorIs(t, refusal(w, who), room.ErrLocked)
	w.Run(time.Second)
	require.Empty(t, ask(w, p[0], about(wire.Admit, listed(p[0], wire.KnockingList)[0].ID)))
	tv := enter(t, w, who)
	assert.True(t, member(t, p[0], tv.ID).Watcher)
	require.ErrorIs(t, refusal(w, room.Applicant{Token: who.Token}), room.ErrLocked, "they were let in to watch")

	require.Empty(t, ask(w, p[0], about(wire.Kick, tv.ID)))
	require.ErrorIs(t, refusal(w, watcherWith(who.Token)), room.ErrKicked)
	require.ErrorIs(t, refusal(w, room.Applicant{Token: w.NewToken(), Browser: "den", Watch: true}), room.ErrKicked)

	w = move(t, w.Room.Checkpoint(nil), games())
	ana := follow(t, w, p[0])
	require.Empty(t, ask(w, ana, about(wire.Unkick, tv.ID)))
	require.ErrorIs(t, refusal(w, who), room.ErrLocked)
	saved, err := wire.DecodeCheckpoint(w.Room.Checkpoint(nil))
	require.NoError(t, err)
	assert.Empty(t, saved.Absentees)
}

func TestWatcherIsStillOneUnderAnotherHost(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	before := enter(t, w, television)
	require.Empty(t, ask(w, p[0], lock))
	w = move(t, w.Room.Checkpoint(nil), games())
	tv := enter(t, w, watcherWith(before.Token))
	w.Run(10 * time.Second)
	assert.Equal(t, member(t, before, before.ID).Member, member(t, tv, tv.ID).Member)
	assert.True(t, member(t, tv, p[0].ID).Away)

	saved, err := wire.DecodeCheckpoint(w.Room.Checkpoint(nil))
	require.NoError(t, err)
	saved.Seats[0].Watcher = true
	_, err = room.Restore(games(), saved.Append(nil), room.Reopening{}, 0)
	assert.ErrorContains(t, err, "impossible", "a watcher with a place")
}

func TestClassIsWatchedOnlyWithATeachersSay(t *testing.T) {
	c, pupils := newClass(t, "Ana", "Bo")
	require.Empty(t, c.send(wire.SetNames, "Ana\nBo\nCy"))
	c.do(wire.SetNaming, int32(wire.ListedNames), "")
	pupils[1].Drop()
	who := room.Applicant{Token: c.NewToken(), Name: "Cy", Watch: true, Knock: true}
	require.ErrorIs(t, refusal(c.World, who), room.ErrLocked)
	c.Run(time.Second)
	c.do(wire.Admit, int32(listed(c.teacher, wire.KnockingList)[0].ID), "")
	tv := enter(t, c.World, who)
	c.start()

	assert.Equal(t, "Watcher", member(t, c.teacher, tv.ID).Name)
	assert.NotEmpty(t, ask(c.World, tv, wire.Request{Verb: wire.Rename, Text: "Cy"}))
	assert.Len(t, c.rows(), 2)
	assert.Equal(t, &wire.Class{}, last[*wire.Class](t, tv))
	assert.Empty(t, netsim.Received[*wire.Register](tv))
	assert.Equal(t, game.Nobody, tv.Client.Playback().Focus)
}

func TestScoresBesideALatePictureAreAsLate(t *testing.T) {
	secret := toy.New("secret", 4, 0)
	secret.Info().Withholds = true
	w := netsim.New(t, room.Config{Games: game.Catalog{secret}})
	ana, bo := w.Join("Ana", link), w.Join("Bo", link)
	w.Run(time.Second)
	ring(w, bo, 2)
	w.Run(2 * time.Second)
	ring(w, ana, 3)
	tv := enter(t, w, television)
	scores := func(viewer *netsim.Player) []int32 {
		return []int32{member(t, viewer, ana.ID).Score.Score, member(t, viewer, bo.ID).Score.Score}
	}
	w.Run(time.Second)
	assert.Equal(t, []int32{3, 2}, scores(ana))
	assert.Equal(t, []int32{0, 0}, scores(tv))

	w.Run(game.WatchDelay.Duration() + 3*time.Second - w.Now)
	assert.Equal(t, []int32{0, 2}, scores(tv))
	assert.Equal(t, bo.ID, tv.Client.Members()[0].ID)
	w.Run(4 * time.Second)
	assert.Equal(t, []int32{3, 2}, scores(tv))
	assert.Equal(t, 1, count(tv, func(m client.Member) bool { return m.Watcher }))
}
