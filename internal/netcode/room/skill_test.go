package room_test

import (
	"maps"
	"os"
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

// rigged is a game whose kills, deaths and downs a test decides, and which notes each bot's skill.
type rigged struct {
	game.Game
	*riggedMatch
}

type riggedMatch struct {
	game.Match
	kills, deaths [16]int32
	down          bool
	skills        map[game.Player]int
}

func (g *rigged) NewMatch(setup game.Setup) game.Match {
	g.riggedMatch = &riggedMatch{Match: g.Game.NewMatch(setup), skills: map[game.Player]int{}}
	return g.riggedMatch
}

func (m *riggedMatch) Think(p game.Player, skill int) game.Controls {
	m.skills[p] = skill
	return game.Controls{}
}

func (m *riggedMatch) StateOf(p game.Player) game.PlayerState {
	state := m.Match.StateOf(p)
	state.Kills, state.Deaths = m.kills[p], m.deaths[p]
	return state
}

func (m *riggedMatch) Standing(p game.Player) game.Standing {
	standing := m.Match.Standing(p)
	standing.Down = m.down
	return standing
}

// ladder is a room of a rigged game, filled to six.
type ladder struct {
	*netsim.World
	game *rigged
}

func newLadder(t *testing.T, teams int, names ...string) ladder {
	t.Helper()
	l := ladder{game: &rigged{Game: toy.New("ladder", 8, teams)}}
	l.World = netsim.New(t, room.Config{Games: game.Catalog{l.game}, Bots: new(6)})
	for _, name := range names {
		l.Join(name, link)
	}
	l.Run(time.Second)
	return l
}

// skills is those of the bots, the lowest first.
func (l ladder) skills() []int {
	clear(l.game.skills)
	l.Run(50 * time.Millisecond)
	return slices.Sorted(maps.Values(l.game.skills))
}

// fight gives a person so many kills and then deaths, one at a time.
func (l ladder) fight(p *netsim.Player, kills, deaths int) {
	for n := range kills + deaths {
		if n < kills {
			l.game.kills[p.Frame.You]++
		} else {
			l.game.deaths[p.Frame.You]++
		}
		l.Run(300 * time.Millisecond)
	}
}

func (l ladder) respawnAll() {
	l.game.down = true
	l.Run(time.Second)
	l.game.down = false
}

func fiveOf(skill int) []int { return slices.Repeat([]int{skill}, 5) }

func TestBotsStartGentleAndFollowAPersonOnlyBetweenTheirLives(t *testing.T) {
	l := newLadder(t, 0, "Ana")
	assert.Equal(t, wire.AdaptiveSkill, last[*wire.Settings](t, l.Players[0]).BotSkill)
	assert.Equal(t, fiveOf(0), l.skills())
	l.respawnAll()
	l.fight(l.Players[0], 8, 0)
	l.Run(time.Minute)
	assert.Equal(t, fiveOf(0), l.skills())
	l.respawnAll()
	assert.Equal(t, fiveOf(7), l.skills())
	l.fight(l.Players[0], 0, 4)
	l.respawnAll()
	assert.Equal(t, fiveOf(4), l.skills())
}

func TestWithoutKillsOrDownsBotsFollowTheScoreAtACalmInterval(t *testing.T) {
	l := newLadder(t, 0, "Ana")
	keepRinging(l.Players[0])
	l.Run(85 * time.Second)
	assert.Equal(t, fiveOf(0), l.skills())
	l.Run(10 * time.Second)
	assert.Equal(t, fiveOf(1), l.skills())
}

func TestBotsSpreadOverAMixedGroup(t *testing.T) {
	l := newLadder(t, 0, "Ana", "Bo")
	l.fight(l.Players[0], 10, 0)
	l.fight(l.Players[1], 0, 3)
	l.respawnAll()
	assert.Equal(t, []int{0, 0, 7, 7}, l.skills())

	l.Players[1].Drop()
	l.Run(20 * time.Second)
	l.respawnAll()
	assert.Equal(t, fiveOf(7), l.skills(), "someone who has gone sets nothing")
}

func TestInTeamsBotsMatchThePeopleWhomTheyPlayAgainst(t *testing.T) {
	l := newLadder(t, 2, "Ana", "Bo")
	expert := l.Players[0]
	l.fight(expert, 10, 0)
	l.respawnAll()
	require.Equal(t, []int{0, 0, 7, 7}, l.skills())
	for p, skill := range l.game.skills {
		assert.Equal(t, skill == 0, l.game.Standing(p).Team == l.game.Standing(expert.Frame.You).Team)
	}
}

func TestWithNoPeopleInTheMatchBotsHaveSkillFour(t *testing.T) {
	l := newLadder(t, 0)
	_, err := l.Room.Connect(l.Room.AdmitOnlooker("Camera", l.Now), nowhere{}, l.Now)
	require.NoError(t, err)
	l.Run(time.Second)
	assert.Equal(t, slices.Repeat([]int{4}, 6), l.skills())
}

func TestLeaderFixesTheSkillAtOnceAndCanLetBotsAdaptAgain(t *testing.T) {
	l := newLadder(t, 0, "Ana")
	set := func(skill int32) string {
		return ask(l.World, l.Players[0], wire.Request{Verb: wire.SetSkill, Value: skill})
	}
	require.Empty(t, set(3))
	l.fight(l.Players[0], 10, 0)
	l.respawnAll()
	assert.Equal(t, fiveOf(3), l.skills())
	assert.Equal(t, "skill must be from -1 to 7", set(-2))
	require.Empty(t, set(wire.AdaptiveSkill))
	assert.Equal(t, fiveOf(0), l.skills())
}

func TestRatingsAndSkillsSurviveAMove(t *testing.T) {
	old := newLadder(t, 0, "Ana")
	old.fight(old.Players[0], 4, 0)
	old.respawnAll()
	old.fight(old.Players[0], 8, 0)
	require.Equal(t, fiveOf(4), old.skills())

	l := ladder{game: &rigged{Game: old.game.Game}}
	l.World = move(t, old.Room.Checkpoint(nil), game.Catalog{l.game})
	follow(t, l.World, old.Players[0])
	l.Run(time.Second)
	assert.Equal(t, fiveOf(4), l.skills())
	l.respawnAll()
	assert.Equal(t, fiveOf(7), l.skills())
}

// standIn is a real game in which the host steers each person, as a bot of some skill. So they
// play exactly as well as that bot, whatever their link.
type standIn struct {
	game.Game
	skill int
	match game.Match
}

type standInMatch struct {
	game.Match
	skill int
}

func (g *standIn) NewMatch(setup game.Setup) game.Match {
	setup.Length = game.MaxLength
	g.match = standInMatch{g.Game.NewMatch(setup), g.skill}
	return g.match
}

func (m standInMatch) Move(p game.Player, in game.Input) {
	if m.StateOf(p).Human {
		in = game.Input{Controls: m.Think(p, m.skill), Tick: in.Tick, Seen: game.Moment(in.Tick)}
	}
	m.Match.Move(p, in)
}

// killsPerDeath is that of a person of some skill, from their first moment, among bots of another.
func killsPerDeath(t *testing.T, name string, person int, bots int32, seeds uint64, span time.Duration) float64 {
	t.Helper()
	played, _ := catalog.Games().Find(name)
	var kills, deaths int32
	for seed := range seeds {
		g := &standIn{Game: played, skill: person}
		w := netsim.New(t, room.Config{Games: game.Catalog{g}, Seed: seed})
		ana := w.Join("Ana", netsim.Conditions{})
		ana.FrameEvery = 50 * time.Millisecond
		require.Empty(t, ask(w, ana, wire.Request{Verb: wire.SetSkill, Value: bots}))
		var last game.Standing
		for w.Now < span {
			w.Run(time.Second)
			// A rematch starts the counts again.
			now := g.match.Standing(ana.Frame.You)
			kills, deaths, last = kills+max(0, now.Kills-last.Kills), deaths+max(0, now.Deaths-last.Deaths), now
		}
	}
	t.Logf("skill %d among bots of %2d: %d kills, %d deaths, %.2f", person, bots, kills, deaths, float64(kills)/float64(deaths))
	return float64(kills) / float64(max(1, deaths))
}

func TestAmongAdaptingBotsABeginnerGetsKillsAndAnExpertAFight(t *testing.T) {
	names, seeds, span := []string{"skirmish"}, uint64(1), 4*time.Minute
	if os.Getenv("VOLLEY_LONG") == "1" {
		names, seeds, span = []string{"skirmish", "flags", "paintball"}, 4, 10*time.Minute
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			seeds := seeds
			if name == "flags" {
				seeds *= 3 // it has the fewest fights in a minute
			}
			beginner := killsPerDeath(t, name, 0, wire.AdaptiveSkill, seeds, span)
			assert.Greater(t, beginner, 0.5)
			assert.Greater(t, beginner, 1.5*killsPerDeath(t, name, 0, 4, seeds, span))
			expert := killsPerDeath(t, name, game.MaxSkill, wire.AdaptiveSkill, seeds, span)
			assert.Less(t, expert, 2.0)
			// In flags the best bot is little ahead of skill 4, and the gentle start outweighs that.
			if fixed := killsPerDeath(t, name, game.MaxSkill, 4, seeds, span); name != "flags" {
				assert.Less(t, expert, fixed/1.2)
			}
		})
	}
}
