package room

import (
	"math"
	"slices"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/internal/netcode/signed"
	"github.com/volley-game/volley/internal/netcode/wire"
)

// maxUnstored is how many marks may wait for the server: those of a hundred pupils in half an hour.
const maxUnstored = 50_000

// markbook holds a room's marks until the server has stored them. They are in no checkpoint: each pupil
// has a [wire.Receipt] for theirs, which is newer than any.
type markbook struct {
	// key is empty in a room whose marks nobody stores.
	key  signed.Key
	made uint32
	// unstored has the oldest first, and waiting has their IDs.
	unstored []unstoredMark
	waiting  map[wire.MarkID]bool
	dropped  int

	pupils []wire.MarkedMember
	// named is the names that this host has had stored.
	named map[wire.PupilID]wire.PupilName
	// erased counts the [wire.Erasures] that the room has obeyed.
	erased int
}

type unstoredMark struct {
	wire.Mark
	receipt string
	holder  SeatID
}

// KeepMarks has the room keep each mark until [Room.MarksStored]. Call it before anybody connects.
func (r *Room) KeepMarks(key signed.Key) {
	r.marks.key, r.marks.waiting, r.marks.named = key, map[wire.MarkID]bool{}, map[wire.PupilID]wire.PupilName{}
}

// keepMark queues a mark, and gives its pupil the receipt.
func (r *Room) keepMark(s *seat, made *game.Mark) {
	book := &r.marks
	if book.key == "" {
		return
	}
	book.made++
	round := r.roundID()
	mark := wire.Mark{
		Answer: wire.Answer{
			ID: wire.MarkID{Host: r.nonce, Number: book.made}, Asked: made.Asked, Topic: made.Topic, Given: made.Given, Right: made.Right, TookMs: milliseconds(made.Took),
		},
		Round: round, AtMs: milliseconds(r.tick - round.Began), Pupil: r.enrolPupil(s), Name: r.keptName(s.name), Erased: book.erased,
	}
	receipt := book.key.Receipt(&mark)
	if book.queue(&unstoredMark{mark, receipt, s.id}) && s.peer != nil {
		r.tell(&wire.Receipt{Text: receipt}, s.peer)
	}
}

func milliseconds(t game.Tick) int32 { return int32(min(t.Duration().Milliseconds(), math.MaxInt32)) }

func (b *markbook) queue(u *unstoredMark) bool {
	if len(b.unstored) == maxUnstored {
		b.dropped++
		return false
	}
	b.unstored, b.waiting[u.ID] = append(b.unstored, *u), true
	return true
}

// takeReceipt queues a mark that another host may not have had stored. If it has, the server ignores the copy.
func (r *Room) takeReceipt(s *seat, receipt string) {
	book := &r.marks
	switch mark, genuine := book.key.OpenReceipt(receipt); {
	case !genuine:
		// It is of no use to anybody, so its holder need not keep it.
		r.tell(&wire.Receipt{Text: receipt, Stored: true}, s.peer)
	case !book.waiting[mark.ID] && len(book.unstored) < maxUnstored:
		book.queue(&unstoredMark{mark, receipt, s.id})
	}
}

// HasUnstoredMarks reports whether any mark waits for the server.
func (r *Room) HasUnstoredMarks() bool { return len(r.marks.unstored) > 0 }

// UnstoredMarks is the oldest marks that wait for the server, and names that it lacks. It is nil if there are none.
func (r *Room) UnstoredMarks() *wire.MarkBatch {
	book := &r.marks
	names := r.unstoredNames()
	if len(book.unstored) == 0 && len(names) == 0 {
		return nil
	}
	batch := &wire.MarkBatch{Names: names, Erased: book.erased, Dropped: book.dropped}
	for i := range min(len(book.unstored), wire.MaxBatchMarks) {
		batch.Marks = append(batch.Marks, book.unstored[i].Mark)
	}
	return batch
}

// MarksStored forgets a batch of [Room.UnstoredMarks], and tells its pupils.
func (r *Room) MarksStored(batch *wire.MarkBatch) {
	book := &r.marks
	book.dropped -= batch.Dropped
	for _, n := range batch.Names {
		if batch.Erased == book.erased {
			book.named[n.Pupil] = n
		}
	}
	for i := range batch.Marks {
		delete(book.waiting, batch.Marks[i].ID)
	}
	book.unstored = slices.DeleteFunc(book.unstored, func(u unstoredMark) bool {
		if book.waiting[u.ID] {
			return false
		}
		if s := r.seatOf(u.holder); s != nil && s.peer != nil {
			r.tell(&wire.Receipt{Text: u.receipt, Stored: true}, s.peer)
		}
		return true
	})
}
