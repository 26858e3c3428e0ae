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
var sumSeconds = [...]float64{addition: 1.1, subtraction: 1.3, multiplication: 1.6, division: 1.6, listed: 2}

const (
	digitSeconds = 0.5
	keySeconds   = 0.25
)

// working is the problem that a bot is on.
type working struct {
	Begun bool
	// Number is that of its card.
	Number uint8
	// Answer is what it will have typed when Left runs out.
	Answer, Left uint16
}

// work spends one tick on a card's problem, and reports whether an answer is ready.
func (w *working) work(l *lesson, c *card, skill int, random *geom.Random) bool {
	if c.Face != asking {
		return false
	}
	if !w.Begun || w.Number != c.Number {
		w.begin(l, c, float64(skill)/game.MaxSkill, random)
	}
	game.CountDown(&w.Left)
	return w.Left == 0
}

func (w *working) begin(l *lesson, c *card, skill float64, random *geom.Random) {
	p := c.Problem
	answer := l.answer(p)
	seconds := sumSeconds[p.Operation] + geom.Mul(keySeconds, digits(answer))
	if p.Operation != listed {
		seconds += geom.Mul(digitSeconds, digits(int(p.Left))+digits(int(p.Right))-2)
	}
	seconds = geom.Mul(geom.Mul(seconds, geom.Lerp(slowestPace, fastestPace, skill)), random.Between(0.7, 1.4))
	if random.Between(0, 100) < geom.Lerp(mostErrors, fewestErrors, skill) {
		answer = slip(answer, p, random)
	}
	*w = working{
		Begun: true, Number: c.Number,
		Answer: uint16(max(0, min(answer, game.MaxAnswer))), Left: uint16(geom.Mul(seconds, float64(game.Second))),
	}
}

// slip is a mistake that a person would make: a count that is one out, a dropped carry,
// or the next row of a table.
func slip(answer int, p problem, random *geom.Random) int {
	off := 1
	if p.Operation == multiplication && !p.Missing {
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
