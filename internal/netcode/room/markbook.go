package room

import (
	"math"
	"slices"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxUnstored is how many marks may wait for the server: those of a hundred pupils in half an hour.
const maxUnstored = 50_000

// markbook holds a room's marks until the server has stored them. They are in no checkpoint: one that is
// lost with its host has had no verdict, and the next host asks its question again.
type markbook struct {
	// key is empty in a room whose marks nobody stores.
	key    signed.Key
	made   uint32
	saving wire.Saving
	// unstored has the oldest first.
	unstored []unstoredMark
	dropped  int
	// recall has no pupils once it has been answered.
	recall      wire.Recall
	recallSince time.Duration
	// sending says that the batch of sentAt is with the server.
	sending bool
	sentAt  time.Duration

	pupils []wire.MarkedMember
	// named is the names that this host has had stored.
	named map[wire.PupilID]wire.PupilName
	// erased counts the [wire.Erasures] that the room has obeyed.
	erased int
}

type unstoredMark struct {
	wire.Mark
	holder SeatID
	madeAt time.Duration
	// judged says that its verdict has been given.
	judged bool
}

// KeepMarks has the room keep each mark, and its verdict, until [Room.MarksStored]. Call it before anybody connects.
func (r *Room) KeepMarks(key signed.Key) {
	r.marks.key, r.marks.named = key, map[wire.PupilID]wire.PupilName{}
	if key != "" {
		r.beginRecall()
	}
}

func (r *Room) keepMark(s *seat, made *game.Mark) {
	book, round := &r.marks, r.roundID()
	book.made++
	u := unstoredMark{holder: s.id, madeAt: r.now, Mark: wire.Mark{
		Answer: wire.Answer{
			ID: wire.MarkID{Host: r.nonce, Number: book.made}, Asked: made.Asked, Topic: made.Topic, Given: made.Given, Right: made.Right, TookMs: milliseconds(made.Took),
		},
		Round: round, AtMs: milliseconds(r.tick - round.Began), Pupil: r.enrolPupil(s), Name: r.keptName(s.name), Erased: book.erased,
	}}
	full := len(book.unstored) == maxUnstored
	if full || book.saving == wire.SavingLater {
		r.judge(&u)
	}
	if full {
		book.dropped++
	} else {
		book.unstored = append(book.unstored, u)
	}
}

func milliseconds(t game.Tick) int32 { return int32(min(t.Duration().Milliseconds(), math.MaxInt32)) }

// HasUnstoredMarks reports whether any mark, or a recall, waits for the server.
func (r *Room) HasUnstoredMarks() bool {
	return len(r.marks.unstored) > 0 || len(r.marks.recall.Pupils) > 0
}

// MarksDue reports whether to send a batch now: something waits, and the last batch has been stored
// and is at least so old. With one at a time, a slow store gets fewer and larger ones.
func (r *Room) MarksDue(gap time.Duration) bool {
	return r.HasUnstoredMarks() && !r.marks.sending && r.now-r.marks.sentAt >= gap
}

// UnstoredMarks is the next batch to send: the oldest marks that wait for the server, names that it lacks, and
// any recall. It is nil if there is none of these.
func (r *Room) UnstoredMarks() *wire.MarkBatch {
	book := &r.marks
	names := r.unstoredNames()
	if book.sending = r.HasUnstoredMarks() || len(names) > 0; !book.sending {
		return nil
	}
	book.sentAt = r.now
	batch := &wire.MarkBatch{Names: names, Erased: book.erased, Dropped: book.dropped, Recall: book.recall}
	for i := range min(len(book.unstored), wire.MaxBatchMarks) {
		batch.Marks = append(batch.Marks, book.unstored[i].Mark)
	}
	return batch
}

// MarksStored forgets the last batch of [Room.UnstoredMarks], and gives its verdicts.
func (r *Room) MarksStored(batch *wire.MarkBatch) {
	book := &r.marks
	book.sending, book.dropped, book.recall = false, book.dropped-batch.Dropped, wire.Recall{}
	for _, n := range batch.Names {
		if batch.Erased == book.erased {
			book.named[n.Pupil] = n
		}
	}
	for i := range batch.Marks {
		r.judge(&book.unstored[i])
	}
	book.unstored = slices.Delete(book.unstored, 0, len(batch.Marks))
	r.followStore()
}
