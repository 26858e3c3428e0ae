package archive

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/ops/quota"
	"github.com/volley-game/volley/signal/internal/record"
)

const (
	// maxRoomBatches is how many of one room's may wait for the store. An honest host waits for each.
	maxRoomBatches = 4
	// maxSheetBytes is well within what NATS takes as one value.
	maxSheetBytes = 512 << 10
	// keyCharge is what a value counts for besides its bytes.
	keyCharge = 96
	// maxTextBytes bounds a question and a topic.
	maxTextBytes  = utf8.UTFMax * wire.MaxQuestionText
	longestTookMs = 60 * 60 * 1000
)

// validMark checks what may come from a stranger's tab.
func validMark(m *wire.Mark) bool {
	plain := func(text string) bool {
		return len(text) <= maxTextBytes && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
	}
	return m.Pupil != 0 && plain(m.Asked.Text) && plain(m.Topic) && m.TookMs >= 0 && m.TookMs <= longestTookMs && m.AtMs >= 0 && m.Erased >= 0
}

// RecordMarks stores those of a [wire.MarkBatch] that it does not have. It does not block. It calls done once the
// host need not keep the batch any longer, with the answer to any [wire.Recall]. If it never does, the host sends
// the batch again.
func (a *Archive) RecordMarks(spec record.Spec, data []byte, done func(recalled []byte)) {
	release, verdict := a.batches.Acquire(spec.Code)
	if verdict != quota.Granted {
		a.Refused("store_backlog")
		return
	}
	arrived := a.Now()
	queued := a.queueJob(func(ctx context.Context) error {
		batch, err := wire.DecodeMarkBatch(data)
		if err != nil || batch.Erased < 0 || batch.Dropped < 0 {
			a.Refused("invalid_marks")
			batch = wire.MarkBatch{}
		}
		recalled, err := a.recall(ctx, spec.Code, &batch.Recall)
		if err == nil {
			err = a.addMarks(ctx, &spec, &batch, arrived)
		}
		if err != nil {
			return err
		}
		release()
		a.unflushed = append(a.unflushed, func() { done(recalled) })
		return nil
	})
	if !queued {
		release()
	}
}

func sheetKey(code string, pupil wire.PupilID, round wire.RoundID) string {
	return marksPrefix + code + "." + pupil.String() + "." + round.String()
}

// recall encodes the marks that follow each pupil's bookmark, or is nil if none are asked for. As a job, it comes
// after every batch that this server has taken from the room's last host.
func (a *Archive) recall(ctx context.Context, code string, wanted *wire.Recall) ([]byte, error) {
	if len(wanted.Pupils) == 0 {
		return nil, nil
	}
	recalled := wire.Recalled{Host: wanted.Host}
	for _, bookmark := range wanted.Pupils {
		key := sheetKey(code, bookmark.Pupil, wanted.Round)
		value, err := a.Store.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		if value == nil {
			continue
		}
		sheet, _ := a.decodeSheet(key, value)
		for _, answer := range sheet.Since(bookmark.After) {
			if len(recalled.Marks) < wire.MaxRecalled {
				recalled.Marks = append(recalled.Marks, wire.Mark{Answer: answer, Pupil: bookmark.Pupil})
			}
		}
	}
	return recalled.Encode(), nil
}

// filing is the changes that one batch makes. None is queued until all have been worked out, so that a job
// which fails half way can run again.
type filing struct {
	*Archive
	code    string
	usage   Usage
	full    bool
	changes map[string][]byte
	// enrolled says whether each pupil who has been looked up is stored.
	enrolled map[wire.PupilID]bool
}

func (a *Archive) addMarks(ctx context.Context, spec *record.Spec, batch *wire.MarkBatch, arrived time.Time) error {
	if spec.Owner == "" {
		return nil
	}
	room, usage, err := a.load(ctx, spec)
	if room == nil {
		return err
	}
	f := filing{
		Archive: a, code: spec.Code, usage: usage, full: !a.HasSpace(spec) || usage.MarkBytes >= a.Limits.RoomMarkBytes,
		changes: map[string][]byte{}, enrolled: map[wire.PupilID]bool{},
	}
	for _, n := range batch.Names {
		if n.Pupil == 0 || room.Spec.Erasures.Erases(n.Pupil, batch.Erased) {
			continue
		}
		if err := f.enrol(ctx, n, true); err != nil {
			return err
		}
	}
	sheets := map[string][]*wire.Mark{}
	for i := range batch.Marks {
		if m := &batch.Marks[i]; !validMark(m) {
			a.Refused("invalid_marks")
			f.usage.LostMarks++
		} else if !room.Spec.Erasures.Erases(m.Pupil, m.Erased) {
			key := sheetKey(spec.Code, m.Pupil, m.Round)
			sheets[key] = append(sheets[key], m)
		}
	}
	for key, marks := range sheets {
		if err := f.file(ctx, key, marks, arrived); err != nil {
			return err
		}
	}
	for key, value := range f.changes {
		a.Store.Queue(key, value)
	}
	f.usage.Visited, f.usage.LostMarks = a.Now(), f.usage.LostMarks+batch.Dropped
	a.putUsage(spec.Code, &f.usage)
	return nil
}

func (f *filing) put(key string, old, value []byte) {
	f.changes[key] = value
	f.usage.MarkBytes += charge(value) - charge(old)
}

func charge(value []byte) int {
	if value == nil {
		return 0
	}
	return keyCharge + len(value)
}

// enrol stores a new pupil if there is space, and may rename one who is stored.
func (f *filing) enrol(ctx context.Context, n wire.PupilName, rename bool) error {
	id := n.Pupil
	if _, seen := f.enrolled[id]; seen {
		return nil
	}
	key := pupilPrefix + f.code + "." + id.String()
	old, err := f.Store.Get(ctx, key)
	if err != nil {
		return err
	}
	added := old == nil && !f.full && f.usage.Pupils < f.Limits.RoomPupils
	if added {
		f.usage.Pupils++
	}
	if added || old != nil && rename {
		p := cmp.Or(decode[pupil](f.Archive, key, old), &pupil{})
		if p.Name = n.Name; n.SameAs != 0 {
			p.SameAs = n.SameAs.String()
		}
		f.put(key, old, encode(p))
	}
	f.enrolled[id] = added || old != nil
	return nil
}

// file adds marks to their sheet, each unless it is there.
func (f *filing) file(ctx context.Context, key string, marks []*wire.Mark, arrived time.Time) error {
	first := marks[0]
	if err := f.enrol(ctx, wire.PupilName{Pupil: first.Pupil, Name: first.Name}, false); err != nil {
		return err
	}
	old, err := f.Store.Get(ctx, key)
	if err != nil {
		return err
	}
	sheet, readable := wire.Sheet{StartedAt: arrived.Add(-time.Duration(first.AtMs) * time.Millisecond).UnixMilli()}, true
	if old != nil {
		sheet, readable = f.decodeSheet(key, old)
	}
	had := len(sheet.Answers)
	for _, m := range marks {
		if !slices.ContainsFunc(sheet.Answers, func(a wire.Answer) bool { return a.ID == m.ID }) {
			sheet.Answers = append(sheet.Answers, m.Answer)
		}
	}
	switch added := len(sheet.Answers) - had; {
	case added == 0:
	case f.full, !readable, !f.enrolled[first.Pupil], len(sheet.Answers) > wire.MaxSheetMarks, len(old) > maxSheetBytes:
		f.Refused("mark_bytes")
		f.usage.LostMarks += added
	default:
		f.put(key, old, sheet.Encode())
		f.usage.Marks += added
	}
	return nil
}

func (a *Archive) decodeSheet(key string, value []byte) (_ wire.Sheet, ok bool) {
	sheet, err := wire.DecodeSheet(value)
	if err != nil {
		a.Log.Error("a stored value is damaged", "key", key, "error", err)
		return wire.Sheet{}, false
	}
	return sheet, true
}
