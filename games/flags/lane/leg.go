package lane

import (
	"math"

	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/parkour"
)

// leg is a runner on the way to one point. It is worked out afresh each tick, from what a
// player would see.
type leg struct {
	*parkour.Runner
	ground *parkour.Ground
	to     geom.Vec
	trick  Trick
}

func (l *leg) advise() Advice {
	off := l.to.Sub(l.Feet).Flat()
	a := Advice{Way: off.Unit(), Left: off.Len(), Tricky: l.trick != Walk || !l.Grounded}
	switch {
	case l.Move == parkour.Hang || l.Move == parkour.Climb || l.Move == parkour.Vault:
		a.Way = l.Wall.Toward()
	case l.Move == parkour.WallRun:
		const kickAt = 50 // ticks
		a.Jump = l.Elapsed >= kickAt
	case off.Len() < 0.25:
		a.Way = geom.Vec{}
	case l.Grounded:
		l.onFoot(&a)
	case l.trick == Stone:
		l.aimLanding(&a)
	default:
		l.inFlight(&a)
	}
	return a
}

func (l *leg) onFoot(a *Advice) {
	switch l.trick {
	case Walk:
	case Slide:
		a.Crouch = l.blocked(a.Way, 3)
	case Step:
		// A jump from this far off meets the ledge at its top, and may vault it.
		a.Jump = l.to.Y > l.Feet.Y+0.5 && l.blocked(a.Way, 0.5+geom.Mul(l.Speed(), 0.25)) || l.blocked(a.Way, 0.5)
	default:
		a.Jump = !Footing(l.ground, l.Feet.Add(a.Way.Scale(0.25)))
	}
}

// blocked reports whether something too high to step on is within a distance.
func (l *leg) blocked(way geom.Vec, distance float64) bool {
	for ; distance > 0; distance -= 0.75 {
		if !l.ground.Free(parkour.Box(l.Feet.Add(way.Scale(distance)).Raised(0.5), true)) {
			return true
		}
	}
	return false
}

// Footing reports whether there is something to stand on at about a point.
func Footing(ground *parkour.Ground, at geom.Vec) bool {
	_, found := ground.Below(at.Raised(0.5), 1.5)
	return found
}

// inFlight spends the dash and the second jump on a leap that would fall short.
func (l *leg) inFlight(a *Advice) {
	if l.trick == Walk || l.Velocity.Y > 0.5 || l.Move > parkour.Fall {
		return
	}
	if l.trick == Step || l.trick == Hop {
		// These are meant to end on a ledge, so only one that is slipping out of reach is a miss.
		a.Jump = !l.Flipped && l.to.Y-l.Feet.Y > parkour.HighestGrab-0.25
		return
	}
	if l.lands() {
		return
	}
	a.Dash = l.trick != Flip && l.DashWait == 0
	a.Jump = !a.Dash && !l.Flipped && l.Feet.Y < l.to.Y+0.25
}

// flightLeft is the seconds until the runner comes down to the height of the point, if they
// get that high.
func (l *leg) flightLeft() (seconds float64, reaches bool) {
	g, vy := l.ground.Gravity, l.Velocity.Y
	spare := geom.Mul(vy, vy) + geom.Mul(g+g, l.Feet.Y-l.to.Y)
	return (vy + math.Sqrt(max(spare, 0))) / g, spare >= 0
}

// lands reports whether the runner's flight comes down on something, at the height of the point.
func (l *leg) lands() bool {
	seconds, reaches := l.flightLeft()
	at := l.Feet.Add(l.Velocity.Scale(seconds))
	at.Y = l.to.Y
	return reaches && Footing(l.ground, at)
}

// aimLanding eases off the stick, so as to come down on the point and not beyond it.
func (l *leg) aimLanding(a *Advice) {
	if seconds, _ := l.flightLeft(); seconds > 0 {
		a.Way = a.Way.Scale(geom.Clamp(a.Left/seconds/parkour.SprintSpeed, 0.05, 1))
	}
}
