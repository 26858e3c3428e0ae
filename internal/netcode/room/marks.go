package room

import (
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// markSummary is how one person is doing in a round of a [game.Quiz].
type markSummary struct {
	right, wrong int
	// slips has a bit for each of the last eight answers, set if it was wrong. The newest is the lowest.
	slips uint8
	// lastAt is the tick of the last answer, if there has been one.
	lastAt game.Tick
	// counted is that answer's mark, in a room whose marks are stored.
	counted wire.MarkID
}

func (m *markSummary) add(right bool, at game.Tick) {
	m.slips, m.lastAt = m.slips<<1, at
	if right {
		m.right++
	} else {
		m.wrong++
		m.slips |= 1
	}
}

// marksOf sums up a person's answers in this round, even those from before they last left it.
func (r *Room) marksOf(s *seat) markSummary { return r.round.summaries[s.id] }

// summarize adds an answer to its person's summary.
func (r *Room) summarize(id SeatID, right bool, mark wire.MarkID) {
	round := r.round
	if round.summaries == nil {
		round.summaries = map[SeatID]markSummary{}
	}
	summary := round.summaries[id]
	summary.add(right, r.tick)
	summary.counted = mark
	round.summaries[id] = summary
}

// takeMarks runs in each tick, while the places are still those in which the answers were given.
func (r *Room) takeMarks() {
	quiz, ok := r.round.match.(game.Quiz)
	if !ok {
		return
	}
	// A verdict changes the match, and with it what TakeMarks has returned.
	for _, mark := range slices.Clone(quiz.TakeMarks()) {
		switch s := r.round.places[mark.Player]; {
		case s == nil || s.bot:
		case r.marks.key == "":
			r.summarize(s.id, mark.Right, wire.MarkID{})
		default:
			r.keepMark(s, &mark)
		}
	}
}

func (r *Room) saveSummaries() (saved []wire.SavedSummary) {
	for who := range r.everyone() {
		if m, ok := r.round.summaries[who.ID]; ok && len(saved) < wire.MaxMembers {
			saved = append(saved, wire.SavedSummary{ID: who.ID, Right: m.right, Wrong: m.wrong, Slips: m.slips, LastAt: m.lastAt, Counted: m.counted})
		}
	}
	return saved
}

// restoreSummaries lacks the answers since the checkpoint, until [Room.Recall] brings them.
func (r *Room) restoreSummaries(saved []wire.SavedSummary) {
	r.round.summaries = map[SeatID]markSummary{}
	for _, s := range saved {
		r.round.summaries[s.ID] = markSummary{
			right: max(0, s.Right), wrong: max(0, s.Wrong), slips: s.Slips, lastAt: min(s.LastAt, r.tick), counted: s.Counted,
		}
	}
}
