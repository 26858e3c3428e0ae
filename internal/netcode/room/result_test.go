package room_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// timedGames begins with a game whose matches last for ten seconds.
func timedGames() game.Catalog {
	timed := toy.New("timed", 4, 0)
	timed.Length = 10 * game.Second
	return append(game.Catalog{timed}, games()...)
}

// timedRoom has people join a match of timedGames, in order.
func timedRoom(t *testing.T, names ...string) (*netsim.World, []*netsim.Player) {
	t.Helper()
	w := netsim.New(t, room.Config{Games: timedGames()})
	var players []*netsim.Player
	for _, name := range names {
		players = append(players, w.Join(name, link))
	}
	w.Run(time.Second)
	return w, players
}

func award(w *netsim.World, leader *netsim.Player, points int32) {
	ask(w, leader, wire.Request{Verb: wire.Command, Text: "award", Value: points})
}

type placing struct {
	Name  string
	Place int
	Score int32
	Left  bool
}

func placings(t *testing.T, result *game.Result) (all []placing) {
	t.Helper()
	require.NotNil(t, result)
	for _, line := range result.Lines {
		all = append(all, placing{line.Name, line.Place, line.Score, line.Left})
	}
	return all
}

func TestSwitchCanWaitForTheEndOfTheMatchAndOfItsResult(t *testing.T) {
	w, p := timedRoom(t, "Ana")
	assert.Contains(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "chess", Value: 1}), "there is no game")
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel", Value: 1}))
	assert.Equal(t, []string{"duel"}, queued(t, p[0]))
	assert.False(t, last[*wire.Settings](t, p[0]).Endless)

	w.Run(11*time.Second - w.Now)
	assert.Equal(t, "timed", w.Room.Status().Game)
	w.Run(game.ResultTime.Duration())
	assert.Equal(t, "duel", w.Room.Status().Game)
	assert.Empty(t, queued(t, p[0]))
	assert.Equal(t, "timed", w.Room.LastResult().Game)
}

func TestSwitchAfterAMatchWithoutEndGivesItALastMinute(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana")
	assert.True(t, last[*wire.Settings](t, p[0]).Endless)
	require.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "duel", Value: 1}))
	w.Run(59 * time.Second)
	assert.Nil(t, w.Room.LastResult())
	w.Run(time.Second)
	assert.NotNil(t, w.Room.LastResult())
	assert.Equal(t, "four", w.Room.Status().Game)
	w.Run(game.ResultTime.Duration())
	assert.Equal(t, "duel", w.Room.Status().Game)
}

func TestResultRanksAllWhoTookPartWithTheGamesOwnColumns(t *testing.T) {
	w, p := timedRoom(t, "Ana", "Bo", "Cy")
	award(w, p[0], 5)
	ask(w, p[1], wire.Request{Verb: wire.Command, Text: "shove", Value: 7})
	ask(w, p[1], wire.Request{Verb: wire.Leave})
	award(w, p[0], 3)
	assert.Nil(t, w.Room.LastResult())

	w.Run(41*time.Second - w.Now)
	result := w.Room.LastResult()
	require.Equal(t, []placing{{"Ana", 1, 8, false}, {"Cy", 1, 8, false}, {"Bo", 3, 5, true}}, placings(t, result))
	assert.InDelta(t, 7, result.Figures.Unpack(&result.Lines[2].Figures)[result.Figures.Index("x")], 0)
	assert.Equal(t, 40*game.Second, result.Ended-result.Began, "sudden death has settled nothing")

	w.Run(25 * time.Second)
	assert.Equal(t, []placing{{"Ana", 1, 0, false}, {"Cy", 1, 0, false}}, placings(t, w.Room.LastResult()), "the rematch")
}

func TestLeaverStaysInTheResultUnderAnotherHost(t *testing.T) {
	w, p := timedRoom(t, "Ana", "Bo")
	award(w, p[0], 5)
	ask(w, p[1], wire.Request{Verb: wire.Leave})

	restored, err := room.Restore(timedGames(), w.Room.Checkpoint(nil), room.Reopening{}, w.Room.Status().Tick.Duration())
	require.NoError(t, err)
	play(t, restored, nil, 9*game.Second)
	assert.True(t, slices.ContainsFunc(placings(t, restored.LastResult()), func(p placing) bool { return p.Name == "Bo" && p.Score == 5 && p.Left }))
}
