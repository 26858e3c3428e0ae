package sums

import (
	"slices"
	"strconv"

	"github.com/volley-game/volley/game"
)

const (
	kindPerson = game.Body + iota
	// kindStatus is the part of a person that its own player cannot predict.
	kindStatus
	// kindReport is one player's marks. The mirror gives it that player's slot.
	kindReport
	kindRound
	// kindCrowd has a bit for each square of the minimap that someone is in: a row a
	// field from -Z on, and the lowest bit towards -X.
	kindCrowd

	// The host's events, which reach only the players whom they name. Joy that a
	// bounce takes is Taken by the player who loses it.
	kindJudged
	kindTaken
	kindOut

	// What the mirror adds.
	kindHud
	kindProblem
	kindShot

	// The mirror's cues. Both come at the moment that is drawn, ahead of the host's word.
	kindFired
	kindLanded
)

const (
	playerBits = 9
	answerBits = 14
	joyBits    = 8
	// A shot is told from its neighbours by the low bits of its number and of its tick.
	numberBits  = 3
	firedAtBits = 6
	crowdSide   = 16
)

// at is a layout that begins with a point. Everything is on the ground.
func at(name string, rest ...game.Field) game.Layout {
	point := []game.Field{game.Measure("x", 14, 6), game.Count("y", 1), game.Measure("z", 14, 6)}
	return game.Layout{Name: name, Fields: append(point, rest...)}
}

func player(name string) game.Field { return game.Count(name, playerBits) }

// plightFields end a person's layout and begin a status's, as players are not sent their own person.
var plightFields = []game.Field{
	game.Count("joy", joyBits),
	game.Count("problem0", 2*operandBits), game.Count("problem1", 2*operandBits), game.Count("problem2", 2*operandBits),
}

// reportFields has right and wrong answers, and the mean seconds of a right one, for each operation.
func reportFields() (fields []game.Field) {
	for _, name := range [operations]string{"add", "subtract", "multiply"} {
		fields = append(fields, game.Count(name+"Right", markBits), game.Count(name+"Wrong", markBits),
			game.Field{Name: name + "Seconds", Bits: 10, Step: 1.0 / 16})
	}
	return append(fields, game.Count("character", 2))
}

func crowdFields() (fields []game.Field) {
	for row := range crowdSide {
		fields = append(fields, game.Count("row"+strconv.Itoa(row), crowdSide))
	}
	return fields
}

var kinds = game.Kinds{
	// The four fields from shots on tell of the last shot.
	kindPerson: at("Person", append([]game.Field{
		game.Direction("yaw", 8), game.Count("character", 2), game.Count("stance", 2),
		game.Counter("shots", numberBits), game.Counter("firedAt", firedAtBits), game.Heading("aim", 10), game.Count("answer", answerBits),
	}, plightFields...)...),
	kindStatus: {Name: "Status", Fields: append(slices.Clone(plightFields), game.Count("score", 24))},
	kindReport: {Name: "Report", Fields: reportFields()},
	// Seconds are those left to play or, once it is over, to the next round. They are 0
	// in a round without end, and while the leader holds the results.
	kindRound: {Name: "Round", Fields: []game.Field{game.Flag("over"), game.Count("seconds", 12), game.Counter("number", 8)}},
	kindCrowd: {Name: "Crowd", Fields: crowdFields()},

	kindJudged: {Name: "Judged", Fields: []game.Field{player("shooter"), player("target"), game.Counter("shot", numberBits), game.Count("outcome", 3)}},
	kindTaken:  {Name: "Taken", Fields: []game.Field{player("from"), player("by"), game.Count("joy", 6), game.Flag("spark")}},
	kindOut:    {Name: "Out", Fields: []game.Field{player("player"), player("by")}},

	// Target is whom the arms aim at, or -1, and aim is how far that is from straight
	// ahead: the page hands it back as the controls' pitch. Charge rises to 1, at which
	// the ability is ready, and active falls from 1 while it lasts. Guard is in seconds.
	kindHud: {Name: "Hud", Fields: []game.Field{
		game.Integer("target", 16), game.Exact("aim"), game.Exact("charge"), game.Exact("active"), game.Exact("guard"), game.Flag("mayReturn"),
	}},
	kindProblem: {Name: "Problem", Fields: []game.Field{
		player("owner"), game.Count("place", 2), game.Count("operation", 2), game.Count("left", operandBits), game.Count("right", operandBits),
	}},
	kindShot: at("Shot", game.Direction("yaw", 16), player("shooter"), game.Count("answer", answerBits), game.Flag("bounced")),

	kindFired: at("Fired", game.Direction("yaw", 16), player("shooter"), game.Count("answer", answerBits)),
	// Target is -1 for a shot that has met nobody, and place is that of the problem it answers.
	kindLanded: at("Landed", player("shooter"), game.Integer("target", 16), game.Count("outcome", 3), game.Count("place", 2)),
}

var (
	personCharacter = kinds[kindPerson].Index("character")
	personStance    = kinds[kindPerson].Index("stance")
	personShots     = kinds[kindPerson].Index("shots")
	personFiredAt   = kinds[kindPerson].Index("firedAt")
	personAim       = kinds[kindPerson].Index("aim")
	personAnswer    = kinds[kindPerson].Index("answer")
	personJoy       = kinds[kindPerson].Index("joy")
)
