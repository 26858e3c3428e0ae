package room

import (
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

// takeMarks runs in each tick, while the places are still those in which the answers were given.
func (r *Room) takeMarks() {
	round := r.round
	quiz, ok := round.match.(game.Quiz)
	if !ok {
		return
	}
	for _, mark := range quiz.TakeMarks() {
		s := round.places[mark.Player]
		if s == nil || s.bot {
			continue
		}
		if round.summaries == nil {
			round.summaries = map[SeatID]markSummary{}
		}
		summary := round.summaries[s.id]
		summary.add(mark.Right, r.tick)
		round.summaries[s.id] = summary
		r.keepMark(s, &mark)
	}
}

func (r *Room) saveSummaries() (saved []wire.SavedSummary) {
	for p := range r.pupils() {
		if m, ok := r.round.summaries[p.ID]; ok {
			saved = append(saved, wire.SavedSummary{ID: p.ID, Right: m.right, Wrong: m.wrong, Slips: m.slips, LastAt: m.lastAt})
		}
	}
	return saved
}

// restoreSummaries lacks the answers since the checkpoint. Those reach the report by their receipts.
func (r *Room) restoreSummaries(saved []wire.SavedSummary) {
	r.round.summaries = map[SeatID]markSummary{}
	for _, s := range saved {
		r.round.summaries[s.ID] = markSummary{right: max(0, s.Right), wrong: max(0, s.Wrong), slips: s.Slips, lastAt: min(s.LastAt, r.tick)}
	}
}
