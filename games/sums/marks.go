package sums

import "github.com/volley-game/volley/game"

const (
	markBits = 12
	maxMarks = 1<<markBits - 1
	// maxThinking is the most that one answer counts as having taken.
	maxThinking = uint16(60 * game.Second)
)

// marks is how one player has done at one operation in this round.
type marks struct {
	Right, Wrong uint16
	// Ticks is the time that the right answers took between them.
	Ticks uint32
}

func (k *marks) solve(took game.Tick) {
	if k.Right < maxMarks {
		k.Right++
		k.Ticks += uint32(max(0, took))
	}
}

func (k *marks) miss() { k.Wrong = min(k.Wrong+1, maxMarks) }

func (k *marks) meanSeconds() float64 { return game.Tick(k.Ticks).Seconds() / float64(max(1, k.Right)) }

func (k *marks) reported() reportedMarks { return reportedMarks{k.Right, k.Wrong, k.meanSeconds()} }

func (s *playerState) report() reportRow {
	k := &s.Marks
	return reportRow{
		Add: k[addition].reported(), Subtract: k[subtraction].reported(), Multiply: k[multiplication].reported(),
		Character: s.Person.Character,
	}
}
