package room_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// turns is a toy with two places on its first map, in which a point ends a player's turn.
type turns struct{ *toy.Game }

type turnsMatch struct{ game.Match }

func newTurns() turns {
	g := toy.New("turns", 8, 2)
	g.Info().FormatOf = func(setup game.Setup) game.Format {
		return []game.Format{{Places: 2}, {Places: 8, Teams: 2}}[setup.Map]
	}
	return turns{g}
}

func (g turns) NewMatch(setup game.Setup) game.Match { return turnsMatch{g.Game.NewMatch(setup)} }

func (m turnsMatch) Standing(p game.Player) game.Standing {
	standing := m.Match.Standing(p)
	standing.Yields = standing.Score > 0
	return standing
}

func TestPlayerWhoseTurnIsOverGoesToTheBackOfTheQueue(t *testing.T) {
	w := netsim.New(t, room.Config{Games: game.Catalog{newTurns()}})
	var p []*netsim.Player
	for _, name := range []string{"Ana", "Bo", "Cy", "Di"} {
		p = append(p, w.Join(name, link))
	}
	playing := func() (names string) {
		w.Run(time.Second)
		for _, one := range p {
			if m := member(t, p[0], one.ID); m.Player != game.Nobody {
				names += m.Name
			}
		}
		return names
	}
	assert.Equal(t, "AnaBo", playing())
	ring(w, p[0], 1)
	assert.Equal(t, "BoCy", playing())
	ring(w, p[2], 1)
	assert.Equal(t, "BoDi", playing())
	ring(w, p[1], 1)
	assert.Equal(t, "AnaDi", playing())

	assert.Equal(t, "this game has no teams", ask(w, p[0], wire.Request{Verb: wire.JoinTeam, Value: 1}))
	assert.Empty(t, ask(w, p[0], wire.Request{Verb: wire.Switch, Text: "turns", Map: "plain"}))
	assert.Equal(t, "AnaBoCyDi", playing())
	assert.NotZero(t, member(t, p[0], p[0].ID).Team)
}

func TestBotsLeftAtOneGamesDefaultTakeTheNexts(t *testing.T) {
	for asked, want := range map[int]int{2: 6, 3: 3} {
		few, many := toy.New("few", 8, 0), toy.New("many", 8, 0)
		few.Info().DefaultBots, many.Info().DefaultBots = 2, 6
		w := netsim.New(t, room.Config{Games: game.Catalog{few, many}, Bots: &asked})
		ana := w.Join("Ana", link)
		assert.Empty(t, ask(w, ana, wire.Request{Verb: wire.Switch, Text: "many"}))
		assert.Len(t, ana.Client.Members(), want)
	}
}

func TestPlayerWhoHasSentNoInputGetsNoWatchersView(t *testing.T) {
	var viewers []game.Player
	w := netsim.New(t, room.Config{Games: game.Catalog{spy{toy.New("spy", 4, 0), &viewers}}, Bots: new(2)})
	w.Room.LimitRecording(func() int { return 0 }) // the recording is a watcher
	w.Join("Ana", link).Frozen = true
	w.Run(time.Second)
	assert.NotEmpty(t, viewers)
	assert.NotContains(t, viewers, game.Nobody)
}

// spy notes for whom its matches are asked what to show.
type spy struct {
	*toy.Game
	viewers *[]game.Player
}

type spyMatch struct {
	game.Match
	viewers *[]game.Player
}

func (g spy) NewMatch(setup game.Setup) game.Match {
	return spyMatch{g.Game.NewMatch(setup), g.viewers}
}

func (m spyMatch) Priority(viewer game.Player, slot int) game.Priority {
	*m.viewers = append(*m.viewers, viewer)
	return m.Match.Priority(viewer, slot)
}
