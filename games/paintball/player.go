package paintball

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/combat"
	"github.com/volley-game/volley/game/geom"
)

const (
	bubbleTime = 3 * game.Second
	healTime   = 2 * game.Second
)

// playerState is all that the match knows of one player.
type playerState struct {
	game.PlayerState
	Avatar avatar
	Mode   mode

	Health         uint8
	HealIn         uint8
	Bubble, Shield uint16
	// Fresh is the time left in which bots ignore a player who has just spawned. It outlasts the bubble.
	Fresh uint16
	// Killer and Fall are of the round that last put the player down.
	Killer game.Player
	Fall   geom.Angle

	// LevelPoints is what the player has scored in this level alone. Whoever has most wins it.
	LevelPoints int32
	// Streak is the hits since the last miss.
	Streak uint16
	Bot    botState
}

// colors are cool, since warm is for wanderers and red for hunters. Neighbours
// differ most, so that a small room has the clearest.
var colors = [maxPlayers]uint32{
	0x2f8cff, 0x22d67a, 0xa55cff, 0x19dbe6, 0x4a4fe8, 0x8fe03c, 0xd98cff, 0x0fa396,
	0x8fcbff, 0x1e9e3e, 0x7429c9, 0x8ff5cf, 0x1556b8, 0xb9b0ff, 0x087fa8, 0xc13de8,
}

// Join gives a free place to a newcomer.
func (m *Match) Join(p game.Player, from game.Standing) {
	m.BaseMatch.Join(p, from)
	m.Players[p].Bot = botState{Random: m.Random.Fork(), Focus: noFocus}
}

// Leave frees a place. Its counts stay, so that its next body is a new generation.
func (m *Match) Leave(p game.Player) {
	s := &m.Players[p]
	*s = playerState{Avatar: avatar{Shots: s.Avatar.Shots, Spawns: s.Avatar.Spawns, Warps: s.Avatar.Warps}}
}

// Resume turns the view of a player who is back.
func (m *Match) Resume(p game.Player) { m.Players[p].Avatar.resume() }

// Down reports whether a player is waiting to respawn.
func (m *Match) Down(p game.Player) bool { return m.Players[p].Avatar.Down }

// Spawn starts a life in a safe spot, under a bubble.
func (m *Match) Spawn(p game.Player) {
	s := &m.Players[p]
	s.Avatar.Down = true // so that the player keeps no distance from their own last life
	feet := m.safeSpot()
	s.Avatar.spawn(feet, m.openView(feet))
	s.Health, s.HealIn, s.Shield = maxHealth, 0, 0
	s.Bubble, s.Fresh = uint16(bubbleTime), uint16(bubbleTime+graceTime)
	s.Bot = botState{Random: s.Bot.Random, Focus: noFocus}
}

// updatePlayers runs the timers that follow the match's clock.
func (m *Match) updatePlayers() {
	for p := range m.Players {
		s := &m.Players[p]
		if !s.standing() {
			continue
		}
		game.CountDown(&s.Bubble)
		game.CountDown(&s.Shield)
		game.CountDown(&s.Fresh)
		if game.CountDown(&s.HealIn) && s.Health < maxHealth {
			s.Health++
			s.HealIn = uint8(healTime)
		}
	}
}

// standing reports whether the player is in the world and not down.
func (s *playerState) standing() bool { return s.Present && !s.Avatar.Down }

func (s *playerState) protected() bool { return s.Bubble > 0 || s.Shield > 0 }

func (s *playerState) hunted() bool { return s.standing() && s.Mode.hunted() }

// sample is the player's body as the wire carries it, which is what others aim at.
func (s *playerState) sample() combat.Sample {
	a := &s.Avatar
	return combat.Sample{Feet: a.Body.Feet.Snapped(positionStep), Carrier: a.Body.Carrier, Generation: a.generation()}
}

func (m *Match) playerFeet(p game.Player) geom.Vec {
	return m.arena.feet(&m.Players[p].Avatar.Body, m.Tick)
}
