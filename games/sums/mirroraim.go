package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Keys turn too coarsely to aim with, so the arms pick a target within their swing. One
// who is farther counts as wider of the mark by radiansPerMetre, and the present target
// as nearer by loyalty, so that it does not change while an answer is typed.
const (
	radiansPerMetre = 0.02
	loyalty         = 0.25
)

func (m *mirror) addHud(frame *game.Frame) {
	p, ability := &m.person, abilities[m.person.Character]
	aim := m.takeAim(frame.You)
	frame.Poses = append(frame.Poses, game.Pose{Kind: kindHud, Values: [game.MaxFields]float64{
		float64(m.target), aim.Radians(),
		1 - float64(p.Recharge)/float64(ability.every), float64(p.Active) / float64(ability.lasts),
		game.Tick(p.Guard).Seconds(), game.OneIf(p.Out && p.Wait == 0),
	}})
}

// takeAim picks the target, and is how far from straight ahead a shot would meet them.
func (m *mirror) takeAim(you game.Player) geom.Angle {
	from, yaw := m.figures[you].at, m.person.Yaw
	best, least := game.Nobody, math.Inf(1)
	for _, p := range m.inView {
		f := &m.figures[p]
		off := (f.at.Sub(from).Yaw() - yaw).Size()
		cost := off + geom.Mul(radiansPerMetre, f.at.Distance(from)) - geom.Mul(loyalty, game.OneIf(p == m.target))
		if p != you && f.stance != out && f.stance != guarded && off <= armSwing.Radians() && cost < least && inReach(m.world, from, f.at) {
			best, least = p, cost
		}
	}
	m.target = best
	if best == game.Nobody || m.person.Out {
		m.target = game.Nobody
		return 0
	}
	return max(-armSwing, min(lead(from, m.figures[best].at, m.figures[best].velocity)-yaw, armSwing))
}
