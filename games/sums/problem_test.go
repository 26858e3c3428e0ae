package sums

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game/geom"
)

func TestProblemsKeepToTheLeadersRange(t *testing.T) {
	for name, c := range map[string]struct {
		smallest, largest, tables int32
		terms, factors            [2]uint16
	}{
		"the default":         {1, 20, 9, [2]uint16{1, 20}, [2]uint16{1, 9}},
		"below the tables":    {0, 5, 9, [2]uint16{0, 5}, [2]uint16{0, 5}},
		"above the tables":    {50, 99, 12, [2]uint16{50, 99}, [2]uint16{1, 12}},
		"the wrong way round": {12, 3, 99, [2]uint16{3, 12}, [2]uint16{3, 12}},
		"one number":          {7, 7, 9, [2]uint16{7, 7}, [2]uint16{7, 7}},
		"the widest":          {0, 999, 99, [2]uint16{0, 999}, [2]uint16{0, 99}},
	} {
		l := lessonOf(setupWith(map[int]int32{optionSmallest: c.smallest, optionLargest: c.largest, optionTables: c.tables}))
		random := geom.Random{State: 1}
		for place, want := range [][2]uint16{c.terms, c.terms, c.factors} {
			got := [2]uint16{maxOperand, 0}
			for range 10_000 {
				p := l.invent(place, &random)
				got = [2]uint16{min(got[0], p.Left, p.Right), max(got[1], p.Left, p.Right)}
				if answer := l.answer(place, p); answer < 0 || answer > maxAnswer || unpackProblem(p.packed()) != p {
					require.FailNow(t, name, "%v gives %d", p, answer)
				}
			}
			assert.Equal(t, want, got, name)
		}
	}
}

func TestEachChoiceOfOperationsAsksForThoseThatItNames(t *testing.T) {
	names := [operations]string{"addition", "subtraction", "multiplication"}
	for n, choice := range info.Options[optionOperations].Choices[1:] {
		l := lessonOf(setupWith(map[int]int32{optionOperations: int32(n + 1)}))
		for op := range operations {
			if slices.Contains(l.operations[:], op) {
				assert.Contains(t, choice, names[op])
			} else {
				assert.NotContains(t, choice, names[op])
			}
		}
	}
}

func TestOneAnswerNeverSolvesTwoProblemsOfASheet(t *testing.T) {
	l, random := lessonOf(setupWith(nil)), geom.Random{State: 2}
	var s sheet
	s.deal(&l, &random)
	for n := range 3000 {
		s.replace(n%3, s.fresh(&l, n%3, &random), 0, 1)
		answers := map[int]bool{l.answer(n%3, s.Former[n%3]): true}
		for place, p := range s.Problems {
			answers[l.answer(place, p)] = true
		}
		require.Len(t, answers, 4)
	}
}
