package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/bot"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
	"github.com/volley-game/volley/game/nav"
)

// A bot picks its target among those within noticeRange, and counts each other bot that
// is after one as gangCost farther, so that nobody is mobbed. It fights from between
// closeRange and farRange. All are in metres.
const (
	noticeRange = 24
	gangCost    = 9
	closeRange  = 4
	farRange    = 8
)

type botState struct {
	Random geom.Random
	Target game.Player
	// Review is the time until it picks a target again.
	Review  uint16
	Working working
	Route   nav.Route
	Strafe  bot.Strafe
}

// Think chooses a bot's controls.
func (m *match) Think(p game.Player, skill int) game.Controls {
	s := &m.Players[p]
	b := &s.Bot
	c := game.Controls{Yaw: s.Facing, Choice: Choice(-1, s.Person.Character)}
	if s.Person.Out {
		b.Target = game.Nobody
		if b.Random.OneIn(int(2 * game.Second)) {
			c.Buttons = Again
		}
		return c
	}
	ready := b.Working.work(&m.lesson, &s.Person.Card, skill, &b.Random)
	if ready {
		c.Choice = Choice(int(b.Working.Answer), s.Person.Character)
	}
	game.CountDown(&b.Review)
	if b.Review == 0 || b.Target != game.Nobody && !m.Players[b.Target].playing() {
		m.pickTarget(p)
	}
	if b.Target == game.Nobody {
		return c
	}
	if target := &m.Players[b.Target]; inReach(m.world, s.feet(), target.feet()) {
		m.fight(&c, s, target, skill, ready)
	} else {
		m.travel(&c, s, target.feet())
	}
	return c
}

func (m *match) countHunters() {
	clear(m.hunters)
	for p := range m.Players {
		if s := &m.Players[p]; !s.Human && s.playing() && s.Bot.Target != game.Nobody {
			m.hunters[s.Bot.Target]++
		}
	}
}

func (m *match) pickTarget(p game.Player) {
	b := &m.Players[p].Bot
	target := m.lonelyPerson(p)
	if target == game.Nobody {
		target = m.bestTarget(p)
	}
	if target != b.Target {
		b.Target, b.Route = target, (nav.Route{})
		if target != game.Nobody {
			m.hunters[target]++
		}
	}
	b.Review = uint16(b.Random.Within(int(3*game.Second), int(6*game.Second)))
}

// lonelyPerson finds a human player who has few others nearby and too few bots after them.
func (m *match) lonelyPerson(p game.Player) game.Player {
	own := &m.Players[p]
	for q := range game.Player(len(m.Players)) {
		s := &m.Players[q]
		if !s.Human || !s.playing() || s.Company >= idealCompany {
			continue
		}
		if rivals := m.rivals(own, q); rivals == 0 || rivals < idealCompany && s.feet().Distance(own.feet()) > shotRange {
			return q
		}
	}
	return game.Nobody
}

// bestTarget is the nearest unguarded player whom the fewest bots are after, at any distance.
func (m *match) bestTarget(p game.Player) game.Player {
	own := &m.Players[p]
	best, least := game.Nobody, math.Inf(1)
	for _, reach := range [...]float64{noticeRange, 3 * worldHalf} {
		for q := range m.index.near(own.feet(), reach) {
			s := &m.Players[q]
			cost := s.feet().Distance(own.feet()) + float64(gangCost*m.rivals(own, q)) + geom.Mul(noticeRange, game.OneIf(s.Person.Guard))
			if q == own.Bot.Target {
				cost -= closeRange
			}
			if q != p && s.playing() && cost < least {
				best, least = q, cost
			}
		}
		if best != game.Nobody {
			break
		}
	}
	return best
}

// rivals is how many other bots are after a player.
func (m *match) rivals(own *playerState, q game.Player) int {
	return m.hunters[q] - int(game.OneIf(own.Bot.Target == q))
}

// travel walks the way that A* finds, facing where it goes.
func (m *match) travel(c *game.Controls, s *playerState, goal geom.Vec) {
	way := m.ways.Follow(&s.Bot.Route, s.feet(), goal, gait.Is)
	if way != (geom.Vec{}) {
		bot.Look(c, way.Yaw(), 0, turnRate*game.TickSeconds)
		move.Steer(c, way)
	}
}

// fight circles a target while it works its problem out, and shoots once it is ready.
func (m *match) fight(c *game.Controls, s, target *playerState, skill int, ready bool) {
	b, gap := &s.Bot, target.feet().Sub(s.feet())
	b.Route = nav.Route{}
	bot.Look(c, gap.Yaw(), 0, turnRate*game.TickSeconds)
	b.Strafe.Vary(int(game.Second/2), int(2*game.Second), &b.Random)
	c.Right = b.Strafe.Side * (game.FullTilt * 2 / 3)
	if distance := gap.Len(); distance > farRange {
		c.Forward = game.FullTilt
	} else if distance < closeRange {
		c.Forward = -game.FullTilt
	}

	move.Steer(c, move.Stick(*c).Add(m.separation(s, target)))

	aim := lead(s.feet(), target.feet(), target.Person.Body.Velocity) - c.Yaw
	if ready && aim.Size() < armSwing.Radians() && target.Person.exposed() && !s.Person.Pressed {
		c.Buttons, c.Pitch = Shoot, aim
	}
	if s.wantsAbility(target) && b.Random.OneIn(2*(game.MaxSkill+2-skill)) {
		c.Buttons |= Ability
	}
}

// separation pushes a bot away from those whom it is not fighting, or bots would end in a heap.
func (m *match) separation(s, target *playerState) (push geom.Vec) {
	for q := range m.index.near(s.feet(), shotRange) {
		if other := &m.Players[q]; other != target && other.playing() {
			away := s.feet().Sub(other.feet())
			push = push.Add(away.Unit().Scale(1 - away.Len()/shotRange))
		}
	}
	return push.Capped(0.6)
}

// wantsAbility reports whether this is the moment for a bot's ability.
func (s *playerState) wantsAbility(target *playerState) bool {
	nearlyReady := s.Person.Card.Face == asking && s.Bot.Working.Left < uint16(game.Second)
	switch s.Person.Character {
	case Scientist:
		return nearlyReady && target.Company > 1
	case Executive:
		return nearlyReady && s.Joy > startJoy/3
	case Artist:
		return s.Bot.Strafe.Side != 0 && nearlyReady
	default:
		return s.Joy < startJoy
	}
}
