package sums

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// Values of the option for operations.
const (
	onlyAddition       = 1
	onlySubtraction    = 2
	onlyMultiplication = 3
	onlyDivision       = 7
	productsBothWays   = 8
	allFour            = 9
)

const sixSevenEight = 0b1110_0000

// deal is the problems that one player would be asked in a row.
func deal(l *lesson, step uint8, count int) []problem {
	random, dealt, last := geom.Random{State: 1}, make([]problem, count), -1
	for n := range dealt {
		dealt[n] = l.next(step, last, &random)
		last = l.answer(dealt[n])
	}
	return dealt
}

func listOf(answers ...int32) (list []game.Question) {
	for n, answer := range answers {
		list = append(list, game.Question{Text: "Question " + string(rune('A'+n)), Answer: answer})
	}
	return list
}

func TestProblemsKeepToTheLeadersRangeUnlessItIsTiny(t *testing.T) {
	for name, c := range map[string]struct {
		smallest, largest, tables int32
		terms, factors            span
	}{
		"the default":         {1, 20, 9, span{1, 20}, span{1, 9}},
		"below the tables":    {0, 5, 9, span{0, 5}, span{0, 5}},
		"above the tables":    {50, 99, 12, span{50, 99}, span{1, 12}},
		"the wrong way round": {12, 3, 99, span{3, 12}, span{3, 12}},
		"the widest":          {0, 999, 99, span{0, 999}, span{0, 99}},
		"one number":          {7, 7, 9, span{3, 7}, span{3, 7}},
		"one large number":    {999, 999, 2, span{990, 999}, span{1, 5}},
	} {
		l := lessonOf(setupWith(map[int]int32{optionSmallest: c.smallest, optionLargest: c.largest, optionTables: c.tables}))
		got := [...]span{{lo: maxOperand}, {lo: maxOperand}, {lo: maxOperand}}
		for _, p := range deal(&l, 0, 30_000) {
			s := &got[p.Operation]
			*s = span{min(s.lo, int(p.Left), int(p.Right)), max(s.hi, int(p.Left), int(p.Right))}
		}
		assert.Equal(t, [...]span{c.terms, c.terms, c.factors}, got, name)
	}
}

func TestChosenTablesAreAskedWholeAndNoOthers(t *testing.T) {
	l := lessonOf(setupWith(map[int]int32{optionOperations: productsBothWays, optionChosenTables: sixSevenEight, optionTables: 12, optionMissing: someMissing}))
	texts := map[string]bool{}
	for _, p := range deal(&l, 0, 10_000) {
		texts[l.question(p).Text] = true
	}
	for _, text := range []string{"7 × 12", "12 × 7", "6 × 1", "56 ÷ 7", "96 ÷ 8", "7 × ? = 56", "? ÷ 6 = 9"} {
		assert.Contains(t, texts, text)
	}
	const facts, bothChosen = 3 * 12, 3 * 3
	assert.Len(t, texts, 5*facts-bothChosen, "each fact has five forms")
}

func TestEachChoiceOfOperationsAsksForThoseThatItNames(t *testing.T) {
	choices := info.Options[optionOperations].Choices
	assert.Equal(t, []string{
		"all three", "addition", "subtraction", "multiplication",
		"addition and subtraction", "addition and multiplication", "subtraction and multiplication",
	}, choices[:7], "these are released")
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(choices))), 1<<listed-1, "every combination is there")
	for n, choice := range choices[1:] {
		l := lessonOf(setupWith(map[int]int32{optionOperations: int32(n + 1)}))
		var asked []operation
		for _, p := range deal(&l, 0, 100) {
			asked = append(asked, p.Operation)
		}
		assert.Equal(t, choice, topicsOf(slices.Compact(slices.Sorted(slices.Values(asked)))))
	}
}

func TestListIsAskedAloneUnlessItCouldBeGuessed(t *testing.T) {
	for share, answers := range map[float64][]int32{1: {1, 2, 3, 4, 5}, 0.6: {56, 42, 63}, 0.2: {56}} {
		setup := setupWith(nil)
		setup.Questions = listOf(answers...)
		l := lessonOf(setup)
		own := slices.DeleteFunc(deal(&l, 0, 2000), func(p problem) bool { return p.Operation != listed })
		assert.InDelta(t, share, float64(len(own))/2000, 0.07)
		assert.Equal(t, share < 1, len(preview(setup).Words) > 1, "the teacher is told")
	}
}

// guessableLessons is the corners of what can be set, where answers are fewest.
func guessableLessons() (setups []game.Setup) {
	for _, operations := range []int32{onlyAddition, onlySubtraction, onlyMultiplication, onlyDivision, allFour} {
		for _, missing := range []int32{noneMissing, allMissing} {
			for _, n := range [][4]int32{
				{0, 1, 2, 0}, {1, 1, 2, 1}, {1, 10, 9, 0}, {1, 20, 9, 0}, {12, 12, 99, 0}, {99, 99, 99, 0}, {999, 999, 99, 0}, {0, 999, 5, sixSevenEight},
			} {
				setups = append(setups, setupWith(map[int]int32{
					optionOperations: operations, optionMissing: missing,
					optionSmallest: n[0], optionLargest: n[1], optionTables: n[2], optionChosenTables: n[3],
				}))
			}
		}
	}
	for _, answers := range [][]int32{
		{0}, {game.MaxAnswer}, {0, 1}, {1, 2, 3, 4, 5}, slices.Repeat([]int32{0, 1}, game.MaxQuestions/2),
		append(slices.Repeat([]int32{2}, 50), 0, 1, 3, 4, 5, 6, 7, 8),
	} {
		setup := setupWith(map[int]int32{optionOperations: onlySubtraction, optionLargest: 1})
		setup.Questions = listOf(answers...)
		setups = append(setups, setup)
	}
	return setups
}

func TestNoGuessIsRightMoreThanOneTimeInFourAtAnyLevel(t *testing.T) {
	const count = 6000
	for _, setup := range guessableLessons() {
		l := lessonOf(setup)
		for step := range uint8(game.MaxLevel + 1) {
			// The best guess is the commonest answer or, just after that, the second commonest.
			dealt, times := deal(&l, step, count), make([]int, game.MaxAnswer+1)
			for _, p := range dealt {
				if !avatarTable.Fits(person{Card: card{Problem: p}}) || p.Operation == division && p.Left%p.Right != 0 {
					require.FailNow(t, "a problem cannot be asked", "%v in %v", p, setup.Options)
				}
				times[l.answer(p)]++
			}
			first := slices.Index(times, slices.Max(times))
			times[first] = 0
			next, right := slices.Index(times, slices.Max(times)), 0.0
			for n, p := range dealt[1:] {
				last, answer := l.answer(dealt[n]), l.answer(p)
				right += game.OneIf(answer == last || answer == first || last == first && answer == next)
			}
			assert.Less(t, right/count, 0.275, "%v with %d questions, at level %d", setup.Options, len(setup.Questions), step)
		}
	}
}

func TestPreviewSaysWhatWillBeAsked(t *testing.T) {
	for _, c := range []struct {
		options map[int]int32
		words   []string
		sample  string
	}{
		{nil, []string{"Addition and subtraction with numbers from 1 to 20.", "Multiplication with numbers from 1 to 9."}, `^\d+ [+−×] \d+$`},
		{
			map[int]int32{optionOperations: productsBothWays, optionChosenTables: sixSevenEight, optionTables: 12, optionMissing: allMissing},
			[]string{"Multiplication and division in the 6, 7 and 8 times tables, with numbers from 1 to 12.", "Every problem has a missing number."},
			`^([678] × \?|\? ÷ [678]) = \d+$`,
		},
		{
			map[int]int32{optionOperations: onlyAddition, optionLargest: 2},
			[]string{"Addition with numbers from 1 to 5.", "That is more numbers than you chose, since so few could be guessed."},
			`^[1-5] \+ [1-5]$`,
		},
	} {
		p := preview(setupWith(c.options))
		assert.Equal(t, c.words, p.Words)
		assert.Len(t, p.Samples, samplesShown)
		for _, sample := range p.Samples {
			assert.Regexp(t, c.sample, sample)
		}
	}
}
