package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// playerState is all that the match knows of one player.
type playerState struct {
	Presence game.Presence
	Person   person
	// Moved is the tick of the last input, and Facing its yaw.
	Moved  game.Tick
	Facing geom.Angle
	Joy    uint8
	Sheet  sheet
	Shots  [maxShots]shot
	// Company is how many others are within a shot. Thinking is the time spent in
	// company since the last right answer.
	Company, Thinking uint16
	Tally             tally
	Bot               botState
}

// tally is what a player has done in this round. Score is the joy that they have won.
type tally struct {
	Score, Kills, Deaths int32
	Marks                [operations]marks
}

// colors go round the hues in long strides. A large room uses each many times over.
var colors = [...]uint32{
	0x2f9bff, 0xff7a33, 0x2fc46b, 0xe653c0, 0xf5c518, 0x8c62ff, 0x17c3c9, 0xf2495c, 0x9acd32, 0x5c7cfa, 0xc98a4b, 0xff93b3,
}

// Join gives a free place to a newcomer.
func (m *match) Join(p game.Player, from game.Standing) {
	m.Leave(p)
	s := &m.players[p]
	s.Presence.Joined, s.Person.Character = true, Character(p)%characters
	s.Tally = tally{Score: max(0, min(from.Score, maxScore)), Kills: from.Kills, Deaths: from.Deaths}
	s.Bot = botState{Random: m.Random.Fork(), Target: game.Nobody}
}

// Leave frees a place. The count of lives stays, to tell the next person from this one.
func (m *match) Leave(p game.Player) {
	m.players[p] = playerState{Person: person{Life: m.players[p].Person.Life}}
}

// SetPresent puts a player into the world or takes them out. One who is back soon goes
// on from where they were, less any shots that were on their way out.
func (m *match) SetPresent(p game.Player, present bool) {
	s := &m.players[p]
	resumes, spawns := s.Presence.Set(present)
	if resumes || spawns {
		s.Moved = m.Tick
	}
	if spawns {
		m.spawn(p)
	}
	for i := range s.Shots {
		if !s.Shots[i].Bounced {
			s.Shots[i] = shot{}
		}
	}
}

// SetTeam is never called, as sums has no teams.
func (*match) SetTeam(game.Player, uint8) {}

// Holds reports whether a place is taken, and whether its player is in the world.
func (m *match) Holds(p game.Player) (joined, present bool) {
	return m.players[p].Presence.Joined, m.players[p].Presence.Present
}

// Standing is a player's line on the scoreboard.
func (m *match) Standing(p game.Player) game.Standing {
	s := &m.players[p]
	return game.Standing{
		Score: s.Tally.Score, Kills: s.Tally.Kills, Deaths: s.Tally.Deaths,
		Down: s.Presence.Present && s.Person.Out, Color: colors[int(p)%len(colors)],
	}
}

func (s *playerState) playing() bool { return s.Presence.Present && !s.Person.Out }

func (s *playerState) feet() geom.Vec { return s.Person.Body.Feet }

// addJoy adds joy, and is how much there was room for.
func (s *playerState) addJoy(joy int) int {
	joy = min(joy, maxJoy-int(s.Joy))
	s.Joy += uint8(joy)
	return joy
}

func (s *playerState) credit(joy int) { s.Tally.Score = min(s.Tally.Score+int32(joy), maxScore) }

func (s *playerState) addShot(fired shot) {
	for i := range s.Shots {
		if s.Shots[i].Left <= 0 {
			s.Shots[i] = fired
			return
		}
	}
}

func (s *playerState) putOut() {
	s.Person.putOut()
	s.Shots = [maxShots]shot{}
}
