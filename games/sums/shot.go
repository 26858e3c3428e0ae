package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Lengths are in metres, and speeds in metres a second. A bounce is slow enough to step out of.
const (
	bodyRadius  = 0.55
	shotRadius  = 0.35
	shotRange   = 11
	shotSpeed   = 24
	bounceRange = 13
	bounceSpeed = 11
	// An answer passes by those whom it is wrong for, while someone whom it is right for
	// is ahead and within laneHalf of its line. A passer-by cannot make it a mistake.
	laneHalf = 3
	// shotHeight is where a shot meets the map, which lets it pass over ponds and beds.
	shotHeight = 1
)

// shot is an answer in the air. The match and the mirror fly it alike.
type shot struct {
	At, Along geom.Vec
	// Left is how far it has yet to go, and is 0 once it is spent.
	Left    float64
	Answer  uint16
	Number  uint8
	Bounced bool
}

func (l *launch) shot(world *move.World) shot {
	s := shot{At: l.From, Answer: l.Answer, Number: l.Number}
	s.send(world, geom.Heading(l.Aim), shotRange)
	return s
}

// bounce turns the shot back towards where its shooter is now.
func (s *shot) bounce(world *move.World, shooter geom.Vec) {
	back := shooter.Sub(s.At).Flat().Unit()
	if back == (geom.Vec{}) {
		back = s.Along.Scale(-1)
	}
	s.Bounced = true
	s.send(world, back, bounceRange)
}

func (s *shot) send(world *move.World, along geom.Vec, reach float64) {
	s.Along = along
	s.Left = world.Cast(geom.Ray{From: s.At.Raised(shotHeight), Along: along}, reach, move.Shots, 0).Distance
}

// stride is how far the shot goes in so many ticks, if it meets nobody.
func (s *shot) stride(ticks float64) float64 {
	if s.Bounced {
		return min(s.Left, geom.Mul(ticks, bounceSpeed*game.TickSeconds))
	}
	return min(s.Left, geom.Mul(ticks, shotSpeed*game.TickSeconds))
}

// meets is how far into a stride the shot touches someone who is wider by a margin. It
// never touches someone whom it is leaving behind.
func (s *shot) meets(feet geom.Vec, margin, stride float64) (distance float64, ok bool) {
	if !s.Bounced && feet.Sub(s.At).Dot(s.Along) < 0 {
		return 0, false
	}
	crossing := geom.Ray{From: s.At, Along: s.Along}.Ball(feet.Flat(), bodyRadius+shotRadius+margin, stride)
	return crossing.Enter, crossing.Hits()
}

// headsFor reports whether someone is in the lane ahead of the shot.
func (s *shot) headsFor(feet geom.Vec) bool {
	gap := feet.Sub(s.At)
	ahead := gap.Dot(s.Along)
	return ahead > 0 && ahead < s.Left+bodyRadius+shotRadius && gap.Distance(s.Along.Scale(ahead)) < laneHalf
}

func (s *shot) fly(distance float64) {
	s.At, s.Left = s.At.Add(s.Along.Scale(distance)), s.Left-distance
}

// inReach reports whether a shot from one place could get to another.
func inReach(world *move.World, from, to geom.Vec) bool {
	return from.Distance(to) < shotRange && world.Clear(from.Raised(shotHeight), to.Raised(shotHeight), move.Shots, 0)
}

// lead is the yaw of a shot that meets someone who keeps their velocity.
func lead(from, to, velocity geom.Vec) geom.Angle {
	ahead := to
	for range 2 {
		ahead = to.Add(velocity.Scale(from.Distance(ahead) / shotSpeed))
	}
	return ahead.Sub(from).Yaw()
}
