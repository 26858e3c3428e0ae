package room_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/signalling"
)

// passThrough has someone join and leave at once.
func passThrough(t *testing.T, w *netsim.World, name string) *netsim.Player {
	t.Helper()
	p := w.Join(name, link)
	p.Inject(wire.Reliable, leave.Append(nil))
	p.Drop()
	return p
}

func TestLockedRoomAdmitsThoseWhoHaveBeenInIt(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	unconnected := room.Applicant{Token: w.NewToken()}
	require.NoError(t, refusal(w, unconnected))
	require.Empty(t, ask(w, p[0], lock))
	ask(w, p[1], leave)
	p[0].Drop()
	w.Run(10*time.Minute + time.Second)
	require.Zero(t, w.Room.Status().Seats)

	require.NoError(t, refusal(w, room.Applicant{Token: p[1].Token}))
	w.Run(time.Minute)
	w = move(t, w.Room.Checkpoint(nil), games())
	for _, before := range p {
		assert.Equal(t, before.ID, enter(t, w, room.Applicant{Token: before.Token}).ID)
	}
	assert.ErrorIs(t, refusal(w, unconnected), room.ErrLocked)
}

func TestNameIsKeptForSomeoneWhoHasLeft(t *testing.T) {
	for _, name := range []string{"Bo", strings.Repeat(family, wire.MaxName)} {
		w, p := gather(t, room.Config{}, "Ana", name)
		ask(w, p[1], leave)
		other := enter(t, w, room.Applicant{Name: "Bo"})
		back := enter(t, w, room.Applicant{Token: p[1].Token, Name: name})
		assert.Equal(t, name, member(t, p[0], back.ID).Name)
		assert.NotEqual(t, name, member(t, p[0], other.ID).Name)
	}
}

func TestLeaverWhoReturnsHasScoreAndTeamAndOneRowInTheResult(t *testing.T) {
	w, p := gather(t, room.Config{Game: "teams"}, "Ana", "Bo")
	require.Empty(t, ask(w, p[1], wire.Request{Verb: wire.JoinTeam, Value: 1}))
	ring(w, p[1], 3)
	before := member(t, p[0], p[1].ID)
	require.Positive(t, before.Score.Score)
	ask(w, p[1], leave)
	after := member(t, p[0], enter(t, w, room.Applicant{Token: p[1].Token}).ID)
	assert.Equal(t, []any{before.ID, before.Team, before.Score.Score}, []any{after.ID, after.Team, after.Score.Score})

	w, p = timedRoom(t, "Ana", "Bo")
	award(w, p[0], 5)
	ask(w, p[1], leave)
	award(w, p[0], 1)
	bo := enter(t, w, room.Applicant{Token: p[1].Token, Name: "Bo"})
	w.Run(11*time.Second - w.Now)
	assert.Equal(t, []placing{{"Ana", 1, 6, false}, {"Bo", 2, 5, false}}, placings(t, w.Room.LastResult()))

	ask(w, bo, leave)
	w.Run(game.ResultTime.Duration())
	assert.Zero(t, member(t, p[0], enter(t, w, room.Applicant{Token: bo.Token}).ID).Score.Score, "the rematch")
}

func TestStreamOfVisitorsPushesOutTheOldestMembersButNoHelper(t *testing.T) {
	w, _ := gather(t, room.Config{})
	owner := enter(t, w, olga)
	helper, oldest := passThrough(t, w, "Helper"), passThrough(t, w, "Oldest")
	require.Empty(t, ask(w, owner, about(wire.Promote, helper.ID)))
	var newest *netsim.Player
	for n := range wire.MaxAbsentees {
		newest = passThrough(t, w, fmt.Sprint("Guest ", n))
	}
	require.Empty(t, ask(w, owner, lock))
	require.ErrorIs(t, refusal(w, room.Applicant{Token: oldest.Token}), room.ErrLocked)
	require.NoError(t, refusal(w, room.Applicant{Token: helper.Token}))
	require.NoError(t, refusal(w, room.Applicant{Token: newest.Token}))
}

func TestFullestCheckpointOfEachGameFitsWhatATabMaySend(t *testing.T) {
	longest := func(n int) string { return fmt.Sprint(n) + strings.Repeat(family, wire.MaxName) }
	for _, g := range catalog.Games() {
		r, err := room.New(room.Config{Games: catalog.Games(), Game: g.Info().Name, Bots: new(g.Info().MaxPlayers)}, 0)
		require.NoError(t, err)
		play(t, r, nil, 60)
		for n := range byte(signalling.MaxTabPeople + 1) {
			_, err := r.Admit(room.Applicant{Token: room.Token{9, n}, Name: longest(int(n)), Browser: "b", Owner: true}, 0)
			require.NoError(t, err)
		}
		k, err := wire.DecodeCheckpoint(r.Checkpoint(nil))
		require.NoError(t, err)
		who, known := wire.Person{ID: 1 << 29, Name: strings.Repeat("x", 4*wire.MaxName)}, wire.Fingerprint{1}
		record := wire.Record{Points: 200, Matches: 20, Wins: 20, Earned: 10, Gained: 99, Settled: 20, Evenings: 500, Crowns: 500, Total: 50_000}
		for range wire.MaxKicked {
			k.Kicked = append(k.Kicked, wire.SavedKick{Person: who, Token: known, Browser: known, Record: record})
		}
		for range wire.MaxAbsentees {
			k.Absentees = append(k.Absentees, wire.SavedMember{Person: who, Token: known, Record: record})
		}
		for range wire.MaxPastEvenings {
			best := slices.Repeat([]wire.Medallist{{Name: who.Name, Place: 3, Points: 200}}, wire.MaxMedallists)
			k.Evening.Past = append(k.Evening.Past, wire.PastEvening{Date: 2e9, Matches: 20, People: 100, Best: best})
		}
		entry := wire.Entry{Game: k.Game, Map: k.Map, Title: "The title of a preset", Minutes: room.MaxMinutes}
		for _, option := range g.Info().Options {
			entry.Options = append(entry.Options, wire.NamedOption{Name: option.Name, Value: int(option.Max)})
		}
		k.Evening.Playlist = slices.Repeat([]wire.Entry{entry}, wire.MaxPlaylist)
		k.Leavers = nil
		for range wire.MaxLeavers {
			line := game.ResultLine{ID: 1 << 29, Name: who.Name, Score: 9999, Kills: 99, Deaths: 99}
			for i := range g.Info().Figures.Fields {
				line.Figures[i] = 999
			}
			k.Leavers = append(k.Leavers, line)
		}
		size := len(k.Append(nil))
		assert.LessOrEqual(t, size, signalling.MaxTabCheckpoint, k.Game)
		t.Logf("%s: %d bytes", k.Game, size)
	}
}
