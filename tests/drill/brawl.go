package drill

import (
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/games/flags"
	"github.com/volley-game/volley/games/flags/lane"
	"github.com/volley-game/volley/games/flags/maps"
	"github.com/volley-game/volley/internal/netcode/netsim"
)

// BrawlSpan is how long a rifle's ammunition lasts with the trigger held.
const BrawlSpan = 16 * time.Second

// Brawler makes skyline as costly to send as it can be. It fetches a rifle, runs to the
// plaza, and there sprints, jumps, dashes and looks about among everyone else. It fires over
// their heads, so that nobody is out of the brawl for dying.
type Brawler struct {
	*Player
	random geom.Random
	roam   func() game.Controls
	goal   geom.Vec
	// Gathered is true once it has been to the plaza.
	Gathered bool
}

// NewBrawler makes one who differs from those of other seeds.
func NewBrawler(seed uint64) *Brawler {
	return &Brawler{
		Player: New(maps.Skyline), random: geom.Random{State: seed}, goal: geom.V(-11, 17, 0),
		roam: netsim.Roam(seed, flags.Sprint, flags.Jump|flags.Dash|flags.Crouch),
	}
}

// Play is the controls for one frame.
func (b *Brawler) Play(frame *game.Frame, firing bool) game.Controls {
	if frame == nil || frame.You == game.Nobody {
		return game.Controls{}
	}
	feet := Find(frame, "Player", int(frame.You)).Point()
	if Find(frame, "Hud", 0).Get("owned") == 0 {
		c, _ := b.RunTo(frame, b.rack(feet), lane.AnyRoute)
		return c
	}
	if feet.Distance(b.goal) < 3 {
		b.Gathered, b.goal = true, b.nextGoal()
	}
	if !b.Gathered {
		c, _ := b.RunTo(frame, b.goal, lane.AnyRoute)
		return c
	}
	way, c := b.goal.Sub(feet).Flat().Unit(), b.roam()
	sway, _ := c.Yaw.SinCos()
	c.Yaw, c.Pitch = way.Yaw()+geom.FromRadians(sway), c.Pitch+geom.QuarterTurn/9*7
	move.Steer(&c, way)
	if firing {
		c.Buttons |= flags.Fire
	}
	return c
}

// nextGoal is on the plaza, to one side of its clock tower. A goal straight behind the tower
// holds runners against its wall, where they stand in a heap and shoot each other.
func (b *Brawler) nextGoal() geom.Vec {
	goal := geom.V(b.random.Between(-16, 26), 17, b.random.Between(3, 5))
	if b.random.OneIn(2) {
		goal.Z = -goal.Z
	}
	return goal
}

// rack is the rifle's, on the half of the map where a point is.
func (b *Brawler) rack(near geom.Vec) geom.Vec {
	return b.Map.Pickups[slices.IndexFunc(b.Map.Pickups, func(p maps.Pickup) bool {
		return p.Item == maps.RifleRack && (p.At.Z > 0) == (near.Z > 0)
	})].At
}
