package sums

import (
	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// A bot of the least skill takes slowestPace times as long as the seconds below, and errs
// in mostErrors of a hundred. The figures run evenly to those of the best.
const (
	slowestPace, fastestPace = 2.6, 0.8
	mostErrors, fewestErrors = 30, 4
)

// sumSeconds is the time to read and work out a problem of single digits. Each further
// digit in it adds digitSeconds, and each digit of the answer keySeconds.
var sumSeconds = [operations]float64{addition: 1.1, subtraction: 1.3, multiplication: 1.6}

const (
	digitSeconds = 0.5
	keySeconds   = 0.25
)

// working is the problem that a bot is on.
type working struct {
	Begun   bool
	Place   uint8
	Problem problem
	// Answer is what it will shoot when Left runs out.
	Answer, Left uint16
}

// work spends one tick on one of a sheet's problems, and reports whether an answer is
// ready. It starts again if someone else gets there first.
func (w *working) work(l *lesson, s *sheet, skill int, random *geom.Random) bool {
	if !w.Begun || s.Problems[w.Place] != w.Problem {
		w.begin(l, s, float64(skill)/game.MaxSkill, random)
	}
	game.CountDown(&w.Left)
	return w.Left == 0
}

func (w *working) begin(l *lesson, s *sheet, skill float64, random *geom.Random) {
	place := random.Below(problemsEach)
	p, op := s.Problems[place], l.operations[place]
	answer := l.answer(place, p)
	seconds := sumSeconds[op] + geom.Mul(digitSeconds, digits(int(p.Left))+digits(int(p.Right))-2) + geom.Mul(keySeconds, digits(answer))
	seconds = geom.Mul(geom.Mul(seconds, geom.Lerp(slowestPace, fastestPace, skill)), random.Between(0.7, 1.4))
	if random.Between(0, 100) < geom.Lerp(mostErrors, fewestErrors, skill) {
		answer = slip(answer, op, p, random)
	}
	*w = working{
		Begun: true, Place: uint8(place), Problem: p,
		Answer: uint16(max(0, min(answer, maxAnswer))), Left: uint16(geom.Mul(seconds, float64(game.Second))),
	}
}

// slip is a mistake that a person would make: a count that is one out, a dropped carry,
// or the next row of a table.
func slip(answer int, op operation, p problem, random *geom.Random) int {
	off := 1
	if op == multiplication {
		off = max(1, int(p.Left))
	} else if answer >= 10 && random.OneIn(3) {
		off = 10
	}
	if answer >= off && random.OneIn(2) {
		return answer - off
	}
	return answer + off
}

func digits(n int) (count float64) {
	for count = 1; n >= 10; n /= 10 {
		count++
	}
	return count
}
