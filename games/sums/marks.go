package sums

import "github.com/volley-game/volley/game"

var _ game.Quiz = (*match)(nil)

const (
	// answerPoints is what a right answer scores, whatever its operation and level, so that a mixed class plays one game.
	answerPoints = 20
	// maxThinking is the most that one answer counts as having taken.
	maxThinking = uint16(60 * game.Second)
	// maxUntaken is the marks that are kept for a room that does not take them: ten from everyone in a full one.
	maxUntaken = 10 * maxPlayers
)

// stopwatch times an answer from when its problem appears to when its last digit is typed.
// Aiming, and waiting for someone to aim at, come after that.
type stopwatch struct {
	// Shown is how long the problem has been up, and Took is what that was when Typed last changed.
	Shown, Took, Typed uint16
}

func (w *stopwatch) tick(typed uint16) {
	w.Shown = min(w.Shown+1, maxThinking)
	if typed != w.Typed {
		w.Typed, w.Took = typed, w.Shown
	}
}

// marks is how one player has done in this round.
type marks struct {
	Right, Wrong uint16
	// Streak is the right answers since the last wrong one.
	Streak uint16
	// Ticks is the time that the right answers took between them.
	Ticks uint32
}

// figures is a player's columns of a result. None goes out with the scores.
type figures struct {
	Right, Wrong uint16
	Seconds      float64 `wire:"count 13 /100"` // the mean of a right answer
}

var figuresTable = game.NewTable[figures]()

// counts reports whether anything is won, lost or marked just now.
func (m *match) counts() bool { return m.Phase == game.Playing || m.Phase == game.Overtime }

// mark records the answer that a player's card has just taken.
func (m *match) mark(p game.Player, given int, right bool) {
	s := &m.Players[p]
	if asked := s.Person.Card.Problem; s.Human && len(m.untaken) < maxUntaken {
		m.untaken = append(m.untaken, game.Mark{
			Player: p, Asked: m.lesson.question(asked), Topic: topics[asked.Operation],
			Given: int32(given), Right: right, Took: game.Tick(s.Stopwatch.Took),
		})
	}
}

// count adds an answer to a player's score and figures.
func (m *match) count(p game.Player, right bool, took uint16, worth int) {
	s := &m.Players[p]
	if k := &s.Marks; right {
		k.Right, k.Streak, k.Ticks = k.Right+1, k.Streak+1, k.Ticks+uint32(took)
		s.credit(answerPoints * worth / 100)
		m.Highlight(game.Highlight{By: p, Worth: int32(answerPoints * worth / 100)})
		s.Tally.Add(countRight, 1)
		s.Tally.Best(countBestStreak, int(k.Streak))
	} else {
		k.Wrong, k.Streak = k.Wrong+1, 0
		s.Tally.Add(countWrong, 1)
	}
}

// DeferVerdicts implements game.Quiz.
func (m *match) DeferVerdicts() { m.deferring = true }

// GiveVerdict shows nothing of a problem that has been taken away since, though its answer counts.
func (m *match) GiveVerdict(k game.Mark) {
	if !m.counts() {
		return
	}
	c := &m.Players[k.Player].Person.Card
	m.count(k.Player, k.Right, uint16(min(k.Took, game.Tick(maxThinking))), c.worth())
	if c.turnTo(&m.lesson, k.Asked) && c.open() {
		c.judge(k.Right)
	}
}

// TakeMarks implements game.Quiz.
func (m *match) TakeMarks() []game.Mark {
	taken := m.untaken
	m.untaken = m.untaken[:0]
	return taken
}

// SetLevel replaces a problem of another level at once, since the player may be stuck on it.
func (m *match) SetLevel(p game.Player, level game.Level) {
	c := &m.Players[p].Person.Card
	level.Step = min(level.Step, game.MaxLevel)
	if level.Step != c.Level.Step {
		c.Progress = 0
		c.withdraw()
	}
	c.Level = level
}

// LevelOf implements game.Quiz.
func (m *match) LevelOf(p game.Player) game.Level { return m.Players[p].Person.Card.Level }

// Figures sums up a player's marks.
func (m *match) Figures(p game.Player) game.Values {
	k := &m.Players[p].Marks
	return figuresTable.Values(figures{k.Right, k.Wrong, game.Tick(k.Ticks).Seconds() / float64(max(1, k.Right))})
}

// ResumeFigures implements game.Resumer. The run of right answers starts again.
func (m *match) ResumeFigures(p game.Player, values game.Values) {
	right, wrong, seconds := uint16(values[0]), uint16(values[1]), figuresTable.Layout.Fields[2].Value(values[2])
	m.Players[p].Marks = marks{Right: right, Wrong: wrong, Ticks: uint32(seconds * float64(right) * float64(game.Second))}
}
