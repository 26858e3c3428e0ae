package sums

import (
	"strconv"

	"github.com/volley-game/volley/game"
)

type operation uint8

const (
	addition operation = iota
	subtraction
	multiplication
	division
	// listed is a question from the teacher's own list.
	listed
)

var (
	topics = [...]string{"addition", "subtraction", "multiplication", "division", "list"}
	signs  = [listed]string{"+", "−", "×", "÷"}
)

// problem is a question in a form that fits a row. Left is the index of one that is listed.
type problem struct {
	Operation operation `wire:"count 3"`
	Left      uint16    `wire:"count 14"`
	Right     uint16    `wire:"count 10"`
	// Missing gives the result, and asks for Left in a division and for Right in the others.
	Missing bool
}

func (p problem) result() int {
	switch left, right := int(p.Left), int(p.Right); p.Operation {
	case addition:
		return left + right
	case subtraction:
		return left - right
	case multiplication:
		return left * right
	default:
		return left / max(1, right)
	}
}

func (l *lesson) answer(p problem) int {
	switch {
	case p.Operation >= listed:
		return int(l.listed(p).Answer)
	case !p.Missing:
		return p.result()
	case p.Operation == division:
		return int(p.Left)
	default:
		return int(p.Right)
	}
}

// listed is empty for an index beyond the list, which only a faulty host can send.
func (l *lesson) listed(p problem) game.Question {
	if int(p.Left) >= len(l.list) {
		return game.Question{}
	}
	return l.list[p.Left]
}

// question writes a problem in the one way by which reports know it.
func (l *lesson) question(p problem) game.Question {
	if p.Operation >= listed {
		return l.listed(p)
	}
	left, right, result := strconv.Itoa(int(p.Left)), strconv.Itoa(int(p.Right)), ""
	if p.Missing {
		result = " = " + strconv.Itoa(p.result())
		if p.Operation == division {
			left = "?"
		} else {
			right = "?"
		}
	}
	return game.Question{Text: left + " " + signs[p.Operation] + " " + right + result, Answer: int32(l.answer(p))}
}
