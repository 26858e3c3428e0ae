package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/internal/game"
	"github.com/volley-game/volley/internal/game/flags/maps"
	"github.com/volley-game/volley/internal/game/geom"
)

// watch notes, for each player, the longest that they have stayed within 3 m of one place.
type watch struct {
	anchors [maxPlayers]geom.Vec
	since   [maxPlayers]game.Tick
	longest game.Tick
	where   geom.Vec
}

func (w *watch) look(f *fixture, players int) {
	for p := range game.Player(players) {
		if feet := f.avatar(p).Runner.Feet; feet.Distance(w.anchors[p]) > 3 {
			w.anchors[p], w.since[p] = feet, f.Tick
		} else if f.Tick-w.since[p] > w.longest {
			w.longest, w.where = f.Tick-w.since[p], feet
		}
	}
}

// Each match is played to its end under VOLLEY_LONG, and otherwise to its first capture.
func TestFourBotsASideCaptureInEachOfTenMatchesAndNoneIsStuck(t *testing.T) {
	for _, place := range []int{maps.Skyline, maps.Crater} {
		t.Run(info.Maps[place], func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				f, w := newFixture(t, place, seed, 8), watch{}
				f.skill = int(4+seed) % (game.MaxSkill + 1)
				for !f.Contest.Over && (long() || f.Contest.Captures == [2]uint8{}) {
					f.run(1)
					w.look(f, 8)
				}
				t.Logf("seed %d, skill %d: %v after %.0f s, %d kills, longest stay %.1f s",
					seed, f.skill, f.Contest.Captures, f.Tick.Seconds(), len(told[int](f, kindKill, "victim")), w.longest.Seconds())
				assert.NotZero(t, f.Contest.Captures, "seed %d", seed)
				assert.Less(t, w.longest, 10*game.Second, "seed %d, at %v", seed, w.where)
			}
		})
	}
}
