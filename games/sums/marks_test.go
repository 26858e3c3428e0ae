package sums

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

func TestEveryAnswerIsMarkedAgainstTheProblemThatWasAsked(t *testing.T) {
	setup := setupWith(nil)
	setup.Questions = []game.Question{{Text: "Πλευρές εξαγώνου", Answer: 6}}
	s := newStageOf(t, setup, onAvenue(0, 0))
	var want []game.Mark
	for _, c := range []struct {
		asked         problem
		text, topic   string
		answer, given int32
	}{
		{problem{addition, 17, 15, false}, "17 + 15", "addition", 32, 32},
		{problem{subtraction, 4, 4, false}, "4 − 4", "subtraction", 0, 0},
		{problem{multiplication, 3, 9, false}, "3 × 9", "multiplication", 27, 12},
		{problem{division, 56, 7, false}, "56 ÷ 7", "division", 8, 8},
		{problem{addition, 4, 5, true}, "4 + ? = 9", "addition", 5, 13},
		{problem{subtraction, 19, 2, true}, "19 − ? = 17", "subtraction", 2, 2},
		{problem{multiplication, 7, 8, true}, "7 × ? = 56", "multiplication", 8, 8},
		{problem{division, 56, 7, true}, "? ÷ 7 = 8", "division", 56, game.MaxAnswer},
		{problem{Operation: listed}, "Πλευρές εξαγώνου", "list", 6, 6},
	} {
		s.ask(0, c.asked)
		s.run(2*second - 1)
		s.shoot(0, int(c.given))
		want = append(want, game.Mark{
			Asked: game.Question{Text: c.text, Answer: c.answer}, Topic: c.topic, Given: c.given, Right: c.given == c.answer, Took: 2 * game.Second,
		})
	}
	assert.Equal(t, want, s.marks)
	assert.Equal(t, figuresTable.Values(figures{Right: 6, Wrong: 3, Seconds: 2}), s.Figures(0))
}

func TestOnePressIsOneAnswerAndAnEmptyBoxIsNone(t *testing.T) {
	s := newDuel(t)
	s.shoot(0, -1)
	assert.Empty(t, s.marks)
	s.held[0] = game.Controls{Buttons: Shoot, Choice: Choice(12, Scientist)}
	s.run(5 * second)
	assert.Len(t, s.marks, 1)
}

func TestLateInputsOfAStalledPageDoNotGiveItsAnswerToTheNextProblem(t *testing.T) {
	s := newDuel(t)
	held := game.Controls{Buttons: Shoot, Choice: Choice(s.answer(0), Scientist)}
	for _, controls := range []game.Controls{held, held.Released(), held} {
		s.held[0] = controls
		s.run(3 * second)
	}
	require.Len(t, s.marks, 1)
	assert.True(t, s.marks[0].Right)
}

func TestTimeTakenLeavesOutReadingTheRulesFindingCompanyAndAiming(t *testing.T) {
	s := newStage(t, onAvenue(0, 0), onAvenue(0, -8))
	s.card(0).Begun, s.card(0).Face = false, blank
	s.Players[0].Person.Guard, s.Players[1].Person.Guard = true, true
	s.run(15 * second)
	require.Equal(t, blank, s.card(0).Face, "nothing is asked before the first key")

	s.Players[1].Person.Body.Feet = onAvenue(0, -30)
	s.run(second)
	s.press(0, Shoot)
	s.run(15 * second)
	require.Equal(t, blank, s.card(0).Face, "nothing is asked with nobody near")

	s.Players[1].Person.Body.Feet = onAvenue(0, -8)
	answer := s.answer(0)
	s.run(2*second - 1)
	s.held[0].Choice = Choice(answer, Scientist)
	s.run(15 * second)
	s.shoot(0, answer)
	require.Len(t, s.marks, 1)
	assert.Equal(t, 2*game.Second, s.marks[0].Took)
}

func TestOneSlipCostsTwoSecondsAndNoPoints(t *testing.T) {
	s := newDuel(t)
	s.fire(0, 13)
	slipped := s.Tick
	answer := s.answer(0)
	assert.InDelta(t, 2, (s.Tick - slipped).Seconds(), 0.05)
	s.shoot(0, answer)
	assert.EqualValues(t, answerPoints+stake, s.Standing(0).Score)
	assert.Zero(t, s.card(0).Doubt)
}

func TestMarksThatNobodyTakesAreBounded(t *testing.T) {
	s := newDuel(t)
	for range maxUntaken + 5 {
		s.mark(0, 1, false)
	}
	assert.Len(t, s.TakeMarks(), maxUntaken)
	assert.Empty(t, s.TakeMarks())
}

func TestEachPupilIsAskedAtTheirOwnLevelForTheSamePoints(t *testing.T) {
	s := newStageOf(t, setupWith(map[int]int32{optionOperations: 1}), onAvenue(-3, 0), onAvenue(3, 0))
	s.SetLevel(0, game.Level{Step: 1})
	s.SetLevel(1, game.Level{Step: game.MaxLevel})
	var largest [2]uint16
	for n := range 60 {
		p := game.Player(n % 2)
		answer := s.answer(p)
		largest[p] = max(largest[p], s.card(p).Problem.Left, s.card(p).Problem.Right)
		s.shoot(p, answer)
	}
	assert.EqualValues(t, 7, largest[0])
	assert.InDelta(t, 48, largest[1], 2)
	assert.Equal(t, s.Standing(0).Score, s.Standing(1).Score)
}

func TestLevelAdaptsOnlyIfItMay(t *testing.T) {
	for adapts, want := range map[bool][]uint8{true: {4, 5, 5, 4, 1}, false: {0, 0, 0, 0, 0}} {
		s := newStage(t, geom.V(0, 0, 60))
		s.SetLevel(0, game.Level{Adapts: adapts})
		var steps []uint8
		for _, run := range []int{6, 6, 6, -2, -10} {
			for range run {
				s.solve(0)
			}
			for range -run {
				s.slip(0)
			}
			steps = append(steps, s.LevelOf(0).Step)
		}
		assert.Equal(t, want, steps)
	}
}
