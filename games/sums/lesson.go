package sums

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Every answer fits four digits.
const (
	maxOperand = 999
	maxFactor  = 99
	// lastTable is the highest times table that can be chosen.
	lastTable = 12
)

// fewestAnswers is the least that any lesson has to choose from. No answer comes twice
// running, so a guess is right at most one time in four.
const fewestAnswers = 5

// syllabuses is the operations of each value of the option.
var syllabuses = [...][]operation{
	{addition, subtraction, multiplication},
	{addition},
	{subtraction},
	{multiplication},
	{addition, subtraction},
	{addition, multiplication},
	{subtraction, multiplication},
	{division},
	{multiplication, division},
	{addition, subtraction, multiplication, division},
	{addition, division},
	{subtraction, division},
	{addition, subtraction, division},
	{addition, multiplication, division},
	{subtraction, multiplication, division},
}

// Values of the option for missing-number problems.
const (
	noneMissing = iota
	someMissing
	allMissing
)

// middleLevel is the lesson as it is set.
const middleLevel = 3

// levels is the size of each level's numbers, in per cent of the lesson's own.
var levels = [game.MaxLevel + 1]struct{ terms, factors int }{
	0: {100, 100}, 1: {35, 55}, 2: {65, 80}, middleLevel: {100, 100}, 4: {150, 115}, 5: {250, 135},
}

// span is the whole numbers from lo to hi.
type span struct{ lo, hi int }

func (s span) pick(random *geom.Random) int { return random.Within(s.lo, s.hi) }

// scaled keeps a span that starts at 0 or 1 starting there.
func (s span) scaled(percent, most int) span {
	if s.lo > 1 {
		s.lo = max(1, min(s.lo*percent/100, most))
	}
	return span{s.lo, max(s.lo, min(s.hi*percent/100, most))}
}

// widened holds at least so many numbers, by adding easier ones first. Large numbers are slow
// to work out and no slower to guess, so they need more.
func (s span) widened(fewest, most int) span {
	if s.hi > lastTable {
		fewest += fewestAnswers
	}
	s.lo = min(s.lo, max(1, s.hi-fewest+1))
	return span{s.lo, min(most, max(s.hi, s.lo+fewest-1))}
}

// lesson is the problems that the leader has asked for.
type lesson struct {
	operations []operation
	// terms are added and subtracted. Products are of two factors or, if there are tables, of one and a factor.
	terms, factors span
	tables         []int
	missing        int32

	list []game.Question
	// padding is how many made-up problems are mixed into a list that is easy to guess at.
	padding int
	// listAnswers is the list's different answers, in order.
	listAnswers []int
}

// lessonOf takes the ends of the range in either order.
func lessonOf(setup game.Setup) lesson {
	o := setup.Options
	l := lesson{
		operations: syllabuses[o[optionOperations]], missing: o[optionMissing],
		terms: span{int(min(o[optionSmallest], o[optionLargest])), int(max(o[optionSmallest], o[optionLargest]))},
	}
	for table := 1; table <= lastTable; table++ {
		if o[optionChosenTables]&(1<<(table-1)) != 0 {
			l.tables = append(l.tables, table)
		}
	}
	l.factors = span{1, int(o[optionTables])}
	if len(l.tables) == 0 {
		// A range that lies wholly above the tables says nothing of where they start.
		if l.terms.lo < l.factors.hi {
			l.factors.lo = max(1, l.terms.lo)
		}
		l.factors.hi = max(1, min(l.factors.hi, l.terms.hi))
	}
	l.setList(setup.Questions)
	return l
}

// setList pads a list until its commonest answer is at most one in fewestAnswers.
func (l *lesson) setList(list []game.Question) {
	l.list = list
	commonest := 0
	for _, q := range list {
		same := 0
		for _, other := range list {
			same += int(game.OneIf(other.Answer == q.Answer))
		}
		commonest = max(commonest, same)
		if at, found := slices.BinarySearch(l.listAnswers, int(q.Answer)); !found {
			l.listAnswers = slices.Insert(l.listAnswers, at, int(q.Answer))
		}
	}
	l.padding = max(0, fewestAnswers*commonest-len(list))
}

// spans is the numbers of a level. They leave room for answers that the list does not have.
func (l *lesson) spans(step uint8) (terms, factors span) {
	level, fewest := levels[min(step, game.MaxLevel)], fewestAnswers+len(l.listAnswers)
	return l.terms.scaled(level.terms, maxOperand).widened(fewest, maxOperand), l.factors.scaled(level.factors, maxFactor).widened(fewest, maxFactor)
}

// drawTries bounds each search for a problem with a suitable answer.
const drawTries = 24

// next is a problem of a level, whose answer is not the last one.
func (l *lesson) next(step uint8, last int, random *geom.Random) (p problem) {
	for range drawTries {
		if p = l.draw(step, random); l.answer(p) != last {
			break
		}
	}
	return p
}

func (l *lesson) draw(step uint8, random *geom.Random) (p problem) {
	if n := random.Below(max(1, len(l.list)+l.padding)); n < len(l.list) {
		return problem{Operation: listed, Left: uint16(n)}
	}
	for range drawTries {
		p = l.invent(step, random)
		if _, found := slices.BinarySearch(l.listAnswers, l.answer(p)); !found {
			break
		}
	}
	return p
}

// invent makes a problem whose answer is whole and not negative. Where answers are few, it
// picks the answer first, so that none is likelier than the rest.
func (l *lesson) invent(step uint8, random *geom.Random) problem {
	terms, factors := l.spans(step)
	op := l.operations[random.Below(len(l.operations))]
	missing := l.missing == allMissing || l.missing == someMissing && random.OneIn(3)
	var left, right int
	switch {
	case op == addition:
		left, right = terms.pick(random), terms.pick(random)
	case op == subtraction && missing:
		right = terms.pick(random)
		left = random.Within(right, terms.hi)
	case op == subtraction:
		difference := random.Within(0, terms.hi-terms.lo)
		right = random.Within(terms.lo, terms.hi-difference)
		left = right + difference
	case op == division:
		right = l.table(factors, random)
		left = right * factors.pick(random)
	default:
		left, right = l.table(factors, random), factors.pick(random)
		if !missing {
			left, right = l.varyProduct(left, right, random)
		}
	}
	return problem{Operation: op, Left: uint16(left), Right: uint16(right), Missing: missing}
}

func (l *lesson) table(factors span, random *geom.Random) int {
	if len(l.tables) == 0 {
		return factors.pick(random)
	}
	return l.tables[random.Below(len(l.tables))]
}

// varyProduct asks a table both ways round, and a lesson that starts at 0 for a product of 0 now and then.
func (l *lesson) varyProduct(table, factor int, random *geom.Random) (left, right int) {
	if l.terms.lo == 0 && random.OneIn(lastTable) {
		factor = 0
	}
	if random.OneIn(2) {
		return factor, table
	}
	return table, factor
}
