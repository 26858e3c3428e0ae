package skirmish

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	// shieldTime is how long nothing hurts a new arrival who does not attack.
	shieldTime = 2 * game.Second
	// freshTime is how long they take half damage, so that shooting back does not cost them the life at once.
	freshTime = game.Second * 7 / 2
	// Health comes back at a point a tick, from healDelay after the last wound.
	healDelay = 4 * game.Second
)

// playerState is all that the match knows of one player.
type playerState struct {
	game.PlayerState
	Avatar avatar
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

	// Beaten holds from the end of a lost duel until the rematch.
	Beaten bool
	Bot    botState
}

// life is what a spawn starts afresh.
type life struct {
	Health, Armour uint8
	// HealIn, Shield, Fresh, Blind and Loud, which follows a shot, are the time left.
	HealIn, Shield, Fresh, Blind, Loud uint16
	Streak                             uint8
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

var (
	// colors are for a match without teams. Neighbours differ most.
	colors = [maxPlayers]uint32{
		0x2f8cff, 0xff5a3c, 0x22d67a, 0xa55cff, 0xffc531, 0x19dbe6, 0xff6fb5, 0x8fe03c, 0x4a4fe8, 0xff9430, 0x0fa396, 0xd9d9e6,
	}
	teamColors = [...]uint32{0x2e9bff, 0xff4a3d}
)

// Join gives a free place to a newcomer.
func (m *Match) Join(p game.Player, from game.Standing) {
	m.BaseMatch.Join(p, from)
	s := &m.Players[p]
	s.Avatar.Loadout, s.Bot = presets[0], newBotState(m.Random.Fork())
}

// Leave frees a place, and keeps its counts so that its next body is a new generation. A duel
// starts again for whoever takes it, unless it has to end at a set time.
func (m *Match) Leave(p game.Player) {
	a := &m.Players[p].Avatar
	m.Players[p] = playerState{Avatar: avatar{Shots: a.Shots, Throws: a.Throws, Spawns: a.Spawns}}
	if m.mode == duel && m.Phase == game.Playing && !m.scheduled {
		m.Restart()
	}
}

// Resume turns the view of a player who is back.
func (m *Match) Resume(p game.Player) { m.Players[p].Avatar.resume() }

// Down reports whether a player is waiting to respawn.
func (m *Match) Down(p game.Player) bool { return m.Players[p].Avatar.Down }

// SetTeam moves a player, who goes down at no cost and gives up all that they had out.
func (m *Match) SetTeam(p game.Player, team uint8) {
	m.BaseMatch.SetTeam(p, team)
	s := &m.Players[p]
	s.Held = 0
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

// updatePlayers runs the timers that follow the match's clock.
func (m *Match) updatePlayers() {
	for p := range m.Players {
		s := &m.Players[p]
		for _, timer := range [...]*uint16{&s.Radar, &s.Blind, &s.Loud, &s.Gunfire.Left, &s.Contact.Left} {
			game.CountDown(timer)
		}
		if !s.standing() {
			continue
		}
		s.Tally.Add(countSeconds, 1)
		game.CountDown(&s.Shield)
		game.CountDown(&s.Fresh)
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

// sample is the player's body as the wire carries it, which is what others aim at.
func (s *playerState) sample() combat.Sample {
	sent := s.Avatar.row()
	playerTable.Snap(&sent)
	return combat.Sample{Feet: sent.At, Generation: s.Avatar.Spawns, Yaw: sent.Yaw, Crouch: sent.Crouch, Stance: uint8(sent.Stance)}
}
