package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// These repeat widths in the tags below.
const (
	answerBits = 14
	// A shot is told from its neighbours by the low bits of its number and of its tick.
	numberBits  = 3
	firedAtBits = 6
)

const crowdSide = 16

// Someone in the world, who is always on the ground. The slot is the player.
type personRow struct {
	At        geom.Vec   `wire:"point 14 1 /64"`
	Yaw       geom.Angle `wire:"direction 8"`
	Character Character  `wire:"count 2"`
	Stance    stance     `wire:"count 2"`
	// These four are of the last shot.
	Shots   uint8      `wire:"counter 3"`
	FiredAt uint8      `wire:"counter 6"`
	Aim     geom.Angle `wire:"heading 10"`
	Answer  uint16     `wire:"count 14"`
	vitals
}

// vitals is in both a person's row and a status's, as players are not sent their own person.
type vitals struct {
	Joy     uint8
	Problem [problemsEach]uint32 `wire:"count 20"` // see problem.packed
}

// The part of a person that its own player cannot predict.
type statusRow struct {
	vitals
	Score int32 `wire:"count 24"`
}

// One player's marks. The mirror gives it that player's slot.
type reportRow struct {
	Add, Subtract, Multiply reportedMarks
	Character               Character `wire:"count 2"`
}

type reportedMarks struct {
	Right, Wrong uint16  `wire:"count 12"`
	Seconds      float64 `wire:"count 10 /16"` // the mean of a right answer
}

// The round, which is always there.
type roundRow struct {
	Over bool
	// Seconds are those left to play or, once it is over, to the next round. They are 0
	// in a round without end, and while the leader holds the results.
	Seconds float64 `wire:"count 12"`
	Number  uint8   `wire:"counter 8"`
}

// A bit for each square of the minimap that someone is in: rows from -Z on, and the lowest bit towards -X.
type crowdRow struct{ Row crowd }

// The host's verdict on a shot.
type judgedRow struct {
	Shooter, Target game.Player `wire:"count 9"`
	Shot            uint8       `wire:"counter 3"`
	Outcome         outcome     `wire:"count 3"`
}

// Joy changes hands. What a bounce takes is taken by the player who loses it.
type takenRow struct {
	From, By game.Player `wire:"count 9"`
	Joy      int         `wire:"count 6"`
	Spark    bool
}

// A player runs out of joy.
type outRow struct {
	Player, By game.Player `wire:"count 9"`
}

// The predicted player's own readouts.
type hudRow struct {
	Target    game.Player // whom the arms aim at, or -1
	Aim       float64     // how far that is from straight ahead: the page hands it back as the controls' pitch
	Charge    float64     // rises to 1, at which the ability is ready
	Active    float64     // falls from 1 while the ability lasts
	Guard     float64     // seconds
	MayReturn bool
}

// One of the problems that float by a player.
type problemRow struct {
	Owner       game.Player
	Place       int
	Operation   operation
	Left, Right uint16
}

// An answer in the air.
type shotRow struct {
	firedRow
	Bounced bool
}

// An answer leaves its shooter.
type firedRow struct {
	At      geom.Vec
	Yaw     geom.Angle
	Shooter game.Player
	Answer  uint16
}

// An answer's flight ends.
type landedRow struct {
	At              geom.Vec
	Shooter, Target game.Player // Target is -1 if it has met nobody
	Outcome         outcome
	Place           int // of the problem that it answers
}
