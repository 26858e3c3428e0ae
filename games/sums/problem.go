package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

type operation uint8

const (
	addition operation = iota
	subtraction
	multiplication
	operations
)

// Every answer fits four digits.
const (
	maxOperand  = 999
	maxFactor   = 99
	maxAnswer   = 9999
	operandBits = 10
)

// problemsEach is how many problems float by a player.
const problemsEach = 3

// syllabuses is the operation of each problem, for each value of the option.
var syllabuses = [...][problemsEach]operation{
	{addition, subtraction, multiplication},
	{addition, addition, addition},
	{subtraction, subtraction, subtraction},
	{multiplication, multiplication, multiplication},
	{addition, subtraction, addition},
	{addition, multiplication, multiplication},
	{subtraction, multiplication, multiplication},
}

// problem is two numbers. Its place among a player's three says what joins them.
type problem struct{ Left, Right uint16 }

func (p problem) packed() uint32 { return uint32(p.Left)<<operandBits | uint32(p.Right) }

func unpackProblem(v uint32) problem {
	return problem{uint16(v >> operandBits), uint16(v & (1<<operandBits - 1))}
}

// lesson is the problems that the leader has asked for.
type lesson struct {
	operations                [problemsEach]operation
	smallest, largest, tables int
}

// lessonOf takes the ends of the range in either order.
func lessonOf(setup game.Setup) lesson {
	o := setup.Options
	return lesson{
		operations: syllabuses[o[optionOperations]], tables: int(o[optionTables]),
		smallest: int(min(o[optionSmallest], o[optionLargest])), largest: int(max(o[optionSmallest], o[optionLargest])),
	}
}

func (l *lesson) answer(place int, p problem) int {
	switch left, right := int(p.Left), int(p.Right); l.operations[place] {
	case addition:
		return left + right
	case subtraction:
		return left - right
	default:
		return left * right
	}
}

// invent makes a problem whose answer is never negative.
func (l *lesson) invent(place int, random *geom.Random) problem {
	lo, hi := l.smallest, l.largest
	if l.operations[place] == multiplication {
		// A range that lies wholly above the tables would leave one product.
		hi = min(hi, l.tables)
		if lo >= l.tables && l.smallest < l.largest {
			lo = 1
		}
		lo = min(lo, hi)
	}
	a, b := random.Within(lo, hi), random.Within(lo, hi)
	if l.operations[place] == subtraction && a < b {
		a, b = b, a
	}
	return problem{uint16(a), uint16(b)}
}
