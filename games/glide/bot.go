package glide

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

type objective uint8

const (
	// gather flies to the core that Target numbers, hunt through the trail of that
	// player, and climb up that thermal.
	gather objective = iota
	hunt
	climb
)

type botState struct {
	Random    geom.Random
	Objective objective
	Target    uint16
	// Timeout is the time left before it thinks again.
	Timeout uint16
	// AimError is how far off its aim is.
	AimError geom.Vec
}

func (b *botState) valid() bool {
	return b.Objective <= climb && b.Target < [...]uint16{gather: maxCores, hunt: maxPlayers, climb: thermals}[b.Objective]
}

// Think chooses a bot's controls. A better bot aims truer, and hunts and boosts more.
func (m *match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	goal, worthwhile := m.goal(s)
	game.CountDown(&s.Bot.Timeout)
	if s.Bot.Timeout == 0 || !worthwhile {
		m.chooseObjective(p, skill)
		goal, _ = m.goal(s)
	}
	if controls, danger := s.Craft.evade(m.world); danger {
		return controls
	}
	way := goal.Add(s.Bot.AimError).Sub(s.Craft.At)
	controls := s.Craft.aim(way)
	eager := s.Craft.Boosting || s.Craft.Charge > 1-geom.Mul(float64(skill), 0.06)
	if eager && s.Craft.Charge > 0.3 && way.Unit().Dot(s.Craft.along()) > 0.85 && (s.Bot.Objective == hunt || way.Y > 8 || way.Len() > 110) {
		controls.Buttons = Boost
	}
	return controls
}

// goal is the point that a bot's objective takes it to, and whether it still makes sense.
func (m *match) goal(s *playerState) (geom.Vec, bool) {
	switch target := int(s.Bot.Target); s.Bot.Objective {
	case hunt:
		quarry := &m.Players[target]
		at, tied := quarry.Trail.knot(knotBefore(game.Moment(quarry.Moved - game.Tick(min(quarry.Reach/2, 180)))))
		return at, tied && quarry.aloft() && quarry.Guard == 0
	case climb:
		at := m.world.thermals[target]
		at.Y = s.Craft.At.Y + 3
		return at, s.Craft.At.Y < 130
	default:
		at, worth := m.core(target)
		return at, worth > 0 && !s.Craft.overshot(at)
	}
}

func (m *match) chooseObjective(p game.Player, skill int) {
	s := &m.Players[p]
	b, aimError := &s.Bot, geom.Mul(float64(game.MaxSkill+1-skill), 0.9)
	b.AimError = geom.V(b.Random.Scatter(aimError), b.Random.Scatter(aimError), b.Random.Scatter(aimError))
	b.Timeout = uint16(b.Random.Within(3*int(game.Second), 7*int(game.Second)))

	contested := m.contested(p)
	core, cost := cheapest(maxCores, func(n int) float64 {
		at, worth := m.core(n)
		if worth == 0 || s.Craft.overshot(at) || n < grownCores && contested[n/stringCores] {
			return math.Inf(1)
		}
		return s.Craft.effort(at) / float64(min(worth, 3))
	})
	b.Objective, b.Target = gather, core
	if cost < 70 {
		return // the next core of the same string
	}
	if quarry, effort := m.quarry(p); effort < 260 && b.Random.Below(30) < 2+skill {
		b.Objective, b.Target = hunt, quarry
	} else if thermal, effort := cheapest(thermals, func(n int) float64 {
		return m.world.thermals[n].Sub(s.Craft.At).Flat().Len()
	}); effort < cost && s.Craft.At.Y < 50 {
		b.Objective, b.Target = climb, thermal
	}
}

// contested marks the strings that another craft is closer to. Bots leave those alone, or
// they would all fly in one flock and no trail would ever grow.
func (m *match) contested(p game.Player) (marks [coreStrings]bool) {
	for n := range marks {
		middle := m.world.strings[n][stringCores/2]
		own := m.Players[p].Craft.At.Distance(middle)
		for q := range m.Players {
			if other := &m.Players[q]; other.aloft() && other.Craft.At.Distance(middle) < min(own, 130) {
				marks[n] = true
			}
		}
	}
	return marks
}

// quarry is the nearest craft that is worth cutting. Newcomers are left in peace.
func (m *match) quarry(p game.Player) (uint16, float64) {
	return cheapest(maxPlayers, func(n int) float64 {
		other := &m.Players[n]
		if n == int(p) || !other.aloft() || other.Guard > 0 || other.Energy < 24 {
			return math.Inf(1)
		}
		return m.Players[p].Craft.effort(other.Craft.At) - float64(min(other.Energy, 100))
	})
}

func cheapest(choices int, cost func(int) float64) (best uint16, least float64) {
	least = math.Inf(1)
	for n := range choices {
		if c := cost(n); c < least {
			best, least = uint16(n), c
		}
	}
	return best, least
}

// effort is the distance to a point, with more for turning and for climbing.
func (c *craft) effort(to geom.Vec) float64 {
	way := to.Sub(c.At)
	return way.Len() + geom.Mul(45, 1-way.Unit().Dot(c.along())) + geom.Mul(3, max(0, way.Y))
}

// overshot reports a point that is too close to turn onto, and would be circled for ever.
func (c *craft) overshot(point geom.Vec) bool {
	way := point.Sub(c.At)
	return way.Len() < 40 && way.Unit().Dot(c.along()) < 0.45
}

// aim is the stick that turns a craft some way, without stalling it.
func (c *craft) aim(way geom.Vec) game.Controls {
	up := way.Pitch().Radians()
	up += geom.Mul(up-c.Pitch, 0.8) + 0.03
	if up > 0 {
		up = min(up/fullClimb, (c.Speed-stallSpeed)/8)
	}
	right := geom.Mul((c.Yaw-way.Yaw()).Radians(), 3.2) - geom.Mul(c.Bank, 0.25)
	return game.Controls{Right: axis(right), Forward: axis(up)}
}

func axis(tilt float64) int8 { return int8(geom.Mul(geom.Clamp(tilt, -1, 1), game.FullTilt)) }

// evade pulls up and turns downhill when the floor is close ahead.
func (c *craft) evade(w *world) (controls game.Controls, danger bool) {
	ahead := geom.Ray{From: c.At.Raised(-1.5), Along: c.along()}
	reach := 12 + c.Speed
	hit, land := w.ground.Cast(ahead, reach)
	if !land && ahead.At(geom.Mul(reach, 0.6)).Y > 0 {
		return controls, false
	}
	controls.Forward = game.FullTilt
	if land && hit.Normal.Y < 0.95 {
		controls.Right = axis(geom.Mul((c.Yaw - hit.Normal.Yaw()).Radians(), 2))
	}
	if c.Speed < cruiseSpeed-6 {
		controls.Buttons = Boost
	}
	return controls, true
}
