package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

// Lengths are in metres, and speeds in metres a second.
const (
	bodyRadius = 0.55
	shotRadius = 0.35
	shotRange  = 11
	shotSpeed  = 24
	// shotHeight is where a shot meets the map, which lets it pass over ponds and beds.
	shotHeight = 1
)

// outcome is how a shot ends.
type outcome uint8

const (
	missed outcome = iota
	struck
	absorbed
)

// shot is a right answer in the air. The match and the mirror fly it alike.
type shot struct {
	At, Along geom.Vec
	// Left is how far it has yet to go, and is 0 once it is spent.
	Left   float64
	Answer uint16
	Number uint8
	// Worth is the share of a stake that it takes, in per cent. Only the host knows it.
	Worth uint8
}

func (l *launch) shot(world *move.World) shot {
	along := geom.Heading(l.Aim)
	reach := world.Cast(geom.Ray{From: l.From.Raised(shotHeight), Along: along}, shotRange, move.Shots, 0).Distance
	return shot{At: l.From, Along: along, Left: reach, Answer: l.Answer, Number: l.Number}
}

// stride is how far the shot goes in so many ticks, if it meets nobody.
func (s *shot) stride(ticks float64) float64 {
	return min(s.Left, geom.Mul(ticks, shotSpeed*game.TickSeconds))
}

// meets is how far into a stride the shot touches someone who is wider by a margin. It
// never touches someone whom it is leaving behind, but a margin also allows for its last tick of flight.
func (s *shot) meets(feet geom.Vec, margin, stride float64) (distance float64, ok bool) {
	if feet.Sub(s.At).Dot(s.Along) < -geom.Mul(game.PerTick(shotSpeed), game.OneIf(margin > 0)) {
		return 0, false
	}
	crossing := geom.Ray{From: s.At, Along: s.Along}.Ball(feet.Flat(), bodyRadius+shotRadius+margin, stride)
	return crossing.Enter, crossing.Hits()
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
