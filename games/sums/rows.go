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
	Joy     uint8
}

// What a player alone is told of themselves, and cannot predict.
type statusRow struct {
	Joy   uint8
	Score int32 `wire:"count 24"`
	// Answered is how many of their answers the host has marked in this round.
	Answered uint16
}

// The round, which is always there.
type roundRow struct {
	// Practice is a warm-up or its countdown.
	Practice, Over bool
	// Seconds are those left of the countdown, the round or its result. They are 0 if no clock will end it.
	Seconds float64 `wire:"count 13"`
	Number  uint8   `wire:"counter 8"`
}

// A bit for each square of the town that someone is in: rows from -Z on, and the lowest bit towards -X.
type crowdRow struct{ Row crowd }

// The host's verdict on a shot.
type judgedRow struct {
	Shooter, Target game.Player `wire:"count 9"`
	Shot            uint8       `wire:"counter 3"`
	Outcome         outcome     `wire:"count 2"`
}

// Joy changes hands. Less is lost than won by someone who is guarded, or has little left.
type takenRow struct {
	From, By  game.Player `wire:"count 9"`
	Won, Lost int         `wire:"count 6"`
	Spark     bool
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
	Guard     bool
	MayReturn bool
}

// The predicted player's card.
type cardRow struct {
	problem
	Result, Answer int
	Face           face
	Number         uint8
	Worth          int // of a right answer, in per cent
	Begun, Lonely  bool
}

// An answer in the air.
type shotRow struct{ firedRow }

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
}
