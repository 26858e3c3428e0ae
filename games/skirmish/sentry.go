package skirmish

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	sentryTime   = 45 * game.Second
	sentryHealth = 250
	sentryRange  = 30
	sentryDamage = 14
	sentrySpread = 0.025
	// sentryTurn is its fastest turn in a tick.
	sentryTurn = geom.QuarterTurn / 26
	// It fires sentryWarning after it has somebody in its sights, and then every sentryInterval.
	sentryWarning, sentryInterval = 30, 8
)

// sentry is a player's gun on a stand, for the time that is Left.
type sentry struct {
	Left       uint16
	Health     uint8
	Feet       geom.Vec
	Yaw, Pitch geom.Angle
	// Target is whom it is after, if it is Alert. Wait is the time until its next round.
	Alert       bool
	Target      game.Player
	Wait, Shots uint8
}

func (g *sentry) eye() geom.Vec { return g.Feet.Raised(sentryEye) }

// placeSentry stands one a step ahead of a player, or where they are if there is no room.
func (m *Match) placeSentry(p game.Player) {
	const ahead = 1.5
	a := &m.Players[p].Avatar
	feet := m.groundAlong(geom.Ray{From: a.eye(), Along: geom.Heading(a.Yaw)}, ahead+sentryHalfWidth, sentryHalfWidth)
	if m.arena.world.Obstructs(sentryBox(feet.Raised(uprightGait.Step))) != 0 {
		feet = m.groundAlong(geom.Ray{From: a.eye()}, 0, 0)
	}
	m.Players[p].Sentry = sentry{Left: uint16(sentryTime), Health: sentryHealth, Feet: feet.Snapped(positionStep), Yaw: a.Yaw}
}

func (m *Match) runSentries() {
	for p := range game.Player(maxPlayers) {
		switch g := &m.Players[p].Sentry; {
		case g.Left == 1:
			m.hurtSentry(p, sentryHealth)
		case g.Left > 0:
			g.Left--
			m.runSentry(p, g)
		}
	}
}

func (m *Match) runSentry(p game.Player, g *sentry) {
	const lookEvery, idleTurn = 6, sentryTurn / 6
	g.Alert = g.Alert && m.covers(p, g.Target)
	if !g.Alert && g.Left%lookEvery == 0 {
		m.pickTarget(p, g)
	}
	if !g.Alert {
		g.Yaw, g.Pitch, g.Wait = g.Yaw+idleTurn, g.Pitch.Toward(0, idleTurn), sentryWarning
		return
	}
	line := m.Players[g.Target].Avatar.chest().Sub(g.eye())
	g.Yaw, g.Pitch = g.Yaw.Toward(line.Yaw(), sentryTurn), g.Pitch.Toward(line.Pitch(), sentryTurn)
	if g.Yaw != line.Yaw() {
		return
	}
	game.CountDown(&g.Wait)
	if g.Wait == 0 {
		g.Wait, g.Shots = sentryInterval, g.Shots+1
		shot := salvo{eye: g.eye(), yaw: g.Yaw, pitch: g.Pitch, spread: sentrySpread, seed: m.Random.Next()}
		now := m.scene(m.side(p), game.Input{Tick: m.Tick, Seen: game.Moment(m.Tick)})
		if t := m.trace(&now, shot.pellet(0, 1), sentryRange); t.Slot != combat.NoSlot {
			m.land(t.Slot, &blow{by: p, cause: bySentry, from: shot.eye, struck: struckBody, damage: sentryDamage})
		}
	}
}

// covers reports whether a player's sentry could shoot another now.
func (m *Match) covers(p, target game.Player) bool {
	eye, s := m.Players[p].Sentry.eye(), &m.Players[target]
	return s.standing() && s.Shield == 0 && m.side(p).opposes(m.side(target)) &&
		eye.Distance(s.Avatar.chest()) < sentryRange && m.visible(eye, s.Avatar.chest())
}

func (m *Match) pickTarget(p game.Player, g *sentry) {
	nearest := math.Inf(1)
	for target, s := range m.enemies(m.side(p)) {
		if distance := g.Feet.Distance(s.Avatar.Body.Feet); distance < nearest && m.covers(p, target) {
			g.Alert, g.Target, g.Wait, nearest = true, target, sentryWarning, distance
		}
	}
}

// hurtSentry damages a player's sentry, and reports whether that wrecks it.
func (m *Match) hurtSentry(p game.Player, damage int) (wrecked bool) {
	g := &m.Players[p].Sentry
	g.Health -= uint8(min(damage, int(g.Health)))
	if g.Health > 0 {
		return false
	}
	g.Left = 0
	m.EmitAt(kindBurst, g.eye(), 0, float64(p), 1)
	return true
}
