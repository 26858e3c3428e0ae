package room_test

import (
	"slices"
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

type counts = [game.MaxCounts]int32

// lastCounts is the last report of each tally that a player has been told of, in order.
func lastCounts(p *netsim.Player) (all []counts) {
	reports := netsim.Received[*wire.Tally](p)
	for i, report := range reports {
		if i == len(reports)-1 || reports[i+1].Since != report.Since {
			all = append(all, report.Counts)
		}
	}
	return all
}

// opened is a game whose newest match a test can reach.
type opened struct {
	game.Game
	match game.Match
}

func (o *opened) NewMatch(setup game.Setup) game.Match {
	o.match = o.Game.NewMatch(setup)
	return o.match
}

func keepRinging(p *netsim.Player) {
	p.Play = func() game.Controls { return game.Controls{Buttons: toy.Ring} }
}

func TestTallyGoesOnlyToItsOwnerAtMostOnceASecondAndOnlyWhenItChanges(t *testing.T) {
	w, p := gather(t, room.Config{}, "Ana", "Bo")
	reports := func(p *netsim.Player) int { return len(netsim.Received[*wire.Tally](p)) }
	keepRinging(p[0])
	w.Run(10 * time.Second)
	assert.InDelta(t, 11, reports(p[0]), 1)

	p[0].Play = nil
	w.Run(2 * time.Second)
	assert.Equal(t, []int32{member(t, p[0], p[0].ID).Score.Score}, p[0].Client.Tally().Counts)
	settled := reports(p[0])
	w.Run(10 * time.Second)
	assert.Equal(t, settled, reports(p[0]))
	assert.Equal(t, 1, reports(p[1]))
	assert.Equal(t, []int32{0}, p[1].Client.Tally().Counts)
	assert.NotEqual(t, p[0].Client.Tally().Match, p[1].Client.Tally().Match, "two tabs of one browser are counted apart")
}

func TestLastCountsOfATallyArriveHoweverItEnds(t *testing.T) {
	for name, request := range map[string]wire.Request{
		"restart": {Verb: wire.Restart}, "switch": {Verb: wire.Switch, Text: "duel"}, "leave": {Verb: wire.Leave},
	} {
		t.Run(name, func(t *testing.T) {
			four := &opened{Game: games()[0]}
			w := netsim.New(t, room.Config{Games: game.Catalog{four, games()[1]}})
			ana, match := w.Join("Ana", link), four.match
			keepRinging(ana)
			w.Run(1500 * time.Millisecond)
			rung := match.Standing(0).Score
			require.Less(t, ana.Client.Tally().Counts[0], rung)

			ana.Inject(wire.Reliable, request.Append(nil))
			w.Run(time.Second)
			assert.Equal(t, counts{rung}, lastCounts(ana)[0])
		})
	}
}

func TestEachTurnAtADuelHasATallyOfItsOwnAndTheQueueHasNone(t *testing.T) {
	skirmish, _ := catalog.Games().Find("skirmish")
	duel := &opened{Game: skirmish}
	w := netsim.New(t, room.Config{Games: game.Catalog{duel}, Bots: new(0), Options: map[string]int{"mode": 2}})
	w.Join("Ana", link)
	bo := w.Join("Bo", link)
	w.Join("Cy", link)
	for range 2 {
		w.Run(3 * time.Second)
		duel.match.EndWithin(1)
		round := duel.match.Progress().Round
		w.Until(time.Minute, "the next duel begins", func() bool { return duel.match.Progress().Round != round })
	}
	w.Run(3 * time.Second)

	var played []bool
	for _, tally := range lastCounts(bo) {
		played = append(played, tally != counts{})
	}
	assert.Equal(t, []bool{true, false, true}, slices.Compact(played), "he loses, queues and plays again")
}

func TestScoresOfAResultAreSentAsTheMatchEnds(t *testing.T) {
	w, p := timedRoom(t, "Ana")
	keepRinging(p[0])
	w.Until(time.Minute, "the match ends", func() bool { return w.Room.LastResult() != nil })
	w.Run(link.Delay + time.Millisecond)
	assert.Equal(t, w.Room.LastResult().Lines[0].Score, last[*wire.Scores](t, p[0]).Rows[0].Score)
}

// career is a person in a room of a real game, who plays as well as the best bot.
type career struct {
	*netsim.World
	game  *opened
	games game.Catalog
	ana   *netsim.Player
}

func (c *career) connect(t *testing.T, token room.Token) {
	t.Helper()
	ana, err := c.JoinWith(token, "Ana", link)
	require.NoError(t, err)
	c.ana = ana
	c.Until(time.Second, "a tally arrives", func() bool { return ana.Client.Tally().Match != "" })
}

func (c *career) place(t *testing.T) game.Player {
	t.Helper()
	// Just after a restart, her frame is still the last match's, in which she had another place.
	c.Run(time.Second)
	c.Until(time.Second, "she is in the world", func() bool { return c.ana.Body() != nil })
	return c.ana.Frame.You
}

// held is what the host has counted.
func (c *career) held(p game.Player) []int32 {
	tally, counters := c.game.match.StateOf(p).Tally, c.game.Info().Counts
	report := tally.Report(counters)
	return report[:len(counters)]
}

// play goes on until she has been told of more than she had.
func (c *career) play(t *testing.T) {
	t.Helper()
	p, match := c.place(t), c.game.match
	c.ana.Play = func() game.Controls { return match.Think(p, game.MaxSkill) }
	c.Run(2 * time.Second)
	before := c.ana.Client.Tally().Counts
	c.Until(time.Minute, "a count rises", func() bool { return !slices.Equal(before, c.ana.Client.Tally().Counts) })
	c.ana.Play = nil
}

func TestEveryGamesTallyLastsThroughReloadAndFailoverAndEndsWithItsMatch(t *testing.T) {
	for i, g := range catalog.Games() {
		t.Run(g.Info().Name, func(t *testing.T) {
			c := &career{game: &opened{Game: g}, games: slices.Clone(catalog.Games())}
			c.games[i] = c.game
			c.World = netsim.New(t, room.Config{Games: c.games, Game: g.Info().Name, Seed: 7, Bots: new(4)})
			c.connect(t, c.NewToken())
			c.play(t)
			p, first := c.place(t), c.ana.Client.Tally()
			assert.Equal(t, g.Info().Name, first.Game)

			c.ana.Drop()
			c.connect(t, c.ana.Token)
			assert.Equal(t, first.Match, c.ana.Client.Tally().Match, "a reload")
			assertNoneFell(t, first.Counts, c.ana.Client.Tally().Counts)

			checkpoint, saved := c.Room.Checkpoint(nil), c.held(p)
			c.play(t)
			c.World = move(t, checkpoint, c.games)
			c.connect(t, c.ana.Token)
			assert.Equal(t, first.Match, c.ana.Client.Tally().Match, "a failover")
			assert.Equal(t, saved, c.ana.Client.Tally().Counts, "a failover")

			seen := []string{first.Match}
			startsAfresh := func(what string) {
				t.Helper()
				c.Until(time.Minute, what, func() bool { return c.ana.Client.Tally().Match != seen[len(seen)-1] })
				tally := c.ana.Client.Tally()
				assert.NotContains(t, seen, tally.Match, what)
				assert.Zero(t, slices.Max(tally.Counts), what)
				seen = append(seen, tally.Match)
			}
			c.play(t)
			c.game.match.EndWithin(1)
			c.Until(10*time.Minute, "the result closes", func() bool { return c.game.match.Progress().Over() && c.game.match.Progress().TimeLeft == 2 })
			final := c.held(p)
			startsAfresh("a rematch")
			assert.Equal(t, final, lastCounts(c.ana)[0][:len(final)], "the whole match has been told")

			c.play(t)
			c.ana.Client.Request(wire.Request{Verb: wire.Restart})
			startsAfresh("a restart")

			c.play(t)
			next := c.games[(i+1)%len(c.games)].Info()
			c.ana.Client.Request(wire.Request{Verb: wire.Switch, Text: next.Name})
			startsAfresh("a switch")
			assert.Equal(t, next.Name, c.ana.Client.Tally().Game)
			assert.Len(t, c.ana.Client.Tally().Counts, len(next.Counts))
		})
	}
}

func assertNoneFell(t *testing.T, before, after []int32) {
	t.Helper()
	for c := range before {
		assert.GreaterOrEqual(t, after[c], before[c], "count %d", c)
	}
}
