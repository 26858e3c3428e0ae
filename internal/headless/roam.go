package headless

import (
	"math/rand/v2"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Roam returns controls that keep a player busy in any game: it runs, turns and
// fires, and changes its mind every second or two.
func Roam(seed uint64) func(*game.Info, *game.Frame) game.Controls {
	random := rand.New(rand.NewPCG(seed, 0))
	held := game.Controls{Forward: game.FullTilt, Yaw: geom.Angle(random.Uint32())}
	var turn geom.Angle
	var framesLeft int
	return func(info *game.Info, _ *game.Frame) game.Controls {
		framesLeft--
		if framesLeft < 0 {
			framesLeft = int(game.Second) + random.IntN(int(game.Second))
			// Up to three radians a second, either way.
			turn = geom.FromRadians((random.Float64()*6 - 3) * game.TickSeconds)
			held.Right = int8(random.IntN(3)-1) * game.FullTilt
			held.Buttons = button(info, "fire")
			if random.IntN(4) == 0 {
				held.Buttons |= button(info, "jump")
			}
		}
		// A button that shoots a number, once for each press.
		if shoot := button(info, "shoot"); shoot != 0 && framesLeft%int(game.Second/2) == 0 {
			held.Buttons ^= shoot | button(info, "again")
			held.Choice = uint16(1 + random.IntN(20))
		}
		held.Yaw += turn
		return held
	}
}

// button is none in a game that has no such button.
func button(info *game.Info, name string) game.Buttons {
	if i := slices.Index(info.Buttons, name); i >= 0 {
		return 1 << i
	}
	return 0
}
