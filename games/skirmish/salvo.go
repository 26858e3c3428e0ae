package skirmish

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

// salvo is one pull of a trigger. Its pellets follow from it alone, and its seed from
// the shot's number, so the shooter and the host agree on every one.
type salvo struct {
	eye        geom.Vec
	yaw, pitch geom.Angle
	spread     float64
	weapon     weapon
	seed       uint64
}

// The streams of a salvo's chance. Each pellet has its own, from pelletStream on.
const (
	recoilStream = iota
	patternStream
	pelletStream
)

func (v *salvo) chance(stream int) geom.Random {
	return geom.Random{State: v.seed<<8 + uint64(stream)}
}

// line is the middle of the salvo's cone.
func (v *salvo) line() geom.Ray { return geom.Ray{From: v.eye, Along: geom.Look(v.yaw, v.pitch)} }

// pellet is the flight of one of so many. Each takes a ring of equal area and they lie
// on a spiral, so that a shotgun's pattern has no lucky clumps and no unlucky holes.
func (v *salvo) pellet(n, of int) geom.Ray {
	const goldenAngle = 25033
	pattern, own := v.chance(patternStream), v.chance(pelletStream+n)
	radius := geom.Mul(v.spread, math.Sqrt((float64(n)+own.Between(0, 1))/float64(of)))
	sin, cos := (pattern.Angle() + geom.Angle(n*goldenAngle)).SinCos()
	right, up := geom.Heading(v.yaw-geom.QuarterTurn), geom.Look(v.yaw, v.pitch+geom.QuarterTurn)
	off := right.Scale(cos).Add(up.Scale(sin)).Scale(radius)
	return geom.Ray{From: v.eye, Along: geom.Look(v.yaw, v.pitch).Add(off).Unit()}
}
