package wire

import (
	"slices"
	"strconv"

	"github.com/volley-game/volley/game"
)

// MarksFormat is the first byte of a [MarkBatch], a [Recalled] and a [Sheet]. Sheets are stored, so every format
// that has been released stays readable.
const MarksFormat = 1

// Limits on marks.
const (
	// MaxBatchMarks and MaxBatchNames keep a batch within 64 KiB.
	MaxBatchMarks = 80
	MaxBatchNames = 16
	// MaxSheetMarks is three hours at an answer a second.
	MaxSheetMarks = 12_000
	// MaxMarked is more than all the people whom a room can remember at once.
	MaxMarked = 1024
	// MaxRecalled is five seconds of a hundred pupils at their fastest.
	MaxRecalled = 1024
	// MaxQuestions and MaxQuestionText are the game package's, for a server that does not import it.
	MaxQuestions    = game.MaxQuestions
	MaxQuestionText = game.MaxQuestionText
)

// PupilID names a person in a room's marks. Unlike a [MemberID], it is never given to somebody else by a host
// that has gone on from an older checkpoint.
type PupilID uint64

func (p PupilID) String() string { return strconv.FormatUint(uint64(p), 36) }

// ParsePupilID reads what [PupilID.String] writes. It gives 0, which is nobody's, for any other text.
func ParsePupilID(text string) PupilID {
	if n, err := strconv.ParseUint(text, 36, 64); err == nil && PupilID(n).String() == text {
		return PupilID(n)
	}
	return 0
}

// MarkID is no other mark's, even if a later host replays the same ticks.
type MarkID struct {
	// Host is the nonce of the host that made the mark, and Number counts that host's marks.
	Host   uint64
	Number uint32
}

// RoundID names a match by its start, since it may end at another tick on another host.
type RoundID struct {
	// Host is the nonce of the host on which play began.
	Host  uint64
	Began game.Tick
}

// String is also the ID of the round's result.
func (r RoundID) String() string {
	return strconv.FormatUint(r.Host, 36) + "-" + strconv.FormatUint(uint64(r.Began), 36)
}

// Answer is a [game.Mark] as it is stored.
type Answer struct {
	ID     MarkID
	Asked  game.Question
	Topic  string
	Given  int32
	Right  bool
	TookMs int32
}

// Mark is an answer with all that it takes to file it.
type Mark struct {
	Answer
	Round RoundID
	// AtMs is the time since the round began.
	AtMs  int32
	Pupil PupilID
	// Name may be shortened.
	Name string
	// Erased is how many of the room's [Erasures] its host knew of.
	Erased int
}

// MarkBatch is what a host gives the server to store.
type MarkBatch struct {
	Marks []Mark
	// Names are new, or have changed. Erased is as in [Mark].
	Names  []PupilName
	Erased int
	// Dropped counts the marks that found the host's queue full.
	Dropped int
	// Recall, if it has any pupils, is answered with a [Recalled].
	Recall Recall
}

// Recall asks for the marks that have been stored since the checkpoint from which a host goes on.
type Recall struct {
	// Host is the nonce of the host that asks.
	Host   uint64
	Round  RoundID
	Pupils []Bookmark
}

// Bookmark is the last of a pupil's marks in a round that a checkpoint counts. After is zero if it counts none.
type Bookmark struct {
	Pupil PupilID
	After MarkID
}

// Recalled answers the [Recall] of a Host.
type Recalled struct {
	Host uint64
	// Marks have only their Answer and their Pupil. Each pupil's are in order.
	Marks []Mark
}

// PupilName is a pupil's whole name.
type PupilName struct {
	Pupil PupilID
	Name  string
	// SameAs, if not 0, is the pupil whose marks these count as.
	SameAs PupilID
}

// Sheet is one pupil's stored answers in one round, in the order in which they were stored.
type Sheet struct {
	// StartedAt is the Unix time at which the round began, in ms.
	StartedAt int64
	Answers   []Answer
}

// Since is the answers after a [Bookmark]. There are none if the sheet lacks the mark that it names.
func (s *Sheet) Since(after MarkID) []Answer {
	i := slices.IndexFunc(s.Answers, func(a Answer) bool { return a.ID == after })
	if i < 0 && after != (MarkID{}) {
		return nil
	}
	return s.Answers[i+1:]
}

// Pass lets a pupil read their own marks from the server.
type Pass struct{ Text string }

// MarkedMember is a member in a [Checkpoint] who has marks. One who has been two pupils comes twice, and new marks go to the first.
type MarkedMember struct {
	ID    MemberID
	Pupil PupilID
}

func (*Pass) tag() uint8 { return passTag }

func (m *Pass) code(c codec) { c.text(&m.Text) }

func (c codec) markedMember(p *MarkedMember) {
	number(c, &p.ID)
	wide(c, &p.Pupil)
}

// verdict codes what an answer has besides its host and its topic, which a sheet lists only once.
func (c codec) verdict(a *Answer) {
	number(c, &a.ID.Number)
	c.question(&a.Asked)
	c.flag(&a.Right)
	number(c, &a.Given)
	number(c, &a.TookMs)
}

func (c codec) markID(id *MarkID) {
	wide(c, &id.Host)
	number(c, &id.Number)
}

func (c codec) roundID(id *RoundID) {
	wide(c, &id.Host)
	wide(c, &id.Began)
}

func (c codec) mark(m *Mark) {
	wide(c, &m.ID.Host)
	c.text(&m.Topic)
	c.verdict(&m.Answer)
	c.roundID(&m.Round)
	number(c, &m.AtMs)
	wide(c, &m.Pupil)
	c.text(&m.Name)
	number(c, &m.Erased)
}

func (c codec) markBatch(b *MarkBatch) {
	list(c, &b.Marks, MaxBatchMarks, codec.mark)
	list(c, &b.Names, MaxBatchNames, func(c codec, n *PupilName) {
		wide(c, &n.Pupil)
		c.text(&n.Name)
		wide(c, &n.SameAs)
	})
	number(c, &b.Erased)
	number(c, &b.Dropped)
	wide(c, &b.Recall.Host)
	c.roundID(&b.Recall.Round)
	list(c, &b.Recall.Pupils, MaxMembers, func(c codec, p *Bookmark) {
		wide(c, &p.Pupil)
		c.markID(&p.After)
	})
}

func (c codec) recalled(r *Recalled) {
	wide(c, &r.Host)
	list(c, &r.Marks, MaxRecalled, codec.mark)
}

func (c codec) sheet(s *Sheet) {
	var hosts []uint64
	var topics []string
	wide(c, &s.StartedAt)
	list(c, &s.Answers, MaxSheetMarks, func(c codec, a *Answer) {
		repeated(c, &a.ID.Host, &hosts, wide)
		repeated(c, &a.Topic, &topics, codec.text)
		c.verdict(a)
	})
}

// repeated codes a value as its index among the first few that have come before, or else as -1 and in full.
func repeated[T comparable](c codec, v *T, before *[]T, whole func(codec, *T)) {
	const remembered = 16
	i := slices.Index(*before, *v)
	number(c, &i)
	if i >= 0 && i < len(*before) {
		*v = (*before)[i]
		return
	}
	whole(c, v)
	if len(*before) < remembered {
		*before = append(*before, *v)
	}
}

func encodeMarks[T any](v *T, code func(codec, *T)) []byte {
	w := writer{bytes: []byte{MarksFormat}}
	code(codec{w: &w}, v)
	return w.finish()
}

func decodeMarks[T any](data []byte, code func(codec, *T)) (v T, _ error) {
	if len(data) == 0 || data[0] != MarksFormat {
		return v, ErrMalformed
	}
	r := reader{bytes: data[1:]}
	code(codec{r: &r}, &v)
	return v, r.finish()
}

// Encode writes what [DecodeRecalled] reads.
func (r *Recalled) Encode() []byte { return encodeMarks(r, codec.recalled) }

// Encode writes what [DecodeMarkBatch] reads.
func (b *MarkBatch) Encode() []byte { return encodeMarks(b, codec.markBatch) }

// Encode writes what [DecodeSheet] reads.
func (s *Sheet) Encode() []byte { return encodeMarks(s, codec.sheet) }

// DecodeRecalled reads the answer to a [Recall].
func DecodeRecalled(data []byte) (Recalled, error) { return decodeMarks(data, codec.recalled) }

// DecodeMarkBatch reads a batch. The caller must still check that its fields make sense.
func DecodeMarkBatch(data []byte) (MarkBatch, error) { return decodeMarks(data, codec.markBatch) }

// DecodeSheet reads a sheet.
func DecodeSheet(data []byte) (Sheet, error) { return decodeMarks(data, codec.sheet) }
