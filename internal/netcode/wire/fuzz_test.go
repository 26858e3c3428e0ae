package wire

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/gametest/toy"
)

// Each target holds its decoder to one rule: it never panics, and what it accepts
// survives being encoded and decoded again.

// seed adds an encoding, and every truncation and one-byte damage of it.
func seed(f *testing.F, data []byte) {
	f.Helper()
	f.Add(data)
	for i := range data {
		damaged := append([]byte{}, data...)
		damaged[i] ^= 0x55 << (i % 2)
		f.Add(damaged)
		f.Add(data[:i])
	}
}

func FuzzInputPacket(f *testing.F) {
	seed(f, (&InputPacket{Ack: 3, Inputs: []game.Input{
		{Tick: 9, Seen: 2.5, Controls: game.Controls{Yaw: -300}},
		{Tick: 10, Seen: 3.5, Controls: game.Controls{Buttons: 5, Forward: 127}},
	}}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second InputPacket
		if first.Decode(data, 1<<20) == nil {
			require.NoError(t, second.Decode(first.Append(nil), 1<<20))
			require.Equal(t, first, second)
		}
	})
}

func FuzzRequest(f *testing.F) {
	seed(f, (&Request{Verb: Ping, At: Spot{-1250, 170, 4}}).Append(nil))
	seed(f, (&Request{Verb: Switch, Value: 1, Text: "toy", Map: "plane"}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if first, err := DecodeRequest(data); err == nil {
			second, err := DecodeRequest(first.Append(nil))
			require.NoError(t, err)
			require.Equal(t, first, second)
			require.NotEmpty(t, first.Verb.String())
		}
	})
}

func FuzzMessage(f *testing.F) {
	for _, m := range sampleMessages() {
		seed(f, append([]byte{lastFragment}, new(writer).writeMessage(m)...))
	}
	f.Fuzz(func(t *testing.T, fragment []byte) {
		if first, _ := new(Assembler).Add(fragment); first != nil {
			second, err := decodeMessage(new(writer).writeMessage(first))
			require.NoError(t, err)
			require.Equal(t, first, second)
		}
	})
}

// The sum is made afresh, so that the input reaches the decoder.
func FuzzCheckpoint(f *testing.F) {
	ana := Person{ID: 3, Name: "Ana"}
	sample := (&Checkpoint{
		Seats:     []SavedSeat{{ID: 1, Hash: TokenHash{1}, Browser: Fingerprint{2}, Member: true, Owner: true}},
		Kicked:    []SavedKick{{Person: ana, Token: Fingerprint{3}}},
		Absentees: []SavedMember{{Person: ana, Token: Fingerprint{4}, Helper: true}},
		Leavers:   []game.ResultLine{{ID: 3}}, MatchNonce: 1 << 63, Over: true, Match: []byte{0, 5},
		Class: &SavedClass{Lesson: Lesson{Names: []string{"Bo"}}, Paused: true}, Questions: []game.Question{{Text: "2 + 2", Answer: 4}},
	}).Append(nil)
	seed(f, sample[:len(sample)-crc32.Size])
	f.Fuzz(func(t *testing.T, body []byte) {
		if first, err := DecodeCheckpoint(binary.BigEndian.AppendUint32(slices.Clip(body), crc32.ChecksumIEEE(body))); err == nil {
			second, err := DecodeCheckpoint(first.Append(nil))
			require.NoError(t, err)
			require.Equal(t, first.Append(nil), second.Append(nil))
		}
	})
}

// evenBaselines holds a mote in every even slot.
type evenBaselines struct{}

func (evenBaselines) Self(uint8) []int32 { return []int32{1, 2, 3, 4} }

func (evenBaselines) Entity(slot int, _ uint8) *State {
	if slot%2 == 1 {
		return nil
	}
	return &State{Entity: game.Entity{Kind: toy.Motes.Kind, Generation: 3, Values: game.Values{100, -100, 7}}}
}

func sampleSnapshot() *Snapshot {
	base := evenBaselines{}
	return &Snapshot{
		Header:     Header{Round: 2, Seq: 65535, Tick: 9, Stride: 2, Queued: -3, Heard: true, UplinkMs: 40000, LossPercent: 5},
		Self:       Self{Player: 2, Age: 1, Row: []int32{-9000, 2, 3, 77}, BaseAge: 6, Base: base.Self(6)},
		FirstEvent: 12,
		Events:     []game.Event{{Kind: toy.Bells.Kind, Values: game.Values{1, 500}}},
		Changes: []Change{
			{Slot: 0, State: State{Entity: game.Entity{Kind: toy.Dots.Kind, Generation: 255, Age: 15, Values: game.Values{5, 0, -5, 1}}}},
			{Slot: 7},
			{Slot: 900, BaseAge: 63, Base: base.Entity(900, 63), State: State{
				Entity: game.Entity{Kind: toy.Motes.Kind, Generation: 3, Values: game.Values{90, -100, 7}}, Resting: true,
			}},
		},
	}
}

func TestSnapshotRoundTrips(t *testing.T) {
	info, sent := toy.New("toy", 5, 0).Info(), sampleSnapshot()
	var got Snapshot
	require.NoError(t, got.Decode(sent.Append(nil, info), info, evenBaselines{}))
	require.Equal(t, sent, &got)
}

func FuzzSnapshot(f *testing.F) {
	info := toy.New("toy", 5, 0).Info()
	seed(f, sampleSnapshot().Append(nil, info))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second Snapshot
		if first.Decode(data, info, evenBaselines{}) != nil {
			return
		}
		header, err := PeekHeader(data)
		require.NoError(t, err)
		require.Equal(t, first.Header, header)
		require.NoError(t, second.Decode(first.Append(nil, info), info, evenBaselines{}))
		first.Queued = min(first.Queued, maxQueued)
		require.Equal(t, first, second)
	})
}

func FuzzMarks(f *testing.F) {
	answer := Answer{ID: MarkID{1 << 63, 2}, Asked: game.Question{Text: "7 × 8", Answer: 56}, Topic: "multiplication", Given: 54, TookMs: 1800}
	mark := Mark{Answer: answer, Round: RoundID{3, 4}, AtMs: 5, Pupil: 6, Name: "Ana", Erased: 1}
	seed(f, (&Recalled{Host: 8, Marks: []Mark{mark}}).Encode())
	seed(f, (&MarkBatch{Recall: Recall{8, mark.Round, []Bookmark{{6, answer.ID}}}}).Encode())
	seed(f, (&MarkBatch{Marks: []Mark{mark}, Names: []PupilName{{6, "Ana", 7}}, Dropped: 1}).Encode())
	seed(f, (&Sheet{StartedAt: 1 << 40, Answers: []Answer{answer, {}, answer}}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		survives(t, data, DecodeRecalled, (*Recalled).Encode)
		survives(t, data, DecodeMarkBatch, (*MarkBatch).Encode)
		survives(t, data, DecodeSheet, (*Sheet).Encode)
	})
}

func survives[T any](t *testing.T, data []byte, decode func([]byte) (T, error), encode func(*T) []byte) {
	t.Helper()
	if first, err := decode(data); err == nil {
		second, err := decode(encode(&first))
		require.NoError(t, err)
		require.Equal(t, first, second)
	}
}
