package wire

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/volley-game/volley/game"
)

// SegmentTicks is the length of a segment of a recording. Each begins with a key frame, at a multiple of it.
const SegmentTicks = 2 * game.Second

// SegmentStart is the first tick of the segment that holds a tick.
func SegmentStart(tick game.Tick) game.Tick { return tick - tick%SegmentTicks }

// Tape is one segment, or any choice of its tracks. Every slot has a track of its own, so the host
// can leave out what somebody may not see without decoding anything.
type Tape []byte

// Track names a part of a [Tape].
type Track struct {
	Kind TrackKind
	// Index is a slot or a player.
	Index int
}

// TrackKind is what a [Track] holds.
type TrackKind uint8

// Kinds of track. The first two are the world, as any watcher is sent it.
const (
	SlotTrack TrackKind = iota
	EventTrack
	// OwnTrack is one player's [Step] for each input, and OwnEventTrack the events that were for them.
	OwnTrack
	OwnEventTrack
	trackKinds
)

// Owner is the player whose own view the track is a part of, or Nobody.
func (t Track) Owner() game.Player {
	if t.Kind < OwnTrack {
		return game.Nobody
	}
	return game.Player(t.Index)
}

// Step is what it takes to show one input of a player as their own client did.
type Step struct {
	Input game.Input
	// Self is their state after it, or is empty. Between those that have it, the game's mirror works it out.
	Self []int32
	// Readouts go with Self, and are the entities that only this player was sent.
	Readouts []Change
}

// usualTrack is the bytes that a track starts with space for: a segment of something that walks.
const usualTrack = 512

// TrackWriter writes one track of one segment, by the one of its Add methods that suits the kind.
type TrackWriter struct {
	w     writer
	count int
	// tick is that of the last record.
	tick game.Tick
}

// stamp begins a record. The usual gap, of one tick, takes one bit.
func (t *TrackWriter) stamp(start, tick game.Tick) {
	if t.count == 0 {
		t.tick, t.w.bytes = start-game.MaxLateness, slices.Grow(t.w.bytes, usualTrack)
	}
	t.w.small(uint32(tick-t.tick)^1, 0)
	t.tick, t.count = tick, t.count+1
}

// AddState takes a slot's new state, and the one that was added before it.
func (t *TrackWriter) AddState(info *game.Info, tick game.Tick, state, before *State) {
	follows := t.count > 0 && state.Kind != game.Empty && state.Kind == before.Kind && state.Generation == before.Generation
	t.stamp(SegmentStart(tick), tick)
	change := Change{State: *state}
	if t.w.flag(follows) {
		change.Base, change.BaseAge = before, 1
	}
	t.w.writeState(info, &change)
}

// AddEvent takes an event.
func (t *TrackWriter) AddEvent(info *game.Info, tick game.Tick, e *game.Event) {
	t.stamp(SegmentStart(tick), tick)
	t.w.writeEvent(info, e)
}

// Empty reports whether nothing has been added.
func (t *TrackWriter) Empty() bool { return t.count == 0 }

// Size is about as many bytes as the track adds to a tape, and no fewer.
func (t *TrackWriter) Size() int {
	if t.count == 0 {
		return 0
	}
	return len(t.w.bytes) + 4 + 3*binary.MaxVarintLen16
}

// AppendTo adds the track as it is so far to a tape.
func (t *TrackWriter) AppendTo(tape Tape, track Track) Tape {
	if t.count == 0 {
		return tape
	}
	tape = binary.AppendUvarint(tape, uint64(track.Index)*uint64(trackKinds)+uint64(track.Kind))
	tape = binary.AppendUvarint(tape, uint64(t.count))
	tape = binary.AppendUvarint(tape, uint64(t.w.bits()+7)/8)
	rest := writer{append(tape, t.w.bytes...), t.w.pending, t.w.count}
	return rest.finish()
}

// Shrink frees the space that the track has not used.
func (t *TrackWriter) Shrink() { t.w.bytes = append([]byte(nil), t.w.bytes...) }

// Reset empties the track for the next segment, and keeps its space.
func (t *TrackWriter) Reset() { *t = TrackWriter{w: writer{bytes: t.w.bytes[:0]}} }

// StepWriter writes an OwnTrack.
type StepWriter struct {
	TrackWriter
	input    inputRow
	self     []int32
	readouts []Change
}

// AddStep takes a step that ran at the tick now. The first of a segment must have Self.
func (t *StepWriter) AddStep(info *game.Info, now game.Tick, step *Step) {
	first := t.count == 0
	if first {
		t.input, t.self, t.readouts = inputRow{}, append(t.self[:0], step.Self...), t.readouts[:0]
		clear(t.self)
	}
	t.stamp(SegmentStart(now), step.Input.Tick)
	row := packInput(&step.Input)
	t.w.writeDelta(inputFields[:], row[:], t.input[:])
	t.input = row
	if !t.w.flag(len(step.Self) > 0) {
		return
	}
	t.w.writeDelta(info.Self.Fields, step.Self, t.self)
	copy(t.self, step.Self)
	if t.w.flag(!slices.Equal(step.Readouts, t.readouts)) {
		t.w.writeChanges(info, step.Readouts)
		t.readouts = append(t.readouts[:0], step.Readouts...)
	}
}

// encodedTrack is one track of a tape. Whole includes its header.
type encodedTrack struct {
	Track
	count         int
	whole, record []byte
}

// tracks yields the tape's tracks, up to the first that is damaged.
func (t Tape) tracks() iter.Seq[encodedTrack] {
	return func(yield func(encodedTrack) bool) {
		const limit = 1 << 24
		for len(t) > 0 {
			var header [3]int
			rest := t
			for i := range header {
				v, n := binary.Uvarint(rest)
				if n <= 0 || v > limit {
					return
				}
				header[i], rest = int(v), rest[n:]
			}
			id, count, size := header[0], header[1], header[2]
			if size > len(rest) {
				return
			}
			end := len(t) - len(rest) + size
			if !yield(encodedTrack{Track{TrackKind(id % int(trackKinds)), id / int(trackKinds)}, count, t[:end], rest[:size]}) {
				return
			}
			t = t[end:]
		}
	}
}

// AppendChosen adds some of the tape's tracks to another.
func (t Tape) AppendChosen(dst Tape, chosen func(Track) bool) Tape {
	for track := range t.tracks() {
		if chosen(track.Track) {
			dst = append(dst, track.whole...)
		}
	}
	return dst
}
