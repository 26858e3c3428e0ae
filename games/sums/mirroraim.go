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
	p, ability := &m.Avatar, abilities[m.Avatar.Character]
	aim := m.takeAim(frame.You)
	frame.Add(hudTable.Pose(hudRow{
		Target: m.target, Aim: aim.Radians(),
		Charge: 1 - float64(p.Recharge)/float64(ability.every), Active: float64(p.Active) / float64(ability.lasts),
		Guard: p.Guard, MayReturn: p.mayReturn(),
	}))
}

// takeAim picks the target, and is how far from straight ahead a shot would meet them.
func (m *mirror) takeAim(you game.Player) geom.Angle {
	from, yaw := m.figures[you].At, m.Avatar.Yaw
	best, least := game.Nobody, math.Inf(1)
	for _, p := range m.inView {
		f := &m.figures[p]
		off := (f.At.Sub(from).Yaw() - yaw).Size()
		cost := off + geom.Mul(radiansPerMetre, f.At.Distance(from)) - geom.Mul(loyalty, game.OneIf(p == m.target))
		if p != you && f.stance != out && off <= armSwing.Radians() && cost < least && inReach(m.world, from, f.At) {
			best, least = p, cost
		}
	}
	m.target = best
	if best == game.Nobody || m.Avatar.Out {
		m.target = game.Nobody
		return 0
	}
	return max(-armSwing, min(lead(from, m.figures[best].At, m.figures[best].Velocity)-yaw, armSwing))
}
