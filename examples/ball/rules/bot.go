package rules

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/kit"
)

// bot plays the ball if no team-mate is nearer, and otherwise covers its own goal.
func bot(m *Match, p *Player) kit.Input {
	ball, target := m.World.Ball.At.Flat(), forwards(p.Team).Scale(halfLength+1)
	distance := ball.Distance(p.Feet)
	nearer := func(mate *Player) bool { return mate.Team == p.Team && ball.Distance(mate.Feet) < distance }
	if slices.ContainsFunc(m.Players(), nearer) {
		// Each has a lane of its own, so that they do not bunch.
		lane := geom.V(0, 0, float64(m.PlaceOf(p)/2%3*4-4))
		return kit.Input{Stick: ball.Lerp(target.Scale(-1), 0.4).Add(lane).Sub(p.Feet)}
	}

	shot := target.Sub(ball).Unit()
	// It gets behind the ball first, unless a wall leaves no room there.
	behind := ball.Sub(shot.Scale(1.3))
	reachable := math.Abs(behind.X) < halfLength-1.5 && math.Abs(behind.Z) < halfWidth-0.5
	if lined := ball.Sub(p.Feet).Unit().Dot(shot); reachable && lined < 0.9 {
		if side := shot.Turned(1); lined < 0 { // go round it, and not through it
			behind = behind.Add(side.Scale(math.Copysign(2, p.Feet.Sub(ball).Dot(side))))
		}
		return kit.Input{Stick: behind.Sub(p.Feet).Unit()}
	}
	in := kit.Input{Stick: ball.Sub(p.Feet).Unit(), Held: kick}
	if distance > 5 {
		in.Held = sprint
	}
	return in
}
