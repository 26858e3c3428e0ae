package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// throwSpeed is in metres a second, and throwLift how far above the aim a throw goes.
	throwSpeed, throwLift = 20, geom.QuarterTurn / 10
	grenadeGravity        = 18
	grenadeRadius         = 0.08
	// A bounce keeps these shares of the speed into a surface and along it.
	rebound, skid = 0.35, 0.6
	// restSpeed is that below which a grenade on the ground lies still.
	restSpeed = 1
)

// fuses is the ticks from the hand to the burst.
var fuses = [...]uint8{fragBurst: 132, smokeBurst: 90, flashBurst: 78}

// grenade is one in flight. It meets nothing but the map, so its thrower predicts all of
// its way.
type grenade struct {
	Burst burst
	// Fuse is the time left, and is 0 when there is no grenade.
	Fuse         uint8
	At, Velocity geom.Vec
	Bounces      uint8
}

func throw(what burst, aim *salvo) grenade {
	along := geom.Look(aim.yaw, min(aim.pitch+throwLift, maxPitch))
	return grenade{Burst: what, Fuse: fuses[what], At: aim.eye, Velocity: along.Scale(throwSpeed)}
}

// fly moves the grenade on by a tick, and reports whether its fuse has just run out.
func (g *grenade) fly(world *move.World) (bursts bool) {
	if g.Fuse == 0 || g.Velocity == (geom.Vec{}) {
		return game.CountDown(&g.Fuse)
	}
	g.Velocity.Y -= grenadeGravity * game.TickSeconds
	travel := g.Velocity.Scale(game.TickSeconds)
	ray := geom.Ray{From: g.At, Along: travel.Unit()}
	// It stops short along its own line, which is known to be clear.
	if hit := world.Cast(ray, travel.Len()+grenadeRadius, move.Everything, 0); hit.Solid {
		g.At = ray.At(max(0, hit.Distance-grenadeRadius))
		g.bounce(hit.Normal)
	} else {
		g.At = g.At.Add(travel)
	}
	return game.CountDown(&g.Fuse)
}

func (g *grenade) bounce(normal geom.Vec) {
	into := normal.Scale(g.Velocity.Dot(normal))
	g.Velocity = g.Velocity.Sub(into).Scale(skid).Sub(into.Scale(rebound))
	if into.Len() > restSpeed {
		g.Bounces++
	}
	if normal.Y > 0.5 && g.Velocity.Len() < restSpeed {
		g.Velocity = geom.Vec{}
	}
}

// pose is laid out as kindGrenade.
func (g *grenade) pose(thrower side) [game.MaxFields]float64 {
	return game.Row(g.At, float64(g.Burst), float64(thrower.player), float64(thrower.team), float64(g.Bounces%4))
}
