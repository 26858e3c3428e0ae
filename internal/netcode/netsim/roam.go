package netsim

import (
	"math/rand/v2"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Roam plays like a restless person, one call a frame: always on the move, looking
// about, holding some buttons and tapping others, with a change of mind two or three
// times a second. It uses whole numbers only, so it is the same on every processor.
func Roam(seed uint64, hold, tap game.Buttons) func() game.Controls {
	random := rand.New(rand.NewPCG(seed, 1))
	var (
		controls   game.Controls
		turn, tilt geom.Angle
		framesLeft int
	)
	return func() game.Controls {
		framesLeft--
		if framesLeft < 0 {
			framesLeft = 10 + random.IntN(30)
			controls.Forward, controls.Right = game.FullTilt, int8(game.FullTilt*(random.IntN(3)-1))
			controls.Buttons = hold | tap&game.Buttons(random.Uint32()&random.Uint32())
			turn = geom.Angle(random.IntN(801) - 400)
			tilt = (geom.Angle(random.IntN(4001)-2000) - controls.Pitch) / 40
		}
		controls.Yaw += turn
		controls.Pitch += tilt
		return controls
	}
}
