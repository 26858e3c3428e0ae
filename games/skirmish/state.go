package skirmish

import (
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

// state is what the game saves of a match: plain data of a fixed size. Its timers count
// down the ticks that are left.
type state struct {
	// Goal is the kills that win.
	Goal int32
	// Winner is fixed as the match ends, whoever leaves afterwards.
	Winner  lead
	Players [maxPlayers]playerState
	Clouds  [maxClouds]cloud
}

// OnLoad forgets where everyone has been, and what they have seen.
func (m *Match) OnLoad() {
	m.history, m.visibility = [maxPlayers]combat.History{}, visibility{screens: m.visibility.screens}
}

// Valid checks all that is used as an index or an enumeration, and that everything is on
// the map.
func (m *Match) Valid() bool {
	const fastest = 64 // metres a second
	near := m.arena.bounds.Grown(geom.V(1, 1, 1))
	flies := func(at, velocity geom.Vec) bool { return near.Contains(at) && velocity.Len() < fastest }
	places := modes[m.mode].format.Places
	return m.Goal > 0 && m.Winner.Player.Among(maxPlayers) &&
		save.All(m.Players[places:], func(p *playerState) bool { return !p.Joined }) &&
		save.All(m.Players[:], func(p *playerState) bool {
			return p.valid() &&
				flies(p.Avatar.Body.Feet, p.Avatar.Body.Velocity) && near.Contains(p.Sentry.Feet) && near.Contains(p.Strike.At) &&
				save.All(p.Grenades[:], func(g *grenade) bool { return g.Burst < shellBurst && flies(g.At, g.Velocity) })
		})
}

func (s *playerState) valid() bool {
	a := &s.Avatar
	return avatarTable.Fits(*a) && a.Body.Carrier == 0 && a.Hands <= handsThrowing && (a.Loadout.possible() || !s.Joined) &&
		s.Health <= maxHealth && s.Armour <= maxArmour &&
		s.Death.Cause <= bySentry && s.Sentry.Target >= 0 && s.Sentry.Target < maxPlayers && s.Bot.valid()
}
