package wire

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"strconv"

	"github.com/volley-game/volley/game"
)

// CheckpointFormat is the first byte of a checkpoint. Checkpoints are stored, so this
// is apart from [Version], and every format that has been released stays readable.
// Format 1 has no leavers, absentees, roles, browsers or evening, and knows the kicked only by their tokens.
const CheckpointFormat = 2

// Limits on a checkpoint.
const (
	// MaxCheckpoint is the most bytes in one.
	MaxCheckpoint = 256 << 10
	// MaxSavedMatch is the most bytes that a match may save. It leaves room for the
	// seats, even if the match does not shrink at all.
	MaxSavedMatch = 128 << 10
	// MaxKicked is how many kicked tokens a room remembers.
	MaxKicked = 256
	// MaxLeavers is how many of those who have left a match stay in its result.
	MaxLeavers = 128
	// MaxAbsentees is how many members a room remembers once their seats have gone.
	MaxAbsentees = 128
)

// ErrDamaged reports a checkpoint that is not as it was written.
var ErrDamaged = errors.New("the checkpoint is damaged")

// TokenHash is all that a room keeps of a seat token.
type TokenHash [32]byte

// Checkpoint is a room between two ticks. The game, its map and its options go by
// name, which lasts from one release to the next where an index does not.
type Checkpoint struct {
	Tick   game.Tick
	Round  uint8
	Random uint64

	Game, Map     string
	GameVersion   uint16
	Seed          uint64
	Start, Length game.Tick
	Options       []SavedOption

	Locked, AimAssist, ChatOff bool
	Bots, BotSkill, Limit      int
	Evening                    SavedEvening
	// Class is nil in any other room. Questions are those of its present round.
	Class     *SavedClass
	Questions []game.Question

	Seats          []SavedSeat
	Leader, LastID MemberID
	Kicked         []SavedKick
	Absentees      []SavedMember
	// Leavers have taken part in this match, and given up their places.
	Leavers []game.ResultLine
	// Marked have marks, and Erased counts the [Erasures] that the room has obeyed.
	Marked []MarkedMember
	Erased int
	// Summaries are those of the present round of a quiz.
	Summaries []SavedSummary

	// MatchNonce is part of the ID of the match's result, and Over says that the match has one.
	MatchNonce uint64
	Over       bool
	// Unattended says that no person has taken the controls in it yet.
	Unattended bool
	// Match is what the game saved. Only the same GameVersion can read it.
	Match []byte
}

// SavedOption is an option's value in this match, and at the next restart.
type SavedOption struct {
	Name      string
	Now, Next int32
}

// SavedSeat is one person or bot in a [Checkpoint].
type SavedSeat struct {
	ID   MemberID
	Name string
	Bot  bool
	// Player is Nobody for someone who watches.
	Player game.Player
	// These repeat the match's own, for a game that can no longer read it.
	Team                 uint8
	Score, Kills, Deaths int32

	Rating Rating

	// The rest is only for people.
	Hash               TokenHash
	Arrived, Connected bool
	AwaySeconds        uint16
	// Held has the aim and the choice of the last input.
	Held    game.Controls
	Browser Fingerprint
	// Member says that the room remembers them once the seat has gone.
	Member, Owner, Helper bool
	Record                Record
	Watcher               bool
	// Teacher and Pupil are only for a class.
	Teacher bool
	Pupil   PupilRecord
}

func (k *Checkpoint) code(c codec, format uint8) {
	wide(c, &k.Tick)
	enum(c, &k.Round, Rounds)
	wide(c, &k.Random)

	c.text(&k.Game)
	c.text(&k.Map)
	number(c, &k.GameVersion)
	wide(c, &k.Seed)
	wide(c, &k.Start)
	list(c, &k.Options, maxOptions, func(c codec, o *SavedOption) {
		c.text(&o.Name)
		number(c, &o.Now)
		number(c, &o.Next)
	})

	c.flag(&k.Locked)
	c.flag(&k.AimAssist)
	c.flag(&k.ChatOff)
	number(c, &k.Bots)
	number(c, &k.BotSkill)
	if format == 1 && k.BotSkill == skillOfFormat1 {
		k.BotSkill = AdaptiveSkill
	}
	number(c, &k.Limit)
	if format == 1 {
		c.nextGameOfFormat1(&k.Evening)
	} else {
		k.Evening.code(c)
	}

	list(c, &k.Seats, MaxMembers, func(c codec, s *SavedSeat) { c.savedSeat(s, format) })
	number(c, &k.Leader)
	number(c, &k.LastID)
	if format == 1 {
		list(c, &k.Kicked, MaxKicked, codec.kickOfFormat1)
		c.sparse(&k.Match, MaxSavedMatch)
		return
	}
	list(c, &k.Kicked, MaxKicked, codec.savedKick)
	list(c, &k.Absentees, MaxAbsentees, codec.savedMember)
	list(c, &k.Leavers, MaxLeavers, codec.leaver)
	list(c, &k.Marked, MaxMarked, codec.markedMember)
	number(c, &k.Erased)
	list(c, &k.Summaries, MaxMembers, codec.summary)
	wide(c, &k.MatchNonce)
	c.flag(&k.Over)
	c.flag(&k.Unattended)
	wide(c, &k.Length)
	k.class(c)
	c.sparse(&k.Match, MaxSavedMatch)
}

func (c codec) nextGameOfFormat1(e *SavedEvening) {
	var next Entry
	c.text(&next.Game)
	c.text(&next.Map)
	if next.Game != "" {
		e.Playlist = []Entry{next}
	}
}

func (c codec) leaver(l *game.ResultLine) {
	l.Left = true
	c.resultLine(l)
}

func (c codec) savedSeat(s *SavedSeat, format uint8) {
	number(c, &s.ID)
	c.text(&s.Name)
	c.flag(&s.Bot)
	number(c, &s.Player)
	number(c, &s.Team)
	number(c, &s.Score)
	number(c, &s.Kills)
	number(c, &s.Deaths)
	if format > 1 {
		c.rating(&s.Rating)
	}
	if s.Bot {
		return
	}
	c.tokenHash(&s.Hash)
	c.flag(&s.Arrived)
	c.flag(&s.Connected)
	number(c, &s.AwaySeconds)
	number(c, &s.Held.Yaw)
	number(c, &s.Held.Pitch)
	number(c, &s.Held.Choice)
	if format == 1 {
		s.Member = s.Arrived
		return
	}
	c.fingerprint(&s.Browser)
	c.flag(&s.Member)
	c.flag(&s.Owner)
	c.flag(&s.Helper)
	c.flag(&s.Watcher)
	c.record(&s.Record)
}

func (c codec) tokenHash(h *TokenHash) {
	for i := range h {
		c.octet(&h[i])
	}
}

// Append encodes the checkpoint: its format, its fields, and a CRC-32 of both.
func (k *Checkpoint) Append(dst []byte) []byte {
	start := len(dst)
	w := writer{bytes: append(dst, CheckpointFormat)}
	k.code(codec{w: &w}, CheckpointFormat)
	dst = w.finish()
	return binary.BigEndian.AppendUint32(dst, crc32.ChecksumIEEE(dst[start:]))
}

// DecodeCheckpoint reads a checkpoint. The sum finds accidents and not forgeries, so
// the caller must still check that the fields make sense.
func DecodeCheckpoint(data []byte) (*Checkpoint, error) {
	end := len(data) - crc32.Size
	if end < 1 || len(data) > MaxCheckpoint || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil, ErrDamaged
	}
	if data[0] < 1 || data[0] > CheckpointFormat {
		return nil, errors.New("the checkpoint has format " + strconv.Itoa(int(data[0])) + ", and this release reads up to " +
			strconv.Itoa(CheckpointFormat) + ": run the release that wrote it, or a later one")
	}
	var k Checkpoint
	r := reader{bytes: data[1:end]}
	k.code(codec{r: &r}, data[0])
	if r.finish() != nil {
		return nil, ErrDamaged
	}
	return &k, nil
}
