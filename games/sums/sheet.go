package sums

import (
	"math"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// outcome is how a shot ends.
type outcome uint8

const (
	missed outcome = iota
	right
	wrong
	// late answers a problem that has only just been solved.
	late
	absorbed
	// returned is a bounce that hits its shooter.
	returned
)

// lateGrace is how long a solved problem's answer costs nothing, since it may already be
// typed or in the air.
const lateGrace = 2 * game.Second

// sheet is the problems of one player, with those that they replaced.
type sheet struct {
	Problems, Former [problemsEach]problem
	// SolvedAt is when Solver solved the former problem. It is 0 where there was none.
	SolvedAt [problemsEach]game.Tick
	Solver   [problemsEach]game.Player
}

// judge marks an answer against the problems as its shooter saw them. The place of a
// wrong answer is that of the problem which it comes nearest to solving. Stale says
// that the problem has been replaced since.
func (s *sheet) judge(l *lesson, answer int, shooter game.Player, seen game.Moment) (o outcome, place int, stale bool) {
	o, least := wrong, math.MaxInt
	for i, p := range s.Problems {
		off := max(answer-l.answer(i, p), l.answer(i, p)-answer)
		if off == 0 {
			return right, i, false
		}
		if off < least {
			place, least = i, off
		}
	}
	for i, p := range s.Former {
		since := seen - game.Moment(s.SolvedAt[i])
		switch {
		case s.SolvedAt[i] == 0 || l.answer(i, p) != answer:
		case since < snapshotEvery && s.Solver[i] != shooter:
			return right, i, true
		case since < game.Moment(lateGrace):
			o, place, stale = late, i, true
		}
	}
	return o, place, stale
}

// accepts reports whether an answer is anything but wrong.
func (s *sheet) accepts(l *lesson, answer int, seen game.Moment) bool {
	o, _, _ := s.judge(l, answer, game.Nobody, seen)
	return o != wrong
}

func (s *sheet) replace(place int, p problem, solver game.Player, now game.Tick) {
	s.Former[place], s.Problems[place], s.SolvedAt[place], s.Solver[place] = s.Problems[place], p, now, solver
}

// fresh is a problem whose answer is none of the sheet's, if the range has one to find.
func (s *sheet) fresh(l *lesson, place int, random *geom.Random) (p problem) {
	const tries = 16
	for range tries {
		p = l.invent(place, random)
		if !s.answeredBy(l, l.answer(place, p)) {
			break
		}
	}
	return p
}

func (s *sheet) answeredBy(l *lesson, answer int) bool {
	for i, p := range s.Problems {
		if l.answer(i, p) == answer {
			return true
		}
	}
	return false
}

func (s *sheet) deal(l *lesson, random *geom.Random) {
	*s = sheet{}
	for place := range s.Problems {
		s.Problems[place] = s.fresh(l, place, random)
	}
}
