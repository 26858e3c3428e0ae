package flags

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/maps"
)

// watch notes, for each player, the longest that they have stayed within 3 m of one place.
// The wait for a respawn is no stay, since nobody can move during it.
type watch struct {
	anchors [maxPlayers]geom.Vec
	since   [maxPlayers]game.Tick
	longest game.Tick
	where   geom.Vec
}

func (w *watch) look(f *fixture, players int) {
	for p := range game.Player(players) {
		if feet := f.avatar(p).Runner.Feet; feet.Distance(w.anchors[p]) > 3 || f.avatar(p).down() {
			w.anchors[p], w.since[p] = feet, f.Tick
		} else if f.Tick-w.since[p] > w.longest {
			w.longest, w.where = f.Tick-w.since[p], feet
		}
	}
}

func TestAStayEndsWithADeath(t *testing.T) {
	f, w := faceOff(t, arms.Unarmed, 10), watch{}
	for range 7 * second {
		f.run(1)
		w.look(f, 1)
	}
	stood := w.longest
	assert.InDelta(t, 7, stood.Seconds(), 0.1)

	f.hurt(ruby, blow{by: bea, cause: byLock, damage: maxHealth})
	require.True(t, f.avatar(ruby).down())
	f.until(10*second, "she respawns", func() bool {
		w.look(f, 1)
		return !f.avatar(ruby).down()
	})
	assert.Equal(t, stood, w.longest)
}

// Each match is played to its end under VOLLEY_LONG, and otherwise to its first capture.
func TestFourBotsASideCaptureInEachOfTenMatchesAndNoneIsStuck(t *testing.T) {
	for _, place := range []int{maps.Skyline, maps.Crater} {
		t.Run(info.Maps[place], func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				f, w := newFixture(t, place, seed, 8), watch{}
				f.skill = int(4+seed) % (game.MaxSkill + 1)
				for !f.Over() && (gametest.Long() || f.TeamScores == game.TeamScores{}) {
					f.run(1)
					w.look(f, 8)
				}
				t.Logf("seed %d, skill %d: %v after %.0f s, %d kills, longest stay %.1f s",
					seed, f.skill, f.TeamScores, f.Tick.Seconds(), len(told[int](f, killTable.Kind, "victim")), w.longest.Seconds())
				assert.NotZero(t, f.TeamScores, "seed %d", seed)
				assert.Less(t, w.longest, 10*game.Second, "seed %d, at %v", seed, w.where)
			}
		})
	}
}

func TestBotsFetchEveryWeaponRunEveryRouteAndDoEveryDuty(t *testing.T) {
	f := skyline(t, 8)
	f.skill = 4
	routes, duties, owned := map[int]bool{}, map[duty]bool{}, uint8(0)
	returned := func(s playerState) bool { return s.Tally.Of(countReturns) > 0 }
	f.until(480*second, "all of it is seen", func() bool {
		for p := range game.Player(8) {
			s := &f.Players[p]
			botState := s.Bot
			b := brain{botState: &botState, match: f.Match, player: p, self: s, avatar: &s.Avatar}
			duties[b.objective().duty], owned = true, owned|s.Avatar.Arms.Owned
			if feet := s.Avatar.Runner.Feet; feet.Z > 28 && feet.Z < 32 {
				routes[int(math.Round(feet.X/34))] = true
			}
		}
		return len(routes) == 3 && len(duties) == int(fetching)+1 && owned == 0b1111 && slices.ContainsFunc(f.Players[:], returned)
	})
}

func TestBetterBotsWinTheFights(t *testing.T) {
	f := skyline(t, 8)
	for range 2 * game.Minute {
		f.Step()
		for p := range game.Player(8) {
			f.Move(p, game.Input{Controls: f.Think(p, game.MaxSkill*int(p%2)), Tick: f.Tick, Seen: game.Moment(f.Tick)})
		}
		f.TakeEvents()
		if f.Over() {
			break
		}
	}
	var kills [2]int32
	for p := range game.Player(8) {
		kills[p%2] += f.Standing(p).Kills
	}
	assert.Greater(t, kills[1], 2*kills[0])
}
