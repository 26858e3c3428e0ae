package flags

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/games/flags/arms"
	"github.com/volley-game/volley/games/flags/parkour"
)

const (
	// tackleReach is from the chest to the nearest of the victim, in metres. tackleCone is
	// the cosine of how far off the tackler's way they may be.
	tackleReach, tackleCone = 1.25, 0.3
	// In metres a second.
	shockSpeed, throwSpeed, throwRise = 5.0, 6.5, 3.0
)

// meets reports whether a player's blow along a line finds one whom it has not yet met.
// Height counts towards the reach but not the cone, so nobody need look down at a slide.
func (m *Match) meets(s *playerState, line geom.Ray, reach, cone float64, seen *targets, victim game.Player) bool {
	if !seen.there[victim] || s.Struck>>victim&1 == 1 {
		return false
	}
	box := seen.boxes[victim]
	nearest, way := box.Nearest(line.From), box.Centre().Sub(line.From).Flat()
	ahead := way.Len() < 2*parkour.HalfWidth || way.Unit().Dot(line.Along.Flat().Unit()) >= cone
	if !ahead || line.From.Distance(nearest) > reach || !m.visible(line.From, nearest) {
		return false
	}
	s.Struck |= 1 << victim
	return true
}

// tackle floors the first enemy in the way, at no cost to their health.
func (m *Match) tackle(p game.Player, seen *targets) {
	s := &m.Players[p]
	line := geom.Ray{From: s.Avatar.chest(), Along: geom.Heading(s.Avatar.Yaw)}
	for victim := range game.Player(maxPlayers) {
		if s.Struck == 0 && m.Players[victim].afoot() && m.meets(s, line, tackleReach, tackleCone, seen, victim) {
			s.Tally.Add(countTackles, 1)
			m.showBlow(tackleLands, p, victim)
			m.hurt(victim, blow{by: p, cause: byTackle, along: line.Along})
			m.floor(p, victim, line.Along)
		}
	}
}

// floor has a player knock another down along a line, and the flag out of their hands.
func (m *Match) floor(by, p game.Player, along geom.Vec) {
	if s := &m.Players[p]; s.afoot() {
		m.knockLoose(by, p, guardTime)
		m.breakLock(p)
		s.Avatar.shove(parkour.Floored, thrown(along))
	}
}

func thrown(along geom.Vec) geom.Vec { return along.Flat().Unit().Scale(throwSpeed).Raised(throwRise) }

// cut is one tick of a katana's strike, which hurts each enemy in its way once.
func (m *Match) cut(p game.Player, aim geom.Ray, seen *targets) {
	s := &m.Players[p]
	held := &s.Avatar.Arms
	stroke := held.Stroke()
	for victim := range game.Player(maxPlayers) {
		if s.Lock.Left > 0 || !m.meets(s, aim, stroke.Reach, stroke.Cone, seen, victim) {
			continue
		}
		v, way := &m.Players[victim], bladeWay(held.Cut, aim.Along)
		if v.Avatar.Arms.Parries() && v.faces(s) && v.afoot() && s.afoot() && v.Lock.Left == 0 {
			m.lockBlades(p, victim)
			return
		}
		m.showBlow(cutLands, p, victim)
		m.hurt(victim, blow{
			by: p, cause: byKatana, damage: stroke.Damage, along: way,
			limb: crossed(held.Cut, aim, seen.boxes[victim], v.Avatar.Yaw),
		})
		m.breakLock(victim)
		v.Avatar.shove(parkour.Stumble, way.Scale(shockSpeed).Raised(min(v.Avatar.Runner.Velocity.Y, 0)))
	}
}

func (s *playerState) faces(o *playerState) bool {
	const cone = 0.5
	return geom.Heading(s.Avatar.Yaw).Dot(geom.Heading(o.Avatar.Yaw)) <= -cone
}

// sweep is 1 for a cut that comes down from the left, -1 from the right, and otherwise 0.
func sweep(c arms.Cut) float64 {
	switch c {
	case arms.FromLeft, arms.WaveFromLeft:
		return 1
	case arms.FromRight, arms.WaveFromRight:
		return -1
	default:
		return 0
	}
}

// bladeWay is the level direction in which a cut carries what it meets.
func bladeWay(c arms.Cut, aim geom.Vec) geom.Vec {
	ahead := aim.Flat().Unit()
	return ahead.Add(ahead.Turned(3).Scale(sweep(c))).Unit()
}

// crossed is the limb in a cut's way. A diagonal enters below the aim, on its own side.
func crossed(c arms.Cut, aim geom.Ray, body geom.Box, facing geom.Angle) limb {
	const neck, hips, shoulder = 0.78, 0.42, 0.35
	centre := body.Centre()
	at := aim.At(aim.From.Distance(centre))
	at = at.Add(aim.Along.Flat().Unit().Turned(1).Scale(geom.Mul(sweep(c), shoulder))).Raised(-geom.Mul(math.Abs(sweep(c)), shoulder))
	height, side := (at.Y-body.Min.Y)/body.Size().Y, limb(0)
	if at.Sub(centre).Dot(geom.Heading(facing).Turned(3)) > 0 {
		side = rightArm - leftArm
	}
	switch {
	case height >= neck:
		return head
	case height >= hips:
		return leftArm + side
	default:
		return leftLeg + side
	}
}

func (m *Match) showBlow(what contact, p, victim game.Player) {
	at := m.Players[victim].Avatar.chest()
	if what >= bladesLock {
		at = m.Players[victim].Avatar.eye().Lerp(m.Players[p].Avatar.eye(), 0.5)
	}
	m.Emit(blowTable.Event(blowRow{At: at, Blow: what, Player: p, Victim: victim}))
}
