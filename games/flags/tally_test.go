package flags

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game/gametest"
	"github.com/volley-game/volley/games/flags/arms"
)

func TestTallyCountsTacklesAndTheKillsOfOneLife(t *testing.T) {
	f := faceOff(t, arms.Unarmed, 2)
	f.hold(ruby, Tackle, second/2)
	f.kill(bea, blow{by: ruby})
	f.kill(bob, blow{by: ruby})
	f.kill(ruby, blow{by: bea})
	f.until(10*second, "both are back", func() bool { return !f.Down(ruby) && !f.Down(bea) })
	f.kill(bea, blow{by: ruby})
	assert.Subset(t, gametest.Counted(Game{}, f, ruby), map[string]int32{"tackles": 1, "kills": 3, "bestStreak": 2, "deaths": 1})
}
