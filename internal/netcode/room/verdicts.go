package room

import (
	"cmp"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// A mark is stored first, and only then counted and told to its pupil. So the store has all that anybody has been
// told, and a host that goes on from a checkpoint catches up from it: see docs/internals/failover.md.

// storePatience is how long a verdict waits for the store before the room does something about it.
const storePatience = 2 * time.Second

func (r *Room) deferVerdicts() {
	if quiz, ok := r.round.match.(game.Quiz); ok && r.marks.key != "" {
		quiz.DeferVerdicts()
	}
}

// judge gives a mark's verdict, once, unless its round has gone.
func (r *Room) judge(u *unstoredMark) {
	if !u.judged && u.Round == r.roundID() {
		r.giveVerdict(u.holder, &u.Answer)
	}
	u.judged = true
}

func (r *Room) giveVerdict(id SeatID, a *wire.Answer) {
	r.unpack()
	r.summarize(id, a.Right, a.ID)
	quiz, ok := r.round.match.(game.Quiz)
	if s := r.seatOf(id); ok && s != nil && s.player != game.Nobody {
		// Milliseconds are rounded down, so this rounds up.
		took := (game.Tick(max(0, a.TookMs))*game.Second + 999) / 1000
		quiz.GiveVerdict(game.Mark{Player: s.player, Asked: a.Asked, Topic: a.Topic, Given: a.Given, Right: a.Right, Took: took})
	}
}

// followStore pauses a class whose store is away, and lets it go on when that is back. Another room has no
// teacher to ask, and plays on.
func (r *Room) followStore() {
	book, waited := &r.marks, time.Duration(0)
	if !r.inPlay() || book.recall.Round != r.roundID() {
		// Its round has been ended, and it must not hold up the next.
		book.recall = wire.Recall{}
	}
	if len(book.recall.Pupils) > 0 {
		waited = r.now - book.recallSince
	} else if len(book.unstored) > 0 {
		waited = r.now - book.unstored[0].madeAt
	}
	switch {
	case waited < storePatience:
		r.setSaving(wire.SavingFirst)
	case book.saving == wire.SavingLater:
	case r.class == nil:
		r.saveLater()
	case r.inPlay():
		r.setSaving(wire.SavingStalled)
	default:
		r.setSaving(wire.SavingFirst)
	}
}

// playOn is a teacher's choice to go on without the store.
func (r *Room) playOn() {
	if r.marks.saving == wire.SavingStalled {
		r.saveLater()
	}
}

func (r *Room) saveLater() {
	r.setSaving(wire.SavingLater)
	for i := range r.marks.unstored {
		r.judge(&r.marks.unstored[i])
	}
}

func (r *Room) setSaving(saving wire.Saving) {
	if r.class != nil && saving != r.marks.saving {
		r.class.changed = true
	}
	r.marks.saving = saving
}

// beginRecall has a quiz that is in play ask what its players have answered since its checkpoint.
func (r *Room) beginRecall() {
	if _, quiz := r.round.match.(game.Quiz); !quiz || !r.inPlay() {
		return
	}
	book := &r.marks
	book.recall, book.recallSince = wire.Recall{Host: r.nonce, Round: r.roundID()}, r.now
	for _, s := range r.round.places {
		if s != nil && !s.bot {
			book.recall.Pupils = append(book.recall.Pupils, wire.Bookmark{Pupil: r.likelyPupilID(s), After: r.marksOf(s).counted})
		}
	}
}

// likelyPupilID is also right for a pupil whose first mark is newer than the checkpoint.
func (r *Room) likelyPupilID(s *seat) wire.PupilID {
	return cmp.Or(r.PupilIDOf(s.id), r.freePupilID(s))
}

// recalling holds the match still, since it may be asking what has already been answered.
func (b *markbook) recalling() bool { return len(b.recall.Pupils) > 0 && b.saving != wire.SavingLater }

// Recall counts the marks in a [wire.Recalled], if the room has asked for that. It comes before [Room.MarksStored].
func (r *Room) Recall(data []byte) {
	book := &r.marks
	recalled, err := wire.DecodeRecalled(data)
	if err != nil || len(book.recall.Pupils) == 0 || recalled.Host != r.nonce || book.recall.Round != r.roundID() {
		return
	}
	book.recall = wire.Recall{}
	for _, s := range r.seats {
		// In a room that has played on, such a pupil has been asked again already.
		if s.bot || r.marksOf(s).counted.Host == r.nonce {
			continue
		}
		pupil := r.likelyPupilID(s)
		for i := range recalled.Marks {
			if m := &recalled.Marks[i]; m.Pupil == pupil {
				r.enrolPupil(s)
				r.giveVerdict(s.id, &m.Answer)
			}
		}
	}
}
