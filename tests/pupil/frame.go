package pupil

import (
	"fmt"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/games/sums"
)

var kinds = sums.Game{}.Info().Kinds

// Field is the named value of a pose.
func Field(pose *game.Pose, name string) float64 { return pose.Values[kinds[pose.Kind].Index(name)] }

// Find is the first of some poses that is of the named kind, or nil.
func Find(poses []game.Pose, kind string) *game.Pose {
	for i := range poses {
		if kinds[poses[i].Kind].Name == kind {
			return &poses[i]
		}
	}
	return nil
}

// Asked reads the problem that a frame's card is asking, and works it out for itself. List is the
// match's own questions, if it has any.
func Asked(f *game.Frame, list []game.Question) (q game.Question, topic string, ok bool) {
	const asking, division, listed = 1, 3, 4
	card := Find(f.Poses, "Card")
	if card == nil || Field(card, "face") != asking {
		return q, "", false
	}
	op, left, right := int(Field(card, "operation")), int32(Field(card, "left")), int32(Field(card, "right"))
	if op == listed {
		if int(left) >= len(list) {
			panic("pupil: the match has a list of questions, so call SetList")
		}
		return list[left], "list", true
	}
	sign, result := [...]string{"+", "−", "×", "÷"}[op], [...]int32{left + right, left - right, left * right, left / max(1, right)}[op]
	switch {
	case Field(card, "missing") == 0:
		q = game.Question{Text: fmt.Sprintf("%d %s %d", left, sign, right), Answer: result}
	case op == division:
		q = game.Question{Text: fmt.Sprintf("? %s %d = %d", sign, right, result), Answer: left}
	default:
		q = game.Question{Text: fmt.Sprintf("%d %s ? = %d", left, sign, result), Answer: right}
	}
	return q, [...]string{"addition", "subtraction", "multiplication", "division"}[op], true
}

// InView is how many others a frame shows.
func InView(f *game.Frame) (others int) {
	for i := range f.Poses {
		if pose := &f.Poses[i]; pose.Kind == game.Body && pose.Slot != int(f.You) {
			others++
		}
	}
	return others
}
