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
	m.Players[p].Tally.hit(t.Distance)
	m.Emit(kindHit, float64(p), float64(what), game.OneIf(lethal), game.OneIf(blocked))
	if lethal {
		m.reward(p, what, &t, in)
	}
}

func (m *Match) miss(p game.Player, t *combat.Trace) {
	if !t.Solid {
		t.Distance = skyLabel
	}
	m.Players[p].Tally.miss()
	m.score(p, pointsMiss, t.End())
}

// reward pays for the round that puts something down.
func (m *Match) reward(p game.Player, what struck, t *combat.Trace, in game.Input) {
	s, at := &m.Players[p], t.End()
	switch what {
	case struckPlayer:
		s.Kills++
		m.score(p, pointsPlayer, at)
		return
	case struckHunter:
		s.Tally.Hunters++
		m.score(p, pointsHunter, at)
	case struckWanderer:
		s.Tally.Wanderers++
		m.score(p, pointsWanderer, at)
	default:
		s.Tally.Targets++
		m.score(p, pointsTarget, at)
		at = m.Targets[t.Slot-slotTargets].centre(in.Seen)
	}
	m.EmitAt(kindPop, at, float64(p), float64(what))
	m.maybeDrop(at)
}

func (m *Match) score(p game.Player, points int32, at geom.Vec) {
	m.Players[p].earn(points)
	m.EmitAt(kindScore, at, float64(p), float64(points))
}

// hurt lands a round on a player. It is by Nobody when a hunter fired it.
func (m *Match) hurt(p, by game.Player, ray geom.Ray) (lethal, blocked bool) {
	s, flight := &m.Players[p], ray.Along.Yaw()
	blocked = s.protected()
	m.Emit(kindHurt, float64(p), (flight + geom.HalfTurn).Radians(), game.OneIf(blocked))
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
	s.Killer, s.Fall = by, flight
	m.Emit(kindKill, float64(p), float64(by))
	return true, false
}
