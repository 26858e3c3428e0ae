package skirmish

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
)

// These hold the figures in docs/playing/skirmish.md. Seeds take the maps in turn. A short run plays
// too few matches for all of them, so it checks a part.

func TestMatchTakesFourToSixMinutesAtEverySize(t *testing.T) {
	t.Parallel()
	for _, m := range []mode{teamDeathmatch, freeForAll} {
		for players := 2; players <= maxPlayers; players++ {
			if !gametest.Long() && (m != teamDeathmatch || players != 4) {
				continue
			}
			// A small match is quick to play, and its length varies more.
			var lengths []float64
			for seed := range sweep(3, uint64(3+48/players)) {
				lengths = append(lengths, gametest.NewBots(Game{}, setupOf(int(seed%2), m, seed), players, 4).Play(nil).Seconds()/60)
			}
			size := fmt.Sprintf("%s of %d", info.Options[optionMode].Choices[m], players)
			t.Logf("%s: %.1f minutes", size, gametest.Median(lengths))
			assert.InDelta(t, 5, gametest.Median(lengths), 1, size)
		}
	}
}

// census counts the deaths of bot matches.
type census struct {
	// kills and deaths go by the primary of the loadout.
	kills, deaths [firstSidearm]float64
	lives         []game.Tick
}

// take adds some minutes of a match in which bots choose their own loadouts.
func (c *census) take(m mode, players, skill int, seed uint64, length game.Tick) {
	setup := setupOf(int(seed%2), m, seed)
	setup.Length = length
	bots := gametest.NewBots(Game{}, setup, players, skill)
	match := bots.Match.(*Match)
	match.playTo(math.MaxInt32)
	primaryOf := func(p game.Player) int { return match.Players[p].Avatar.Loadout.weapon(primary).index() }
	var spawned [maxPlayers]game.Tick
	var spawns [maxPlayers]uint8
	bots.Play(func(events []game.Event) {
		for p := range players {
			if now := match.Players[p].Avatar.Spawns; now != spawns[p] {
				spawns[p], spawned[p] = now, match.Tick
			}
		}
		for _, kill := range gametest.Rows(killTable, events) {
			c.lives = append(c.lives, match.Tick-spawned[kill.Victim])
			c.deaths[primaryOf(kill.Victim)]++
			c.kills[primaryOf(kill.Killer)] += game.OneIf(kill.Killer != kill.Victim)
		}
	})
}

// shareWithin is that of the deaths which came within some time of a spawn.
func (c *census) shareWithin(limit game.Tick) float64 {
	var early float64
	for _, life := range c.lives {
		early += game.OneIf(life <= limit)
	}
	return early / float64(len(c.lives))
}

func TestUnderTwoDeathsInAHundredComeWithinThreeSecondsOfASpawnInAFullMatch(t *testing.T) {
	t.Parallel()
	most := 0.02
	if !gametest.Long() {
		most = 0.035 // one match has only a few such deaths, and each is 0.4%
	}
	for _, m := range []mode{teamDeathmatch, freeForAll} {
		var c census
		for seed := range sweep(1, 16) {
			c.take(m, maxPlayers, 4, seed, 4*game.Minute)
		}
		t.Logf("%s: of %d deaths, %.1f%% within 3 s and %.0f%% within 5 s; the median life is %.1f s", info.Options[optionMode].Choices[m],
			len(c.lives), 100*c.shareWithin(3*game.Second), 100*c.shareWithin(5*game.Second), gametest.Median(c.lives).Seconds())
		assert.Less(t, c.shareWithin(3*game.Second), most)
	}
}

func TestEveryPrimaryMakesAboutAKillADeathAtAnySkill(t *testing.T) {
	t.Parallel()
	skills, modes, least, most := []int{1, 4, 7}, []mode{freeForAll, teamDeathmatch}, 0.75, 1.3
	if !gametest.Long() {
		// A hundred deaths for each gun leave more to chance.
		skills, modes, least, most = []int{7}, modes[:1], 0.6, 1.5
	}
	for _, m := range modes {
		for _, skill := range skills {
			var c census
			for seed := range sweep(2, 20) {
				c.take(m, 10, skill, seed, 5*game.Minute)
			}
			for index := range c.kills {
				ratio := c.kills[index] / c.deaths[index]
				what := fmt.Sprintf("%s at skill %d in %s", guns[index].name, skill, info.Options[optionMode].Choices[m])
				t.Logf("%s: %.2f", what, ratio)
				assert.True(t, ratio >= least && ratio <= most, "%s makes %.2f kills a death", what, ratio)
			}
		}
	}
}

func TestBotMatchEarnsTheAwards(t *testing.T) {
	t.Parallel()
	bots := gametest.NewBots(Game{}, setupOf(bazaar, teamDeathmatch, 1), 6, 4)
	bots.Play(nil)
	// Bots seldom get close enough to stab, and dodge most frags.
	assert.Subset(t, []string{"Up close", "Demolition"}, bots.Unearned(&info))
}
