package move

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Body is the state of something that walks. In a [game.Table] it reaches 256 m from the
// origin, in steps of [Grid].
type Body struct {
	// Feet is relative to the carrier: see [World.Place].
	Feet     geom.Vec `wire:"measure 19 /1024"`
	Velocity geom.Vec `wire:"measure 14 /128"`
	// Carrier is the mover that the body rides, from 1, or 0.
	Carrier  uint8 `wire:"count 4"`
	Grounded bool
	// Coyote is the ticks left in which a body that has walked off an edge may
	// still jump, and Buffered those in which a press waits for the ground.
	Coyote, Buffered uint8 `wire:"count 3"`
	JumpHeld         bool
	// AirJumps is how many the body has made since it last stood.
	AirJumps uint8 `wire:"count 2"`
}

// Gait is the build of a body and how it handles. Units are metres and seconds.
type Gait struct {
	// Is says which solids stop it.
	Is                Mask
	HalfWidth, Height float64
	// Step is the highest ledge that it walks up, and the deepest that it walks
	// down without falling. AirStep is the highest that it catches in the air.
	Step, AirStep float64
	// GroundGrip and AirGrip are its acceleration towards the velocity it wants.
	GroundGrip, AirGrip float64
	Gravity, JumpSpeed  float64
}

// Box is the space that a body takes.
func (g *Gait) Box(feet geom.Vec) geom.Box { return geom.Standing(feet, g.HalfWidth, g.Height) }

func (g *Gait) feet(box geom.Box) geom.Vec { return box.Min.Add(geom.V(g.HalfWidth, 0, g.HalfWidth)) }

// Intent is what a body tries to do in one tick.
type Intent struct {
	// Velocity is level.
	Velocity geom.Vec
	// Jump is the button. Each press is one jump.
	Jump bool
	// AirJumps is how many more jumps the body may make before it lands.
	AirJumps uint8
}

// Stick is the level direction that the controls push in, at most one long.
func Stick(c game.Controls) geom.Vec {
	ahead := geom.Heading(c.Yaw)
	push := ahead.Scale(float64(c.Forward) / game.FullTilt).Add(ahead.Turned(3).Scale(float64(c.Right) / game.FullTilt))
	return push.Capped(1)
}

// Steer sets the stick of c to push in a level direction, at most one long.
func Steer(c *game.Controls, direction geom.Vec) {
	ahead, push := geom.Heading(c.Yaw), direction.Capped(1).Scale(game.FullTilt)
	c.Forward, c.Right = int8(push.Dot(ahead)), int8(push.Dot(ahead.Turned(3)))
}
