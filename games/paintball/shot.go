package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	pointsTarget   = 100
	pointsWanderer = 250
	pointsHunter   = 750
	pointsPlayer   = 1000
	pointsLevel    = 500
	pointsMiss     = -25
	// skyLabel is how far off the label floats for a round that hits nothing at all.
	skyLabel = 12
)

// Rewound is where the shooter of an input drew player p, which is where that
// shot is judged. It fails if p cannot be hit: out of the world, down, or since
// respawned or warped.
func (m *Match) Rewound(p game.Player, in game.Input) (feet geom.Vec, ok bool) {
	s := &m.Players[p]
	if !s.standing() {
		return geom.Vec{}, false
	}
	drawn, ok := m.history.players[p].Rewind(m.arena.world, s.sample(), in)
	return drawn.Feet, ok
}

// trace follows a player's round through the world as that player saw it.
func (m *Match) trace(shooter game.Player, ray geom.Ray, in game.Input) combat.Trace {
	t := combat.Fire(m.arena.world, ray, shotRange, game.Moment(in.Tick))
	for p := range game.Player(maxPlayers) {
		if p == shooter || !m.Players[shooter].Mode.fights(m.Players[p].Mode) {
			continue
		}
		if feet, ok := m.Rewound(p, in); ok {
			t.OfferBox(int(p), hitBox(feet))
		}
	}
	for slot := slotHunters; slot < slotTargets; slot++ {
		if n, history := m.npcIn(slot); n.standing() {
			if drawn, ok := history.Rewind(m.arena.world, m.npcSample(n), in); ok {
				t.OfferBox(slot, hitBox(drawn.Feet))
			}
		}
	}
	for i := range m.Targets {
		if target := &m.Targets[i]; target.Floating && in.Seen >= game.Moment(target.Since) {
			t.OfferBall(slotTargets+i, target.centre(in.Seen), targetRadius)
		}
	}
	return t
}

// struckBy is what a round ends on.
func struckBy(t *combat.Trace) struck {
	switch {
	case t.Slot >= slotTargets:
		return struckTarget
	case t.Slot >= slotWanderers:
		return struckWanderer
	case t.Slot >= slotHunters:
		return struckHunter
	case t.Slot != combat.NoSlot:
		return struckPlayer
	case t.Mover != 0:
		return struckMover
	case t.Solid:
		return struckWall
	default:
		return struckNothing
	}
}

// shoot settles one round of a player's. It is the only place that counts one.
func (m *Match) shoot(p game.Player, ray geom.Ray, in game.Input) {
	t := m.trace(p, ray, in)
	what := struckBy(&t)
	var lethal, blocked bool
	switch what {
	case struckNothing, struckWall, struckMover:
		m.miss(p, &t)
		return
	case struckPlayer:
		lethal, blocked = m.hurt(game.Player(t.Slot), p, ray)
	case struckWanderer, struckHunter:
		lethal = m.hurtNPC(t.Slot, ray)
	case struckTarget:
		m.Targets[t.Slot-slotTargets].Floating, lethal = false, true
	}
	m.Players[p].countHit(t.Distance)
	m.Emit(hitTable.Event(hitRow{Player: p, Struck: what, Lethal: lethal, Blocked: blocked}).To(p))
	if lethal {
		m.reward(p, what, &t, in)
	}
}

func (m *Match) miss(p game.Player, t *combat.Trace) {
	if !t.Solid {
		t.Distance = skyLabel
	}
	m.Players[p].countMiss()
	m.score(p, pointsMiss, t.End())
}

// reward pays for the round that puts something down.
func (m *Match) reward(p game.Player, what struck, t *combat.Trace, in game.Input) {
	s, at := &m.Players[p], t.End()
	switch what {
	case struckPlayer:
		s.Kills++
		s.Tally.Add(countKills, 1)
		m.score(p, pointsPlayer, at)
		return
	case struckHunter:
		s.Tally.Add(countHunters, 1)
		m.score(p, pointsHunter, at)
	case struckWanderer:
		s.Tally.Add(countWanderers, 1)
		m.score(p, pointsWanderer, at)
	default:
		s.Tally.Add(countTargets, 1)
		m.score(p, pointsTarget, at)
		at = m.Targets[t.Slot-slotTargets].centre(in.Seen)
	}
	m.Emit(popTable.Event(popRow{At: at, Player: p, Struck: what}))
	m.maybeDrop(at)
}

func (m *Match) score(p game.Player, points int32, at geom.Vec) {
	s := &m.Players[p]
	s.pay(points)
	if points > 0 {
		m.Highlight(game.Highlight{By: p, Worth: points})
	}
	if !m.resting() {
		s.LevelPoints = max(0, min(s.LevelPoints+points, game.MaxScore))
	}
	m.Emit(scoreTable.Event(scoreRow{At: at, Player: p, Points: points}).To(p))
}

// hurt lands a round on a player. It is by Nobody when a hunter fired it.
func (m *Match) hurt(p, by game.Player, ray geom.Ray) (lethal, blocked bool) {
	s, flight := &m.Players[p], ray.Along.Yaw()
	blocked = s.protected()
	m.Emit(hurtTable.Event(hurtRow{Player: p, Bearing: flight + geom.HalfTurn, Blocked: blocked}).To(p))
	s.Bot.noteHit(ray.From)
	if blocked {
		return false, true
	}
	s.Health, s.HealIn = s.Health-min(s.Health, 1), uint8(healTime)
	if s.Health > 0 {
		return false, false
	}
	s.Avatar.fall()
	s.Deaths++
	s.Tally.Add(countDeaths, 1)
	s.Killer, s.Fall = by, flight
	m.Emit(killTable.Event(killRow{Victim: p, Killer: by}))
	m.Highlight(game.Highlight{Kind: game.Kill, By: by, Victim: p, Respawn: downTime})
	return true, false
}
