package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// playerState is all that the match knows of one player. Score is from their right answers, and the joy that those have won.
type playerState struct {
	game.PlayerState
	Person person
	// Facing is the yaw of the last input.
	Facing geom.Angle
	Joy    uint8
	// Lost is the joy lost since the last right answer, and Spared the time left in which the player cannot be put out.
	Lost   uint8
	Spared uint16
	Shots  [maxShots]shot
	// Company is how many others are within a shot.
	Company   uint16
	Stopwatch stopwatch
	Marks     marks
	Bot       botState
}

// colors go round the hues in long strides. A large room uses each many times over.
var colors = [...]uint32{
	0x2f9bff, 0xff7a33, 0x2fc46b, 0xe653c0, 0xf5c518, 0x8c62ff, 0x17c3c9, 0xf2495c, 0x9acd32, 0x5c7cfa, 0xc98a4b, 0xff93b3,
}

// Join gives a free place to a newcomer.
func (m *match) Join(p game.Player, from game.Standing) {
	from.Score = min(from.Score, maxScore)
	m.BaseMatch.Join(p, from)
	s := &m.Players[p]
	s.Person.Character, s.Bot = Character(p)%characters, botState{Random: m.Random.Fork(), Target: game.Nobody}
	s.Person.Card.Seed = seedFrom(&m.Random)
}

// Leave frees a place. The count of lives stays, to tell the next person from this one.
func (m *match) Leave(p game.Player) {
	m.Players[p] = playerState{Person: person{Life: m.Players[p].Person.Life}}
}

// SetPresent also drops any shots that were on their way.
func (m *match) SetPresent(p game.Player, present bool) {
	m.BaseMatch.SetPresent(p, present)
	m.Players[p].Shots = [maxShots]shot{}
}

// Down reports whether a player is out.
func (m *match) Down(p game.Player) bool { return m.Players[p].Person.Out }

func (s *playerState) playing() bool { return s.Present && !s.Person.Out }

func (s *playerState) feet() geom.Vec { return s.Person.Body.Feet }

func (s *playerState) addJoy(joy int) { s.Joy = uint8(min(int(s.Joy)+joy, maxJoy)) }

func (s *playerState) credit(points int) { s.Score = min(s.Score+int32(points), maxScore) }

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
