package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// playerState is all that the match knows of one player. Score is the joy that they have won.
type playerState struct {
	game.PlayerState
	Person person
	// Facing is the yaw of the last input.
	Facing geom.Angle
	Joy    uint8
	Sheet  sheet
	Shots  [maxShots]shot
	// Company is how many others are within a shot. Thinking is the time spent in
	// company since the last right answer.
	Company, Thinking uint16
	Marks             [operations]marks
	// Streak is the right answers since the last wrong one.
	Streak uint16
	Bot    botState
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
}

// Leave frees a place. The count of lives stays, to tell the next person from this one.
func (m *match) Leave(p game.Player) {
	m.Players[p] = playerState{Person: person{Life: m.Players[p].Person.Life}}
}

// SetPresent also drops any shots that were on their way out.
func (m *match) SetPresent(p game.Player, present bool) {
	m.BaseMatch.SetPresent(p, present)
	s := &m.Players[p]
	for i := range s.Shots {
		if !s.Shots[i].Bounced {
			s.Shots[i] = shot{}
		}
	}
}

// Down reports whether a player is out.
func (m *match) Down(p game.Player) bool { return m.Players[p].Person.Out }

func (s *playerState) playing() bool { return s.Present && !s.Person.Out }

func (s *playerState) feet() geom.Vec { return s.Person.Body.Feet }

// addJoy adds joy, and is how much there was room for.
func (s *playerState) addJoy(joy int) int {
	joy = min(joy, maxJoy-int(s.Joy))
	s.Joy += uint8(joy)
	return joy
}

func (s *playerState) credit(joy int) { s.Score = min(s.Score+int32(joy), maxScore) }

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
