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

// report is a seat's marks in the layout of kindReport.
func (s *playerState) report() game.Entity {
	a, b, c := &s.Tally.Marks[addition], &s.Tally.Marks[subtraction], &s.Tally.Marks[multiplication]
	return kinds.Entity(kindReport, 0,
		float64(a.Right), float64(a.Wrong), a.meanSeconds(),
		float64(b.Right), float64(b.Wrong), b.meanSeconds(),
		float64(c.Right), float64(c.Wrong), c.meanSeconds(), float64(s.Person.Character))
}
