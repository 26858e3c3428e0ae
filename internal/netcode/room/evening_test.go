package room_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/games/catalog"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

var (
	begin    = wire.Request{Verb: wire.Begin}
	endMatch = wire.Request{Verb: wire.End}
)

func playlist(names ...string) (entries []room.PlaylistEntry) {
	for _, name := range names {
		entries = append(entries, room.PlaylistEntry{Game: name, Minutes: new(1)})
	}
	return entries
}

func eveningOf(t *testing.T, p *netsim.Player) *wire.Evening { return last[*wire.Evening](t, p) }

func reach(t *testing.T, w *netsim.World, p *netsim.Player, stage wire.Stage) {
	t.Helper()
	w.Until(6*time.Minute, "the stage "+stage.String(), func() bool {
		told := netsim.Received[*wire.Evening](p)
		return len(told) > 0 && told[len(told)-1].Stage == stage
	})
}

// playMatch starts the next match, has each player score so much, and ends it. The first player leads.
func playMatch(t *testing.T, w *netsim.World, players []*netsim.Player, scores ...int) {
	t.Helper()
	if eveningOf(t, players[0]).Stage != wire.Playing {
		require.Empty(t, ask(w, players[0], begin))
	}
	reach(t, w, players[0], wire.Playing)
	w.Run(time.Second)
	for i, score := range scores {
		ring(w, players[i], score)
	}
	require.Empty(t, ask(w, players[0], endMatch))
}

// pointsOf is the evening's points, by name.
func pointsOf(t *testing.T, p *netsim.Player) map[string]int32 {
	t.Helper()
	points := map[string]int32{}
	for _, row := range last[*wire.Table](t, p).Rows {
		points[row.Name] = row.Points
	}
	return points
}

func queued(t *testing.T, p *netsim.Player) (games []string) {
	t.Helper()
	for _, entry := range eveningOf(t, p).Queue {
		games = append(games, entry.Game)
	}
	return games
}

func TestEveningGoesFromAWarmUpThroughItsPlaylistToAPodium(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true, Playlist: playlist("four", "duel")}, "Ana", "Bo")
	ring(w, p[1], 9)
	w.Run(2 * time.Minute)
	assert.Equal(t, wire.WarmUp, eveningOf(t, p[1]).Stage)
	assert.Nil(t, w.Room.LastResult())
	leader, other := p[0], p[1]
	if !member(t, leader, leader.ID).Leader {
		leader, other = other, leader
	}
	assert.Contains(t, ask(w, other, begin), "only the room's leader")

	require.Empty(t, ask(w, leader, begin))
	assert.Equal(t, wire.Countdown, eveningOf(t, p[1]).Stage)
	assert.Len(t, netsim.Received[*wire.Start](p[1]), 1, "the warm-up's match is the first of the list, and is not built again")
	reach(t, w, p[1], wire.Playing)
	ring(w, p[0], 2)
	reach(t, w, p[1], wire.ResultUp)
	result := w.Room.LastResult()
	assert.Equal(t, game.Minute, result.Ended-result.Began)
	assert.Equal(t, []placing{{"Ana", 1, 2, false}, {"Bo", 2, 0, false}}, placings(t, result), "the warm-up counts for nothing")
	assert.Equal(t, []string{"duel"}, queued(t, p[1]))
	assert.Empty(t, last[*wire.Poll](t, p[1]).Choices)

	reach(t, w, p[1], wire.Playing)
	assert.Equal(t, "duel", w.Room.Status().Game)
	ring(w, p[0], 1)
	reach(t, w, p[1], wire.Podium)
	assert.Equal(t, map[string]int32{"Ana": 20, "Bo": 16}, pointsOf(t, p[1]))
	w.Run(time.Minute)
	assert.Equal(t, wire.Podium, eveningOf(t, p[1]).Stage, "it stays up")

	require.Empty(t, ask(w, p[slices.IndexFunc(p, func(p *netsim.Player) bool { return member(t, p, p.ID).Leader })], begin))
	assert.Equal(t, wire.WarmUp, eveningOf(t, p[1]).Stage)
	assert.Equal(t, []string{"four", "duel"}, queued(t, p[1]))
	table := last[*wire.Table](t, p[1])
	assert.Equal(t, wire.Record{Evenings: 1, Crowns: 1, Total: 20}, table.Rows[0].Record)
	assert.Equal(t, []wire.PastEvening{{Matches: 2, People: 2, Best: []wire.Medallist{{Name: "Ana", Place: 1, Points: 20}, {Name: "Bo", Place: 2, Points: 16}}}}, table.Past)
}

func TestPlaylistWithoutAWaitStartsWithTheFirstPersonAndEndsAnEndlessGame(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: []room.PlaylistEntry{{Game: "four"}}}, "Ana")
	assert.Equal(t, wire.Playing, eveningOf(t, p[0]).Stage)
	reach(t, w, p[0], wire.Podium)
	assert.InDelta(t, int64(5*game.Minute), int64(w.Room.LastResult().Ended), 2)
}

func TestMinutesEndAMatchOnEveryMapForSomeoneAloneAndIdle(t *testing.T) {
	eachMap(func(_ *game.Info, cfg room.Config) {
		t.Run(cfg.Game+"/"+cfg.Map, func(t *testing.T) {
			w := netsim.New(t, room.Config{Games: cfg.Games, Bots: new(0), Playlist: []room.PlaylistEntry{{Game: cfg.Game, Map: cfg.Map, Minutes: new(1)}}})
			w.Join("Ana", link)
			w.Until(61*time.Second, "the match ends", func() bool { return w.Room.LastResult() != nil })
		})
	})
}

func TestBadPlaylistNamesTheMatchAndTheCause(t *testing.T) {
	for want, cfg := range map[string]room.Config{
		`in match 2 of the playlist, there is no game "chess"`: {Playlist: playlist("four", "chess")},
		"minutes must be from 1 to 120":                        {Playlist: []room.PlaylistEntry{{Minutes: new(0)}}},
		"at most 20 matches":                                   {Playlist: make([]room.PlaylistEntry, 21)},
		"takes the place of game":                              {Game: "duel", Playlist: playlist("four")},
	} {
		cfg.Games = games()
		_, err := room.New(cfg, 0)
		assert.ErrorContains(t, err, want)
	}
}

func TestTiesSharePointsAndBotsTakeNone(t *testing.T) {
	w, p := gather(t, room.Config{Bots: new(4)}, "Ana", "Bo", "Cy")
	playMatch(t, w, p, 3, 3, 1)
	got := map[string]int32{}
	for _, line := range last[*wire.Result](t, p[2]).Lines {
		if line.Bot {
			line.Name = "a bot"
		}
		got[line.Name] = line.Points
	}
	assert.Equal(t, map[string]int32{"Ana": 10, "Bo": 10, "Cy": 6, "a bot": 0}, got)
	assert.Equal(t, map[string]int32{"Ana": 10, "Bo": 10, "Cy": 6}, pointsOf(t, p[2]))
}

func TestTiedLeadGoesToSuddenDeath(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("four")}, "Ana", "Bo")
	award(w, p[0], 5)
	reach(t, w, p[0], wire.SuddenDeath)
	ring(w, p[1], 1)
	reach(t, w, p[0], wire.ResultUp)
	assert.Equal(t, []placing{{"Bo", 1, 6, false}, {"Ana", 2, 5, false}}, placings(t, w.Room.LastResult()))
}

func TestLatecomerIsCreditedForMissedMatchesButNoMoreThanTheirMean(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 2, 1)
	playMatch(t, w, p, 1, 2)
	p = append(p, w.Join("Cy", link))
	w.Run(time.Second)
	assert.NotContains(t, pointsOf(t, p[2]), "Cy")
	playMatch(t, w, p, 2, 1, 3)
	assert.Equal(t, map[string]int32{"Ana": 26, "Bo": 24, "Cy": 9 + 9 + 10}, pointsOf(t, p[0]))
}

func TestWhoeverSitsAMatchOutIsCredited(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("four", "duel")}, "Ana", "Bo", "Cy")
	playMatch(t, w, p, 1, 2, 3)
	playMatch(t, w, p, 2, 1)
	assert.Equal(t, map[string]int32{"Ana": 16, "Bo": 16, "Cy": 19}, pointsOf(t, p[0]))
}

func TestTeamsAreDealtByPointsAndRewardTheSideAndThePart(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("four", "teams")}, "Ana", "Bo", "Cy", "Di")
	playMatch(t, w, p, 12, 6, 9, 3)
	playMatch(t, w, p, 12, 9, 6, 3)
	team := func(i int) uint8 { return member(t, p[0], p[i].ID).Team }
	assert.Equal(t, team(0), team(3), "the best plays with the last")
	assert.Equal(t, team(1), team(2))
	assert.NotEqual(t, team(0), team(1))
	assert.Equal(t, map[string]int32{"Ana": 10 + 7, "Bo": 6 + 6, "Cy": 8 + 5, "Di": 5 + 4}, pointsOf(t, p[0]), "a draw")
}

func TestAwardGoesToTheOnePersonWithMost(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 2, 5)
	assert.Equal(t, []wire.Award{{Title: "Bell ringer", Unit: "rings", Winner: wire.Person{ID: p[1].ID, Name: "Bo"}, Figure: 5}}, last[*wire.Result](t, p[0]).Awards)
	for why, scores := range map[string][]int{"a tie": {3, 3}, "too few": {1, 0}} {
		playMatch(t, w, p, scores...)
		assert.Empty(t, last[*wire.Result](t, p[0]).Awards, why)
	}
}

func TestAwardForOneHasItsUnitInTheSingular(t *testing.T) {
	g := toy.New("bells", 4, 0)
	award := &g.Info().Awards[0]
	award.AtLeast, award.UnitOfOne = 0, "ring"
	for rings, unit := range map[int]string{1: "ring", 2: "rings"} {
		w := netsim.New(t, room.Config{Games: game.Catalog{g}})
		ana := w.Join("Ana", link)
		w.Run(time.Second)
		playMatch(t, w, []*netsim.Player{ana}, rings)
		assert.Equal(t, unit, last[*wire.Result](t, ana).Awards[0].Unit)
	}
}

func TestWithoutAPlaylistTheVoteChoosesAndNoVoteMeansARematch(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo", "Cy")
	playMatch(t, w, p, 1)
	poll := last[*wire.Poll](t, p[1])
	require.Len(t, poll.Choices, 3)
	assert.True(t, poll.Again)
	assert.False(t, slices.ContainsFunc(poll.Choices, func(e wire.Entry) bool { return e.Game == "duel" }), "three people do not fit")
	reach(t, w, p[0], wire.Playing)
	assert.Len(t, netsim.Received[*wire.Start](p[0]), 1)
	assert.Contains(t, ask(w, p[0], wire.Request{Verb: wire.Vote}), "over")

	playMatch(t, w, p, 1)
	wanted, ended := last[*wire.Poll](t, p[1]).Choices[1], w.Now
	for i, choice := range []int32{2, 1, 1} {
		require.Empty(t, ask(w, p[i], wire.Request{Verb: wire.Vote, Value: choice}))
	}
	assert.Len(t, last[*wire.Poll](t, p[0]).Votes, 3)
	reach(t, w, p[0], wire.Countdown)
	assert.Less(t, w.Now-ended, 7*time.Second, "nobody is left to vote")
	assert.Equal(t, []string{wanted.Game, wanted.Map}, []string{w.Room.Status().Game, w.Room.Status().Map})
}

func TestReadyMadePlaylistFitsItsLengthAndThoseWhoHaveGathered(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true}, "Ana")
	for _, minutes := range []int{15, 45, 30} {
		require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Plan, Value: int32(minutes)}))
		assert.InDelta(t, minutes, 5*len(queued(t, p[0])), 3)
	}
	assert.Contains(t, queued(t, p[0]), "duel")
	w.Join("Bo", link)
	w.Join("Cy", link)
	w.Run(time.Second)
	assert.NotContains(t, queued(t, p[0]), "duel")
	assert.Equal(t, 30, eveningOf(t, p[0]).Plan)

	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Plan}))
	assert.Empty(t, queued(t, p[0]))
	assert.Len(t, last[*wire.Poll](t, p[0]).Choices, 3, "the first match is voted on too")
}

func TestLeaderEditsTheQueue(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("four", "duel")}, "Ana")
	put := func(at int32, text string) string {
		return ask(w, p[0], wire.Request{Verb: wire.PutEntry, Value: at, Text: text})
	}
	require.Empty(t, put(1, "teams\nplain\n3\nmotes=7"))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.RaiseEntry, Value: 1}))
	assert.Equal(t, wire.Entry{Game: "teams", Map: "plain", Minutes: 3, Options: []wire.NamedOption{{Name: "motes", Value: 7}}}, eveningOf(t, p[0]).Queue[0])
	assert.Contains(t, put(0, "teams\nplain\n3\nmotes=-1"), "motes must be")
	assert.Contains(t, put(3, "teams\nplain\n3"), "no longer")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.DropEntry, Value: 1}))
	assert.Equal(t, []string{"teams"}, queued(t, p[0]))

	playMatch(t, w, p)
	reach(t, w, p[0], wire.Playing)
	setup := last[*wire.Start](t, p[0]).Setup
	assert.Equal(t, []any{1, int32(7), 3 * game.Minute}, []any{setup.Map, setup.Options[0], setup.Length})
}

func TestCancellingTheNextGameLetsAnEndlessMatchGoOn(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel", Value: 1}))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.DropEntry}))
	w.Run(90 * time.Second)
	assert.Nil(t, w.Room.LastResult())
}

func TestLeaderHoldsAResultAndCrownsAWinner(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 1, 2)
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Hold}))
	w.Run(time.Minute)
	assert.Equal(t, wire.Evening{Stage: wire.ResultUp, Played: 1}, *eveningOf(t, p[1]))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.End, Value: 1}))
	assert.Equal(t, wire.Podium, eveningOf(t, p[1]).Stage)
	assert.Equal(t, "Bo", last[*wire.Table](t, p[1]).Past[0].Best[0].Name)
}

func TestPointsAndVotesGoOnUnderAnotherHostAndCountOnce(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 2, 1)
	ask(w, p[0], wire.Request{Verb: wire.Vote, Value: 2})
	poll := last[*wire.Poll](t, p[1])
	require.Len(t, poll.Votes, 1)
	ask(w, p[1], leave)

	w = move(t, w.Room.Checkpoint(nil), games())
	ana := follow(t, w, p[0])
	w.Run(time.Second)
	assert.Equal(t, map[string]int32{"Ana": 10, "Bo": 8}, pointsOf(t, ana))
	assert.Equal(t, poll, last[*wire.Poll](t, ana))
	assert.Equal(t, []int32{10, 8}, []int32{w.Room.LastResult().Lines[0].Points, w.Room.LastResult().Lines[1].Points})
}

func TestEveningSurvivesABreakAndEndsOvernight(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true, Playlist: playlist("four", "duel", "teams")}, "Ana", "Bo")
	w.Room.SetDate(time.Unix(1e9, 0), w.Now)
	playMatch(t, w, p, 2, 1)
	reach(t, w, p[0], wire.Playing)
	saved := w.Room.Checkpoint(nil)
	wake := func(after time.Duration) *netsim.Player {
		var err error
		w = netsim.New(t, room.Config{Games: games()})
		w.Room, err = room.Restore(games(), saved, room.Reopening{SleptSeconds: int64(after.Seconds())}, 0)
		require.NoError(t, err)
		ana := follow(t, w, p[0])
		w.Run(time.Second)
		assert.Equal(t, wire.WarmUp, eveningOf(t, ana).Stage)
		return ana
	}

	ana := wake(time.Hour)
	assert.Equal(t, map[string]int32{"Ana": 10, "Bo": 8}, pointsOf(t, ana))
	assert.Equal(t, []string{"duel", "teams"}, queued(t, ana))

	ana = wake(7 * 24 * time.Hour)
	table := last[*wire.Table](t, ana)
	assert.Equal(t, wire.TableRow{Person: wire.Person{ID: p[0].ID, Name: "Ana"}, Record: wire.Record{Evenings: 1, Crowns: 1, Total: 10}}, table.Rows[0])
	assert.InDelta(t, 1e9, table.Past[0].Date, 30)
	assert.Len(t, queued(t, ana), 3)
}

func TestPodiumOutlastsAnUpgradeOfItsGame(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("four")}, "Ana")
	playMatch(t, w, p, 1)
	reach(t, w, p[0], wire.Podium)
	upgraded := toy.New("four", 4, 0)
	upgraded.Info().Version++
	w = move(t, w.Room.Checkpoint(nil), game.Catalog{upgraded})
	ana := follow(t, w, p[0])
	w.Run(2 * time.Minute)
	assert.Equal(t, wire.Podium, eveningOf(t, ana).Stage)
	assert.Nil(t, w.Room.LastResult())
}

func TestMatchThatOnlyBotsHavePlayedStartsAfreshForTheFirstPersonAlone(t *testing.T) {
	w := netsim.New(t, room.Config{Games: catalog.Games(), Game: "paintball", Bots: new(4)})
	p := []*netsim.Player{w.Join("Ana", link), w.Join("Bo", link)}
	botScore := func() (sum int32) {
		for _, m := range p[0].Client.Members() {
			if m.Bot {
				sum += m.Score.Score
			}
		}
		return sum
	}
	w.Run(20 * time.Second)
	before := botScore()
	require.Positive(t, before)
	ask(w, p[0], wire.Request{Verb: wire.Enter})
	assert.Zero(t, botScore())

	w.Run(20 * time.Second)
	before = botScore()
	require.Positive(t, before)
	ask(w, p[1], wire.Request{Verb: wire.Enter})
	assert.GreaterOrEqual(t, botScore(), before)
}

func TestLeaverTakesNoPointsAndCostsNobodyAPlace(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 2, 1)
	reach(t, w, p[0], wire.Playing)
	ring(w, p[1], 5)
	ask(w, p[1], leave)
	playMatch(t, w, p, 1)
	for range 2 {
		assert.Equal(t, map[string]int32{"Ana": 20, "Bo": 8}, pointsOf(t, p[0]))
		lines := w.Room.LastResult().Lines
		assert.Equal(t, []any{"Bo", int32(0), int32(10)}, []any{lines[0].Name, lines[0].Points, lines[1].Points})
		w = move(t, w.Room.Checkpoint(nil), games())
		p[0] = follow(t, w, p[0])
		w.Run(time.Second)
	}
}

func TestRoomThatWakesIntoAnotherGameHasThatGamesLimit(t *testing.T) {
	w, p := gather(t, room.Config{Playlist: playlist("teams", "duel")}, "Ana")
	playMatch(t, w, p)
	playMatch(t, w, p)
	require.Equal(t, 2, w.Room.Status().Capacity)
	woken, err := room.Restore(games(), w.Room.Checkpoint(nil), room.Reopening{SleptSeconds: 3600}, 0)
	require.NoError(t, err)
	assert.Equal(t, []any{"teams", 8}, []any{woken.Status().Game, woken.Status().Capacity})
}

func TestLoserOfADuelMakesWayThoughAVoteCutsTheResultShort(t *testing.T) {
	const duel = 2
	w := netsim.New(t, room.Config{Games: catalog.Games(), Game: "skirmish", Options: map[string]int{"mode": duel}, Bots: new(0)})
	p := []*netsim.Player{w.Join("Ana", link), w.Join("Bo", link), w.Join("Cy", link)}
	w.Run(time.Second)
	require.Nil(t, p[2].Body())
	require.Empty(t, ask(w, p[0], endMatch))
	for _, voter := range p {
		require.Empty(t, ask(w, voter, wire.Request{Verb: wire.Vote}))
	}
	reach(t, w, p[0], wire.Playing)
	w.Until(time.Second, "the one who waited plays", func() bool { return p[2].Body() != nil })
}

func TestKickTakesSomeoneOutOfTheVoteAndTheTableUntilItIsUndone(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 1, 2)
	require.Empty(t, ask(w, p[1], wire.Request{Verb: wire.Vote, Value: 1}))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Kick, Value: int32(p[1].ID)}))
	assert.Empty(t, last[*wire.Poll](t, p[0]).Votes)
	assert.Equal(t, map[string]int32{"Ana": 8}, pointsOf(t, p[0]))

	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Unkick, Value: int32(p[1].ID)}))
	assert.Equal(t, map[string]int32{"Ana": 8, "Bo": 10}, pointsOf(t, p[0]))
}

func TestPassersByPushNobodyOutOfTheTable(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	playMatch(t, w, p, 1, 2)
	ask(w, p[1], leave)
	for range 2 * wire.MaxAbsentees {
		passThrough(t, w, "Guest")
	}
	assert.Equal(t, map[string]int32{"Ana": 8, "Bo": 10}, pointsOf(t, enter(t, w, room.Applicant{Token: w.NewToken()})))
}

func TestVoteOnTheFirstMatchFitsThoseWhoHaveGathered(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true}, "Ana")
	offersDuel := func() bool {
		return slices.ContainsFunc(last[*wire.Poll](t, p[0]).Choices, func(e wire.Entry) bool { return e.Game == "duel" })
	}
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Plan}))
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Vote}))
	w.Join("Bo", link)
	w.Run(time.Second)
	require.True(t, offersDuel())
	assert.Len(t, last[*wire.Poll](t, p[0]).Votes, 1, "a vote that still fits goes on")
	w.Join("Cy", link)
	w.Run(time.Second)
	assert.False(t, offersDuel())
	assert.Len(t, last[*wire.Poll](t, p[0]).Choices, 3)
}

func TestWarmUpAddsNothingToAnybodysStatistics(t *testing.T) {
	w, p := gather(t, room.Config{Wait: true}, "Ana")
	ring(w, p[0], 3)
	w.Run(time.Second)
	for _, tally := range netsim.Received[*wire.Tally](p[0]) {
		assert.Zero(t, tally.Counts)
	}
	playMatch(t, w, p, 3)
	assert.NotZero(t, last[*wire.Tally](t, p[0]).Counts)
}

func FuzzParseEntry(f *testing.F) {
	f.Add("teams\nplain\n3\nmotes=7")
	f.Add("\n\n" + strconv.Itoa(1<<62) + "\n=")
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > wire.MaxText {
			return
		}
		w, p := gather(t, room.Config{}, "Ana")
		ask(w, p[0], wire.Request{Verb: wire.PutEntry, Text: text})
		_, err := room.Restore(games(), w.Room.Checkpoint(nil), room.Reopening{}, 0)
		require.NoError(t, err)
	})
}
