package arms

import "github.com/volley-game/volley/game"

// Cut is a stroke of the katana. Each of the first four has a special, four further on.
type Cut uint8

// Cuts. Left and right are the side that the blade comes down from.
const (
	Slash Cut = iota
	FromLeft
	FromRight
	Thrust
	Leap
	WaveFromLeft
	WaveFromRight
	Lunge
)

// Times, in ticks.
const (
	// windUpTicks is also the time in which a second click makes a special.
	windUpTicks = 14
	// poiseTicks at the top of the wind-up charge a cut.
	poiseTicks   = 15
	stepOutTicks = 24
)

// Stroke is the figures of a cut.
type Stroke struct {
	Damage uint8
	// Reach is in metres, and Cone the cosine of how far off the aim it finds its mark.
	Reach, Cone              float64
	windUp, strike, recovery uint8
}

// Stroke is the figures of the present cut, with its charge.
func (a *Arms) Stroke() Stroke {
	var s Stroke
	switch a.Cut {
	case Slash:
		s = Stroke{Damage: 4, Reach: 2.2, Cone: 0.87, windUp: windUpTicks, strike: 8, recovery: 20}
	case FromLeft, FromRight:
		s = Stroke{Damage: 3, Reach: 2.6, Cone: 0.64, windUp: windUpTicks, strike: 8, recovery: 16}
	case Thrust:
		s = Stroke{Damage: 3, Reach: 3.2, Cone: 0.94, windUp: windUpTicks, strike: 6, recovery: 12}
	case Leap:
		s = Stroke{Damage: 5, Reach: 2.8, Cone: 0.5, windUp: 26, strike: 12, recovery: 30}
	case Lunge:
		s = Stroke{Damage: 3, Reach: 2.6, Cone: 0.87, strike: 14, recovery: 22}
	default:
		s = Stroke{Damage: 4, Reach: 2.6, Cone: 0.64, windUp: 20, strike: 10, recovery: 44}
	}
	if a.Power > 0 {
		s.Damage, s.Reach, s.Cone = s.Damage+2, s.Reach+0.5, s.Cone-0.25
		s.strike, s.recovery = s.strike*3/2, s.recovery*3/2
	}
	return s
}

// tilted is how far the stick must go to choose a cut or to step out of a lock.
const tilted = game.FullTilt / 2

func cutFor(in Intent) Cut {
	switch {
	case in.Right < -tilted:
		return FromLeft
	case in.Right > tilted:
		return FromRight
	case in.Forward > tilted:
		return Thrust
	default:
		return Slash
	}
}

func (a *Arms) workKatana(in Intent) Deed {
	over := a.Elapsed >= a.Ticks()
	switch a.Hands {
	case WindingUp:
		return a.windUp(in, over)
	case Poised:
		if over {
			a.Power = 1
		}
		if !in.Trigger {
			a.begin(Striking)
		}
	case Striking:
		if over {
			a.begin(Recovering)
		}
	default:
		if over {
			a.begin(Ready)
		}
		if over && a.Pull > 0 {
			a.begin(WindingUp)
			a.Cut, a.Power, a.Pull = cutFor(in), 0, 0
		}
	}
	return Nothing
}

func (a *Arms) windUp(in Intent, over bool) Deed {
	switch {
	case a.Cut < Leap && in.Click && (a.Cut != Thrust || in.MayLunge):
		return a.special()
	case !over:
	case a.Cut < Leap && in.Trigger:
		a.begin(Poised)
	default:
		a.begin(Striking)
		if a.Cut == WaveFromLeft || a.Cut == WaveFromRight {
			a.Shots++
			return Fired
		}
	}
	return Nothing
}

func (a *Arms) special() Deed {
	a.Cut, a.Pull = a.Cut+Leap, 0
	a.begin(WindingUp)
	switch a.Cut {
	case Lunge:
		a.begin(Striking)
		return Lunged
	case Leap:
		return Leapt
	default:
		return Nothing
	}
}

// Parries reports whether the blade strikes now, or so soon that it counts as now.
func (a *Arms) Parries() bool {
	const soon = 6
	return a.Hands == Striking || a.Hands == WindingUp && int(a.Elapsed)+soon >= int(a.Ticks())
}

// Lock binds the blade against another. It holds until the player steps out, or until
// Interrupt.
func (a *Arms) Lock() {
	a.begin(Locked)
	a.Pull = 0
}

func (a *Arms) strain(in Intent) Deed {
	a.Elapsed++
	if in.Right >= -tilted && in.Right <= tilted && in.Forward >= -tilted {
		a.Elapsed = 0
	}
	switch {
	case a.Elapsed >= stepOutTicks || in.Hindered:
		a.begin(Ready)
	case in.Click:
		return Pressed
	}
	return Nothing
}
