package sums

import (
	"cmp"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
)

// face is what a card shows.
type face uint8

const (
	blank face = iota
	asking
	// solved and corrected both show the problem with its right answer.
	solved
	corrected
	// checking has been answered, and waits for its mark to be stored.
	checking
)

const (
	solvedTime = uint16(game.Second / 2)
	// clearTime outlasts any input that is on its way when the host takes a problem away, so
	// that no answer is marked against a problem that its player has not seen.
	clearTime = uint16(game.Second)
)

// doubts is what keeps guessing from paying. A wrong answer moves a player one row down and
// a right one a row up, so anyone who is mostly right stays near the top, and a guesser sinks
// to the bottom at any pace. Worth is that of a right answer, in per cent, and wait is how long
// the correction of a wrong one stays up.
var doubts = [...]struct {
	worth int
	wait  game.Tick
}{
	{100, 2 * game.Second},
	{100, 2 * game.Second},
	{50, 3 * game.Second},
	{20, 4 * game.Second},
	{10, 5 * game.Second},
	{10, 5 * game.Second},
}

const maxDoubt = uint8(len(doubts) - 1)

// A level that adapts moves a step when Progress gets to progressStep either way. A right
// answer adds one and a wrong one takes slipProgress, so it settles where three in four are right.
const (
	progressStep = 6
	slipProgress = 3
)

// card is the one problem that a player is being asked. Since there is only one, every answer
// is known to be meant for it. The player predicts it, but for a verdict that is deferred.
type card struct {
	Problem problem
	Face    face `wire:"count 3"`
	// Number counts problems, and Seed decides the next.
	Number uint8
	Seed   uint32
	// Pause is the time until the next problem.
	Pause    uint16 `wire:"count 9"`
	Doubt    uint8  `wire:"count 3"`
	Level    game.Level
	Progress int8 `wire:"integer 5"`
	// Begun is set by a player's first step or key. Nothing is asked of one who is still reading how to play.
	Begun bool
	// The host sets Lonely while there are others to go and find, Practice in a warm-up, and
	// Deferred while verdicts wait for the store.
	Lonely, Practice, Deferred bool
}

// advance runs a tick, and deals the next problem when it is due.
func (c *card) advance(l *lesson, in game.Input) {
	// A deferred verdict reaches its player a round trip late, so its time runs from when they see it.
	if c.Deferred && c.judged() && !c.seen(in) {
		return
	}
	game.CountDown(&c.Pause)
	if c.open() || c.Pause > 0 {
		return
	}
	c.Face = blank
	if c.Begun && !c.Lonely {
		c.deal(l)
	}
}

// open reports whether the card shows a problem with no verdict.
func (c *card) open() bool { return c.Face == asking || c.Face == checking }

func (c *card) judged() bool { return c.Face == solved || c.Face == corrected }

func (c *card) deal(l *lesson) {
	random := geom.Random{State: uint64(c.Seed)}
	c.Problem = l.next(c.Level.Step, l.answer(c.Problem), &random)
	c.Face, c.Number, c.Seed = asking, c.Number+1, seedFrom(&random)
}

// turnTo deals on to a question, and reports whether the card then has it. A card from a checkpoint is behind
// the marks that have been stored since, by the problem that it has and by any that were taken away unanswered.
func (c *card) turnTo(l *lesson, asked game.Question) bool {
	const mostBehind = 3
	ahead := *c
	for range mostBehind + 1 {
		if l.question(ahead.Problem) == asked {
			ahead.Begun = true
			*c = ahead
			return true
		}
		ahead.deal(l)
	}
	return false
}

func seedFrom(random *geom.Random) uint32 { return uint32(random.Next() >> 33) }

// prompt numbers what the card shows for a [game.Prompter]: one of eight problems, or a verdict.
func (c *card) prompt() uint8 {
	const problems = 8
	if c.judged() {
		return 1 + problems
	}
	return 1 + c.Number%problems
}

// seen reports whether an input's player was not looking at something else than the card shows.
func (c *card) seen(in game.Input) bool { return in.Prompt == 0 || in.Prompt == c.prompt() }

// awaits reports whether an input can answer the card.
func (c *card) awaits(in game.Input) bool { return c.Face == asking && c.seen(in) }

// take takes an answer to the problem that is being asked, and reports whether it is right.
func (c *card) take(l *lesson, answer int) (right bool) {
	right = answer == l.answer(c.Problem)
	if c.Deferred {
		c.Face = checking
	} else {
		c.judge(right)
	}
	return right
}

// judge gives the verdict.
func (c *card) judge(right bool) {
	doubt := min(c.Doubt, maxDoubt)
	if right {
		c.Face, c.Pause, c.Doubt = solved, solvedTime, max(doubt, 1)-1
		c.adapt(1)
	} else {
		c.Face, c.Pause, c.Doubt = corrected, uint16(doubts[doubt].wait), min(doubt+1, maxDoubt)
		c.adapt(-slipProgress)
	}
}

// adapt leaves the level alone in a warm-up, where a wrong answer may only be a try at the keys,
// and for the teacher's own questions, which have no level.
func (c *card) adapt(progress int8) {
	if !c.Level.Adapts || c.Practice || c.Problem.Operation == listed {
		return
	}
	c.Progress += progress
	if steps := int(c.Progress / progressStep); steps != 0 {
		step := int(cmp.Or(c.Level.Step, middleLevel)) + steps
		c.Level.Step, c.Progress = uint8(max(1, min(step, game.MaxLevel))), 0
	}
}

// worth is that of a right answer now, in per cent.
func (c *card) worth() int { return doubts[min(c.Doubt, maxDoubt)].worth }

// withdraw takes the problem away unanswered.
func (c *card) withdraw() { c.Face, c.Pause = blank, max(c.Pause, clearTime) }
