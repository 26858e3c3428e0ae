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

// mind is what a bot remembers.
type mind struct {
	// Bot is set once the seat has thought.
	Bot    bool
	Random geom.Random
	Target game.Player
	// Review is the time until it picks a target again.
	Review  uint16
	Working working
	Route   nav.Route
	// Sidestep is the way that it strafes, for Pace more ticks.
	Sidestep int8
	Pace     uint8
}

func (b *mind) valid(places int) bool {
	return b.Target.Among(places) && b.Working.Place < problemsEach
}

// Think chooses a bot's controls.
func (m *match) Think(p game.Player, skill int) game.Controls {
	s := &m.seats[p]
	b := &s.Mind
	b.Bot = true
	c := game.Controls{Yaw: s.Facing, Choice: Choice(-1, s.Person.Character)}
	if s.Person.Out {
		b.Target = game.Nobody
		if b.Random.OneIn(int(2 * game.Second)) {
			c.Buttons = Again
		}
		return c
	}
	game.CountDown(&b.Review)
	if b.Review == 0 || b.Target != game.Nobody && !m.seats[b.Target].playing() {
		m.pickTarget(p)
	}
	if b.Target == game.Nobody {
		return c
	}
	if target := &m.seats[b.Target]; inReach(m.world, s.feet(), target.feet()) {
		m.fight(&c, s, target, skill)
	} else {
		m.travel(&c, s, target.feet())
	}
	return c
}

func (m *match) countHunters() {
	clear(m.hunters)
	for p := range m.seats {
		if s := &m.seats[p]; s.Mind.Bot && s.playing() && s.Mind.Target != game.Nobody {
			m.hunters[s.Mind.Target]++
		}
	}
}

func (m *match) pickTarget(p game.Player) {
	b := &m.seats[p].Mind
	target := m.lonelyPerson(p)
	if target == game.Nobody {
		target = m.likeliest(p)
	}
	if target != b.Target {
		b.Target, b.Working, b.Route = target, (working{}), (nav.Route{})
		if target != game.Nobody {
			m.hunters[target]++
		}
	}
	b.Review = uint16(b.Random.Within(int(3*game.Second), int(6*game.Second)))
}

// lonelyPerson is one with little company, whom no bot is fighting or too few are following.
func (m *match) lonelyPerson(p game.Player) game.Player {
	own := &m.seats[p]
	for q := range game.Player(len(m.seats)) {
		s := &m.seats[q]
		if s.Mind.Bot || !s.playing() || s.Company >= cosy {
			continue
		}
		if rivals := m.rivals(own, q); rivals == 0 || rivals < cosy && s.feet().Distance(own.feet()) > shotRange {
			return q
		}
	}
	return game.Nobody
}

// likeliest is the nearest who is open and least hunted, however far that is.
func (m *match) likeliest(p game.Player) game.Player {
	own := &m.seats[p]
	best, least := game.Nobody, math.Inf(1)
	for _, reach := range [...]float64{noticeRange, 3 * worldHalf} {
		for q := range m.index.near(own.feet(), reach) {
			s := &m.seats[q]
			cost := s.feet().Distance(own.feet()) + float64(gangCost*m.rivals(own, q)) + geom.Mul(noticeRange, game.OneIf(s.Person.Guard > 0))
			if q == own.Mind.Target {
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
func (m *match) rivals(own *seat, q game.Player) int {
	return m.hunters[q] - int(game.OneIf(own.Mind.Target == q))
}

// travel walks the way that A* finds, facing where it goes.
func (m *match) travel(c *game.Controls, s *seat, goal geom.Vec) {
	way := m.ways.Follow(&s.Mind.Route, s.feet(), goal, gait.Is)
	if way != (geom.Vec{}) {
		bot.Look(c, way.Yaw(), 0, turnRate*game.TickSeconds)
		move.Steer(c, way)
	}
}

// fight circles a target while it works one of their problems out.
func (m *match) fight(c *game.Controls, s, target *seat, skill int) {
	b, gap := &s.Mind, target.feet().Sub(s.feet())
	b.Route = nav.Route{}
	bot.Look(c, gap.Yaw(), 0, turnRate*game.TickSeconds)
	game.CountDown(&b.Pace)
	if b.Pace == 0 {
		b.Sidestep, b.Pace = int8(b.Random.Within(-1, 1)), uint8(b.Random.Within(int(game.Second/2), int(2*game.Second)))
	}
	c.Right = b.Sidestep * (game.FullTilt * 2 / 3)
	if distance := gap.Len(); distance > farRange {
		c.Forward = game.FullTilt
	} else if distance < closeRange {
		c.Forward = -game.FullTilt
	}

	move.Steer(c, move.Stick(*c).Add(m.shyness(s, target)))

	ready := b.Working.ponder(&m.lesson, &target.Sheet, skill, &b.Random)
	aim := lead(s.feet(), target.feet(), target.Person.Body.Velocity) - c.Yaw
	if ready && aim.Size() < armSwing.Radians() && target.Person.exposed() && !s.Person.Pressed {
		c.Buttons, c.Pitch, c.Choice = Shoot, aim, Choice(int(b.Working.Answer), s.Person.Character)
		b.Working = working{}
	}
	if s.wantsAbility(target) && b.Random.OneIn(2*(game.MaxSkill+2-skill)) {
		c.Buttons |= Ability
	}
}

// shyness pushes a bot away from those whom it is not fighting, or bots would end in a heap.
func (m *match) shyness(s, target *seat) (push geom.Vec) {
	for q := range m.index.near(s.feet(), shotRange) {
		if other := &m.seats[q]; other != target && other.playing() {
			away := s.feet().Sub(other.feet())
			push = push.Add(away.Unit().Scale(1 - away.Len()/shotRange))
		}
	}
	return push.Capped(0.6)
}

// wantsAbility reports whether this is the moment for a bot's ability.
func (s *seat) wantsAbility(target *seat) bool {
	nearlyReady := s.Mind.Working.Begun && s.Mind.Working.Left < uint16(game.Second)
	switch s.Person.Character {
	case Scientist:
		return nearlyReady && target.Company > 1
	case Executive:
		return nearlyReady && s.Joy > startJoy/3
	case Artist:
		return s.Mind.Sidestep != 0 && (nearlyReady || s.bounceComing())
	default:
		return s.Joy < startJoy
	}
}

func (s *seat) bounceComing() bool {
	for i := range s.Shots {
		if s.Shots[i].Bounced && s.Shots[i].Left > 0 {
			return true
		}
	}
	return false
}
