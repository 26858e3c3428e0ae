package gateway

import (
	"strconv"
	"time"

	"github.com/volley-game/volley/internal/netcode/wire"
)

const (
	// marksEvery is how often to look for a batch that nobody waits for, such as one of names.
	marksEvery = 250 * time.Millisecond
	// resendMarksAfter is for a server that could not store a batch.
	resendMarksAfter = 5 * time.Second
)

// marks sends one batch at a time, so a slow store gets fewer and larger ones.
type marks struct {
	// batch is nil unless one waits to be recorded under id.
	batch         *wire.MarkBatch
	id            string
	count         int
	sentAt, dueAt time.Duration
}

// NextMarks is a [wire.MarkBatch] to send now, or nil. [Gateway.Recorded] takes its ID.
func (g *Gateway) NextMarks() (id string, data []byte) {
	m := &g.marks
	if g.now < m.dueAt {
		return "", nil
	}
	if m.batch == nil {
		m.dueAt = g.now + marksEvery
		if m.batch = g.room.UnstoredMarks(); m.batch == nil {
			return "", nil
		}
		m.count++
		m.id = "marks_" + strconv.FormatUint(uint64(g.lastID), 36) + "_" + strconv.Itoa(m.count)
	}
	m.sentAt, m.dueAt = g.now, g.now+resendMarksAfter
	return m.id, m.batch.Encode()
}

// MarksNow is NextMarks out of turn: for a pupil who waits for a verdict, or a room that is about to be handed over.
// Its batch takes the place of any that is not yet recorded.
func (g *Gateway) MarksNow() (id string, data []byte) {
	g.marks.batch, g.marks.dueAt = nil, 0
	return g.NextMarks()
}

func (g *Gateway) marksRecorded(id string) {
	if m := &g.marks; m.batch != nil && id == m.id {
		g.room.MarksStored(m.batch)
		m.batch, m.dueAt = nil, m.sentAt+marksEvery
	}
}
