package glide

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/terrain"
)

// Speeds, in metres a second. A stall begins at stallSpeed and is whole at leastSpeed.
const (
	leastSpeed  = 10
	stallSpeed  = 17
	cruiseSpeed = 28
	topSpeed    = 64
)

// Angles, in radians.
const (
	fullBank   = 1.05
	fullClimb  = 0.6
	fullDive   = 0.95
	stallPitch = -0.4
	// The turn of a second at full bank, which widens with speed.
	slowTurn, fastTurn = 1.45, 0.95
)

// Accelerations, in metres a second squared.
const (
	gravity   = 13
	thrust    = 23
	stallDrag = 3
)

// The charge that a boost spends, from 0 to 1, and its change in a second.
const (
	boostDrain = 0.5
	recharge   = 0.11
	// fastRecharge is for rising air, and for flying within skimHeight of the floor.
	fastRecharge = 0.45
	// leastCharge is what a boost needs to begin, so that an empty one does not stutter.
	leastCharge = 0.2
)

// Heights over the floor, in metres.
const (
	hullHeight    = 0.6
	cushionHeight = 5
	skimHeight    = 12
	reboundHeight = 42
)

const tumbleTime = 80

type phase uint8

const (
	// arriving waits at the launch, out of everyone's sight.
	arriving phase = iota
	flying
	// tumbling has hit the floor, and a gust is carrying it back up.
	tumbling
	// dozing has had no hand on the stick for so long that it is out of the game.
	dozing
)

// craft is a player's predicted state.
type craft struct {
	At  geom.Vec
	Yaw geom.Angle
	// Bank is positive with the right wing down.
	Pitch, Bank   float64
	Speed, Charge float64
	Phase         phase
	Boosting      bool
	TumbleLeft    uint8
	Launches      uint8
}

var craftTable = game.Table[craft]{
	game.Number(game.Measure("x", 21, 10), func(c *craft) *float64 { return &c.At.X }),
	game.Number(game.Measure("y", 21, 10), func(c *craft) *float64 { return &c.At.Y }),
	game.Number(game.Measure("z", 21, 10), func(c *craft) *float64 { return &c.At.Z }),
	game.Angle(game.Direction("yaw", 16), func(c *craft) *geom.Angle { return &c.Yaw }),
	game.Number(game.Measure("pitch", 16, 14), func(c *craft) *float64 { return &c.Pitch }),
	game.Number(game.Measure("bank", 16, 14), func(c *craft) *float64 { return &c.Bank }),
	game.Number(game.Measure("speed", 18, 10), func(c *craft) *float64 { return &c.Speed }),
	game.Number(game.Measure("charge", 15, 13), func(c *craft) *float64 { return &c.Charge }),
	game.Number(game.Count("phase", 2), func(c *craft) *phase { return &c.Phase }),
	game.Bool("boosting", func(c *craft) *bool { return &c.Boosting }),
	game.Number(game.Count("tumbleLeft", 7), func(c *craft) *uint8 { return &c.TumbleLeft }),
	game.Number(game.Counter("launches", 8), func(c *craft) *uint8 { return &c.Launches }),
}

// step is the one flight function, which both halves call.
func (c *craft) step(w *world, controls game.Controls) {
	if c.Phase == arriving && controls.Choice&holdBit == 0 {
		c.Phase = flying
	}
	switch c.Phase {
	case flying:
		c.fly(w, controls)
	case tumbling:
		c.tumble(w)
	}
	craftTable.Snap(c)
}

func (c *craft) fly(w *world, controls game.Controls) {
	lift, height := w.lift(c.At), c.At.Y-w.floor(c.At)
	c.boost(controls.Buttons.Has(Boost), lift > 0 || height < skimHeight)
	c.steer(tilt(controls.Right), tilt(controls.Forward))
	along := c.along()
	c.pace(along.Y)
	c.At = c.At.Add(along.Scale(c.Speed).Raised(lift - c.sink(height)).Scale(game.TickSeconds))
	if floor := w.floor(c.At) + hullHeight; c.At.Y < floor {
		c.At.Y, c.Phase, c.TumbleLeft = floor, tumbling, tumbleTime
		c.Speed, c.Charge, c.Boosting = leastSpeed, 0, false
	}
}

func tilt(axis int8) float64 { return max(-1, float64(axis)/game.FullTilt) }

// perTick is a tick's worth of a rate.
func perTick(rate float64) float64 { return geom.Mul(rate, game.TickSeconds) }

func (c *craft) along() geom.Vec { return geom.Look(c.Yaw, geom.FromRadians(c.Pitch)) }

// aloft reports whether others can see the craft.
func (c *craft) aloft() bool { return c.Phase == flying || c.Phase == tumbling }

// stall is from 0 to 1.
func (c *craft) stall() float64 { return terrain.Ease(stallSpeed, leastSpeed, c.Speed) }

// strayed goes from 0 to 1 as the craft leaves the range.
func (c *craft) strayed() float64 {
	return terrain.Ease(rangeRadius, rangeRadius+50, c.At.Flat().Len())
}

func (c *craft) boost(asked, refreshed bool) {
	c.Boosting = asked && (c.Charge >= leastCharge || c.Boosting && c.Charge > 0)
	rate := recharge
	if c.Boosting {
		rate = -boostDrain
	} else if refreshed {
		rate = fastRecharge
	}
	c.Charge = geom.Clamp(c.Charge+perTick(rate), 0, 1)
}

// steer eases towards the attitude that the stick asks for, so letting go levels out.
// The edge of the range, the ceiling and a stall each take the stick over by degrees.
func (c *craft) steer(right, up float64) {
	homeward := geom.Clamp((c.Yaw - c.At.Scale(-1).Yaw()).Radians(), -1, 1)
	c.Bank = geom.Lerp(c.Bank, geom.Mul(fullBank, geom.Lerp(right, homeward, c.strayed())), 0.13)

	pitch := geom.Mul(up, fullClimb)
	if up < 0 {
		pitch = geom.Mul(up, fullDive)
	}
	droop := max(c.stall(), terrain.Ease(ceiling-30, ceiling+30, c.At.Y))
	c.Pitch = geom.Lerp(c.Pitch, geom.Lerp(pitch, min(pitch, stallPitch), droop), 0.06)

	turn := geom.Lerp(slowTurn, fastTurn, terrain.Ease(stallSpeed, topSpeed, c.Speed))
	c.Yaw -= geom.FromRadians(perTick(geom.Mul(turn, c.Bank/fullBank)))
}

// pace trades height for speed. Left alone, the speed settles at the cruise.
func (c *craft) pace(rise float64) {
	gain := geom.Mul(cruiseSpeed-c.Speed, 0.2) - geom.Mul(gravity, rise) - geom.Mul(stallDrag, c.stall())
	if c.Boosting {
		gain += thrust
	}
	c.Speed = geom.Clamp(c.Speed+perTick(gain), leastSpeed, topSpeed)
}

// sink is how fast the craft falls through the air. A cushion over the floor bears a
// level craft, so that skimming is safe, but not a diving one.
func (c *craft) sink(height float64) float64 {
	return 0.7 + geom.Mul(0.8, math.Abs(c.Bank)) + geom.Mul(5, c.stall()) - geom.Mul(7, terrain.Ease(cushionHeight, 0, height))
}

// tumble carries the craft up, and turns it away from a slope.
func (c *craft) tumble(w *world) {
	if downhill := w.ground.Normal(c.At).Flat(); downhill.Len() > 0.2 && w.floor(c.At) > 0 {
		c.Yaw = c.Yaw.Toward(downhill.Yaw(), geom.FromRadians(0.045))
	}
	c.Pitch, c.Bank = geom.Lerp(c.Pitch, 0, 0.08), geom.Lerp(c.Bank, 0, 0.08)
	c.Speed = geom.Lerp(c.Speed, cruiseSpeed, 0.015)
	c.At = c.At.Add(geom.Heading(c.Yaw).Scale(perTick(geom.Mul(c.Speed, 1-float64(c.TumbleLeft)/tumbleTime))))
	floor := w.floor(c.At)
	c.At.Y = max(floor+hullHeight, c.At.Y+geom.Mul(max(0, floor+reboundHeight-c.At.Y), 0.028))
	game.CountDown(&c.TumbleLeft)
	if c.TumbleLeft == 0 {
		c.Phase = flying
	}
}
