package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/move"
)

const (
	// A blast does blastDamage out to blastCore, and none at blastRadius, in metres.
	blastDamage, blastCore, blastRadius = 150, 1.5, 6.5

	// A flash blinds for flashTime from close ahead, and not at all at flashRadius.
	flashTime, flashRadius = 9 * game.Second / 2, 22
	// The view is all white until blindFade is left, and a bot is blind until half that is.
	blindFade = 3 * game.Second / 2

	cloudRadius = 4.5
	cloudTime   = 12 * game.Second
	// cloudSwell is the time in which a cloud grows, and in which it shrinks at the end.
	cloudSwell = game.Second
	// smokeDepth is how much smoke can be seen through, in metres.
	smokeDepth = 2
)

// cloud is a ball of smoke, for the time that is Left.
type cloud struct {
	At   geom.Vec
	Left uint16
}

func (c *cloud) radius() float64 {
	left := game.Tick(c.Left)
	return geom.Mul(cloudRadius, geom.Clamp(float64(min(left, cloudTime-left))/float64(cloudSwell), 0, 1))
}

func (m *Match) thinClouds() {
	for i := range m.Clouds {
		game.CountDown(&m.Clouds[i].Left)
	}
}

// visible reports whether a bot or a sentry could see from one point to another.
func (m *Match) visible(from, to geom.Vec) bool {
	line := to.Sub(from)
	ray := geom.Ray{From: from, Along: line.Unit()}
	for i := range m.Clouds {
		if c := &m.Clouds[i]; c.Left > 0 {
			if within := ray.Ball(c.At, c.radius(), line.Len()); within.Leave-within.Enter > smokeDepth {
				return false
			}
		}
	}
	return m.clear(from, to)
}

func (m *Match) flyGrenades() {
	for p := range game.Player(maxPlayers) {
		for i := range grenadesEach {
			if g := &m.Players[p].Grenades[i]; g.fly(m.arena.world) {
				m.burst(p, g.Burst, g.At)
			}
		}
	}
}

// burst sets off something of a player's.
func (m *Match) burst(p game.Player, what burst, at geom.Vec) {
	m.EmitAt(kindBurst, at, float64(what), float64(p))
	// From the very ground, every kerb would be cover.
	const lift = 0.25
	up := geom.Ray{From: at, Along: geom.Y.Vec(1)}
	centre := up.At(geom.Mul(m.arena.world.Cast(up, 2*lift, move.Shots, 0).Distance, 0.5))
	switch what {
	case fragBurst:
		m.blast(p, byFrag, centre)
	case shellBurst:
		m.blast(p, byMortar, centre)
	case flashBurst:
		m.flash(p, centre)
	case smokeBurst:
		oldest := &m.Clouds[0]
		for i := range m.Clouds {
			if m.Clouds[i].Left < oldest.Left {
				oldest = &m.Clouds[i]
			}
		}
		*oldest = cloud{At: at.Raised(1), Left: uint16(cloudTime)}
	}
}

// harms reports whether something of a player's that goes off can harm a side: an enemy,
// or that player themselves.
func (m *Match) harms(p game.Player, other side) bool {
	return p == other.player || m.side(p).opposes(other)
}

// blast hurts whatever has its chest or its head in the open.
func (m *Match) blast(by game.Player, how cause, centre geom.Vec) {
	hurt := func(slot int, chest, head geom.Vec) {
		strength := min(1, (blastRadius-centre.Distance(chest))/(blastRadius-blastCore))
		if damage := geom.Mul(blastDamage, strength); damage >= 1 && (m.clear(centre, chest) || m.clear(centre, head)) {
			m.land(slot, &blow{by: by, cause: how, from: centre, struck: struckBody, damage: damage})
		}
	}
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		if s.standing() && m.harms(by, m.side(p)) {
			hurt(int(p), s.Avatar.chest(), s.Avatar.eye())
		}
		if s.Sentry.Left > 0 && m.side(by).opposes(m.side(p)) {
			hurt(slotSentries+int(p), sentryBox(s.Sentry.Feet).Centre(), s.Sentry.eye())
		}
	}
}

// flash blinds whoever is in the open: less from afar, and far less if they look away.
func (m *Match) flash(by game.Player, centre geom.Vec) {
	for p := range game.Player(maxPlayers) {
		s := &m.Players[p]
		line := centre.Sub(s.Avatar.eye())
		if !s.standing() || s.Shield > 0 || line.Len() >= flashRadius || !m.harms(by, m.side(p)) || !m.clear(centre, s.Avatar.eye()) {
			continue
		}
		facing := geom.Clamp(0.5+geom.Mul(0.7, geom.Look(s.Avatar.aim()).Dot(line.Unit())), 0.15, 1)
		nearness := min(1, geom.Mul(1.5, 1-line.Len()/flashRadius))
		s.Blind = max(s.Blind, uint16(geom.Mul(float64(flashTime), geom.Mul(facing, nearness))))
	}
}

// danger is a frag or a strike that could hurt a side at a point, if there is one.
func (m *Match) danger(own side, at geom.Vec) (source geom.Vec, near bool) {
	for p := range game.Player(maxPlayers) {
		switch s := &m.Players[p]; {
		case !m.harms(p, own):
		case s.Grenades[0].Fuse > 0 && s.Grenades[0].At.Distance(at) < blastRadius:
			return s.Grenades[0].At, true
		case s.Strike.Left > 0 && s.Strike.At.Distance(at) < strikeScatter+blastRadius:
			return s.Strike.At, true
		}
	}
	return geom.Vec{}, false
}
