package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/game/save"
)

// state is all of a match that is saved: plain data of a fixed size. Its timers count
// down the ticks that are left.
type state struct {
	Tick    game.Tick
	Random  geom.Random
	Contest contest
	Players [maxPlayers]playerState
	Clouds  [maxClouds]cloud
}

// Save appends the whole state.
func (m *Match) Save(dst []byte) []byte { return save.Append(dst, &m.state) }

// Load replaces the state, unless the bytes are not a state that can be run.
func (m *Match) Load(data []byte) error {
	loaded, err := save.Read[state](data)
	if err != nil {
		return err
	}
	if !m.allows(loaded) {
		return save.ErrRules
	}
	m.state, m.history, m.visibility = *loaded, [maxPlayers]combat.History{}, visibility{screens: m.visibility.screens}
	m.TakeEvents()
	return nil
}

// allows checks all that is used as an index or an enumeration, and that everything is on
// the map.
func (m *Match) allows(s *state) bool {
	const fastest = 64 // metres a second
	near := m.arena.bounds.Grown(geom.V(1, 1, 1))
	flies := func(at, velocity geom.Vec) bool { return near.Contains(at) && velocity.Len() < fastest }
	places := modes[m.mode].format.Places
	return s.Tick >= 0 && s.Tick < game.LastTick &&
		game.Tick(s.Contest.Left) <= max(m.length, overTime) && s.Contest.Result.Player.Among(maxPlayers) &&
		save.All(s.Players[places:], func(p *playerState) bool { return !p.Joined }) &&
		save.All(s.Players[:], func(p *playerState) bool {
			return p.valid(s.Tick) && (p.Team == m.teamFor(p.Team) || p.Team == 0 && !p.Joined) &&
				flies(p.Avatar.Body.Feet, p.Avatar.Body.Velocity) && near.Contains(p.Sentry.Feet) && near.Contains(p.Strike.At) &&
				save.All(p.Grenades[:], func(g *grenade) bool { return g.Burst < shellBurst && flies(g.At, g.Velocity) })
		})
}

func (s *playerState) valid(now game.Tick) bool {
	a, snapped := &s.Avatar, s.Avatar
	avatarTable.Snap(&snapped)
	return snapped == *a && a.Body.Carrier == 0 && a.Hands <= handsThrowing && (a.Loadout.possible() || !s.Joined) &&
		(s.Joined || !s.Present) && s.Moved >= 0 && s.Moved <= now &&
		s.Health <= maxHealth && s.Armour <= maxArmour && s.Score >= 0 && s.Score <= maxScore &&
		s.Death.Cause <= bySentry && s.Sentry.Target >= 0 && s.Sentry.Target < maxPlayers && s.Bot.valid()
}
