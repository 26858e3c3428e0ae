package sums

const maxMinutes = 60

// Tied is false: pupils with equal scores share a place.
func (*match) Tied() bool { return false }

// OnRestart clears all that a round, or a warm-up, has left behind. Levels stay. With
// everyone out, the new round gathers them on the plaza.
func (m *match) OnRestart() {
	for p := range m.Players {
		s := &m.Players[p]
		if s.Joined {
			s.putOut()
		}
		s.Marks, s.Spared = marks{}, 0
		s.Person.Card.Doubt, s.Person.Card.Pause = 0, 0
	}
}

// OnFinish puts everyone out.
func (m *match) OnFinish() {
	for p := range m.Players {
		if s := &m.Players[p]; s.Joined {
			s.putOut()
		}
	}
}
