package sums

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// guesser never reads a problem. It moves, aims and uses its ability as the best bot does.
type guesser struct {
	// every is the least time between its guesses.
	every game.Tick
	guess func(g *guesser) int
	// plausible is a sample of the lesson's answers, and likeliest the two commonest in it.
	plausible []int
	likeliest [2]int
	// last is the answer that the card last showed.
	last   int
	due    game.Tick
	random geom.Random
}

var strategies = [...]func(g *guesser) int{
	func(g *guesser) int { return g.plausible[g.random.Below(len(g.plausible))] },
	func(g *guesser) int { return g.likeliest[0] },
	func(g *guesser) int { return g.last },
	// The best there is: it knows that no answer comes twice running.
	func(g *guesser) int { return g.likeliest[int(game.OneIf(g.last == g.likeliest[0]))] },
}

var paces = [...]game.Tick{2, game.Second * 2 / 5, 2 * game.Second, 8 * game.Second}

func (g *guesser) study(l *lesson) {
	times := make([]int, game.MaxAnswer+1)
	for _, p := range deal(l, 0, 1000) {
		g.plausible = append(g.plausible, l.answer(p))
		times[l.answer(p)]++
	}
	for n := range g.likeliest {
		g.likeliest[n] = slices.Index(times, slices.Max(times))
		times[g.likeliest[n]] = 0
	}
}

func (g *guesser) play(m *match, p game.Player) game.Controls {
	s := &m.Players[p]
	if c := &s.Person.Card; c.Face == solved || c.Face == corrected {
		g.last = m.lesson.answer(c.Problem)
	}
	// Its bot has an answer ready whenever a guess is due.
	s.Bot.Working = working{Begun: true, Number: s.Person.Card.Number, Answer: uint16(g.guess(g)), Left: uint16(max(0, g.due-m.Tick))}
	controls := m.Think(p, game.MaxSkill)
	if s.Person.Card.Face != asking {
		controls.Choice = Choice(-1, s.Person.Character) // as the page empties the box
	}
	if controls.Buttons.Has(Shoot) {
		g.due = m.Tick + g.every
	}
	return controls
}

// guessingShare plays rounds of a lesson between a guesser of each strategy and pace and eight of
// the slowest bots. It is the best guesser's score as a share of a bot's, over all the rounds.
func guessingShare(t *testing.T, setup game.Setup, minutes, rounds int) float64 {
	t.Helper()
	const guessers, bots = len(strategies) * len(paces), 8
	var scores [guessers + bots]float64
	for round := range rounds {
		setup.Seed, setup.Length = uint64(round), game.Tick(minutes)*game.Minute
		m := newBotMatchOf(setup, guessers, make([]int, bots)...)
		var players [guessers]guesser
		for p := range players {
			players[p] = guesser{every: paces[p%len(paces)], guess: strategies[p/len(paces)], random: m.Random.Fork()}
			players[p].study(&m.lesson)
			m.Players[p].Person.Character = Character(p+round) % characters
		}
		m.person = func(p game.Player) game.Controls { return players[p].play(m.match, p) }
		m.run(int(setup.Length))
		for p := range scores {
			scores[p] += float64(m.Players[p].Score)
			assert.Positive(t, m.Players[p].Marks.Right+m.Players[p].Marks.Wrong, "everyone plays")
		}
	}
	var honest float64
	for _, score := range scores[guessers:] {
		honest += score / bots
	}
	return slices.Max(scores[:guessers]) / honest
}

func TestGuessingAtAnyPaceScoresUnderHalfOfTheSlowestBot(t *testing.T) {
	oneQuestion := setupWith(map[int]int32{optionOperations: onlySubtraction, optionLargest: 1})
	oneQuestion.Questions = listOf(0)
	lessons := []game.Setup{setupWith(nil), setupWith(map[int]int32{optionOperations: onlySubtraction, optionLargest: 10}), oneQuestion}
	lessons = append(lessons, guessableLessons()[:sweepSize(0, len(guessableLessons()))]...)
	worst := 0.0
	for _, setup := range lessons {
		// Luck weighs most in the shortest round, so that is judged over many.
		for _, c := range []struct{ minutes, rounds int }{{5, 1}, {1, 10}}[:sweepSize(1, 2)] {
			share := guessingShare(t, setup, c.minutes, c.rounds)
			t.Logf("%v with %d questions, %d minutes: %.2f", setup.Options, len(setup.Questions), c.minutes, share)
			assert.Less(t, share, 0.5, "%v with %d questions, %d minutes", setup.Options, len(setup.Questions), c.minutes)
			worst = max(worst, share)
		}
	}
	t.Logf("the worst is %.2f", worst)
}
