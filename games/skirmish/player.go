package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	// shieldTime is how long nothing hurts a new arrival who does not attack.
	shieldTime = game.Second * 3 / 2
	// Health comes back at a point a tick, from healDelay after the last wound.
	healDelay = 4 * game.Second
	maxScore  = 999_999_999
)

// playerState is all that the match knows of one player.
type playerState struct {
	game.Presence
	Team   uint8
	Avatar avatar
	// Moved is the tick of the last input.
	Moved game.Tick
	life
	Death death

	// Rewards has a bit for each that is held. They last through a death.
	Rewards  uint8
	Grenades [grenadesEach]grenade
	Sentry   sentry
	Strike   strike
	// Radar is the time left of the player's sweep.
	Radar uint16
	// Gunfire is where the player was last heard, and Contact where a radar last had them.
	Gunfire, Contact blip

	Score, Kills, Deaths int32
	// Beaten holds from the end of a lost duel until the rematch.
	Beaten bool
	Tally  tally
	Bot    botState
}

// life is what a spawn starts afresh.
type life struct {
	Health, Armour uint8
	// HealIn, Shield, Blind and Loud, which follows a shot, are the time left.
	HealIn, Shield, Blind, Loud uint16
	Streak                      uint8
	// Attackers has a bit for each player who has hurt this one since they were last whole.
	Attackers uint16
}

// death is a player's last.
type death struct {
	Killer       game.Player
	Cause        cause
	KillerHealth uint8
	Fall         geom.Angle
	// Waited is how long the respawn has been put off, for want of a hidden spot.
	Waited uint8
}

// tally is one player's statistics.
type tally struct {
	Shots, Hits, Kills, Headshots, Knifings, Deaths uint32
	Damage, Rewards, Wins, Ticks                    uint32
	BestStreak, BestRange                           uint8
}

var (
	// colors are for a match without teams. Neighbours differ most.
	colors = [maxPlayers]uint32{
		0x2f8cff, 0xff5a3c, 0x22d67a, 0xa55cff, 0xffc531, 0x19dbe6, 0xff6fb5, 0x8fe03c, 0x4a4fe8, 0xff9430, 0x0fa396, 0xd9d9e6,
	}
	teamColors = [...]uint32{0x2e9bff, 0xff4a3d}
)

// Join gives a free place to a newcomer.
func (m *Match) Join(p game.Player, from game.Standing) {
	m.vacate(p)
	s := &m.Players[p]
	s.Joined, s.Team, s.Kills, s.Deaths = true, m.teamFor(from.Team), from.Kills, from.Deaths
	s.earn(from.Score)
	s.Avatar.Loadout, s.Bot = presets[0], newBotState(m.Random.Fork())
}

func (m *Match) teamFor(asked uint8) uint8 {
	return min(max(asked, 1), uint8(modes[m.mode].format.Teams))
}

// Leave frees a place. A duel starts again for whoever takes it.
func (m *Match) Leave(p game.Player) {
	m.vacate(p)
	if m.mode == duel && !m.Contest.Over {
		m.rematch()
	}
}

// vacate keeps a place's counts, so that what it next holds is a new generation.
func (m *Match) vacate(p game.Player) {
	a := &m.Players[p].Avatar
	m.Players[p] = playerState{Avatar: avatar{Shots: a.Shots, Throws: a.Throws, Spawns: a.Spawns}}
}

// SetPresent takes a player out of the world or puts them in: as they left after a short
// absence, and otherwise as at a respawn.
func (m *Match) SetPresent(p game.Player, present bool) {
	s := &m.Players[p]
	switch resumes, spawns := s.Set(present); {
	case resumes:
		s.Avatar.resume()
	case spawns:
		m.spawn(p)
	}
	s.Moved = m.Tick
}

// SetTeam moves a player, who goes down at no cost and gives up all that they had out.
func (m *Match) SetTeam(p game.Player, team uint8) {
	s := &m.Players[p]
	s.Team, s.Held = m.teamFor(team), 0
	s.recall()
	if s.standing() {
		s.Avatar.fall()
		s.Health, s.Death = 0, death{Killer: p, Fall: s.Avatar.Yaw}
	}
}

// recall takes what a player has thrown, placed or called in out of the world.
func (s *playerState) recall() {
	s.Grenades, s.Sentry.Left, s.Strike.Left, s.Radar = [grenadesEach]grenade{}, 0, 0, 0
}

// Holds reports whether a place is taken, and whether its player is in the world.
func (m *Match) Holds(p game.Player) (joined, present bool) {
	return m.Players[p].Joined, m.Players[p].Present
}

// Standing is a player's line on the scoreboard.
func (m *Match) Standing(p game.Player) game.Standing {
	s, color := &m.Players[p], colors[p]
	if s.Team > 0 {
		color = teamColors[s.Team-1]
	}
	return game.Standing{
		Team: s.Team, Score: s.Score, Kills: s.Kills, Deaths: s.Deaths,
		Down: s.Present && s.Avatar.Down, Yields: m.yields(p), Color: color,
	}
}

// updatePlayers runs the timers that follow the match's clock.
func (m *Match) updatePlayers() {
	for p := range m.Players {
		s := &m.Players[p]
		for _, timer := range [...]*uint16{&s.Held, &s.Radar, &s.Blind, &s.Loud, &s.Gunfire.Left, &s.Contact.Left} {
			game.CountDown(timer)
		}
		if !s.standing() {
			continue
		}
		s.Tally.Ticks++
		game.CountDown(&s.Shield)
		game.CountDown(&s.HealIn)
		if s.HealIn == 0 && s.Health < maxHealth {
			s.Health++
			if s.Health == maxHealth {
				s.Attackers = 0
			}
		}
	}
}

// standing reports whether the player is in the world and not down.
func (s *playerState) standing() bool { return s.Present && !s.Avatar.Down }

func (s *playerState) earn(points int32) {
	s.Score = int32(max(0, min(int64(s.Score)+int64(points), maxScore)))
}

// sample is the player's body as the wire carries it, which is what others aim at.
func (s *playerState) sample() combat.Sample {
	a, yaw := &s.Avatar, &kinds[kindPlayer].Fields[aimYaw]
	facing, _ := a.aim()
	return combat.Sample{
		Feet: a.Body.Feet.Snapped(positionStep), Generation: a.Spawns,
		Yaw: geom.FromRadians(yaw.Value(yaw.Quantize(facing.Radians()))), Crouch: a.bent(), Stance: uint8(a.stance()),
	}
}
