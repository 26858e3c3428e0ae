package wire

import "github.com/volley-game/volley/game"

// A snapshot's events leave at least half of it to the rest.
const (
	maxEvents    = 64
	maxEventBits = 8 * MaxMessage / 2
)

// EventsThatFit is as many of the first events as one snapshot carries.
func EventsThatFit(info *game.Info, events []game.Event) []game.Event {
	bits := 0
	for n := range events {
		bits += int(indexBits(len(info.Kinds)))
		for _, field := range info.Kinds[events[n].Kind].Fields {
			bits += int(field.Bits)
		}
		if n == maxEvents || bits > maxEventBits {
			return events[:n]
		}
	}
	return events
}

// Snapshot is what the host sends on the unreliable channel.
type Snapshot struct {
	Header
	Self Self
	// Events are the oldest that the client has not acknowledged, numbered from
	// FirstEvent.
	FirstEvent uint16
	Events     []game.Event
	// Changes are in rising order of slot.
	Changes []Change
}

// Self is the exact state of the client's own player.
type Self struct {
	// Player is Nobody while the client has no body, and then nothing else holds.
	Player game.Player
	// Age is how far the player's last input is behind the snapshot's tick.
	Age uint8
	Row []int32
	// BaseAge and Base are as in a [Change].
	BaseAge uint8
	Base    []int32
}

// Baselines is what a client got in earlier snapshots, by how much older they
// are than the one being read. Both methods return nil for what it does not hold.
type Baselines interface {
	Entity(slot int, age uint8) *State
	Self(age uint8) []int32
}

// Append encodes the snapshot. The caller sees to it that the result fits.
func (s *Snapshot) Append(dst []byte, info *game.Info) []byte {
	w := writer{bytes: dst}
	w.writeHeader(&s.Header)
	w.writeSelf(info, &s.Self)
	w.small(uint32(len(s.Events)), 0)
	if len(s.Events) > 0 {
		w.write(uint32(s.FirstEvent), 16)
	}
	for i := range s.Events {
		w.writeEvent(info, &s.Events[i])
	}
	w.writeChanges(info, s.Changes)
	return w.finish()
}

// Decode reads a snapshot, reusing the slices of s.
func (s *Snapshot) Decode(data []byte, info *game.Info, baselines Baselines) error {
	r := reader{bytes: data}
	s.Header = r.readHeader()
	r.readSelf(info, baselines, &s.Self)
	count := r.small(0)
	if len(data) > MaxMessage || count > maxEvents {
		return ErrMalformed
	}
	s.Events = s.Events[:0]
	if count > 0 {
		s.FirstEvent = uint16(r.read(16))
	}
	for range count {
		s.Events = append(s.Events, r.readEvent(info))
	}
	s.Changes = r.readChanges(info, baselines, s.Changes[:0])
	return r.finish()
}

func (w *writer) writeEvent(info *game.Info, e *game.Event) {
	w.write(uint32(e.Kind), indexBits(len(info.Kinds)))
	w.writeRow(info.Kinds[e.Kind].Fields, e.Values[:])
}

func (r *reader) readEvent(info *game.Info) game.Event {
	e := game.Event{Kind: r.readKind(info)}
	r.readRow(info.Kinds[e.Kind].Fields, e.Values[:])
	return e
}

func (w *writer) writeSelf(info *game.Info, s *Self) {
	if !w.flag(s.Player != game.Nobody) {
		return
	}
	w.write(uint32(s.Player), indexBits(info.MaxPlayers))
	w.small(uint32(s.Age), 0)
	w.write(uint32(s.BaseAge), baseAgeBits)
	if s.BaseAge > 0 {
		w.writeDelta(info.Self.Fields, s.Row, s.Base)
	} else {
		w.writeRow(info.Self.Fields, s.Row)
	}
}

func (r *reader) readSelf(info *game.Info, baselines Baselines, s *Self) {
	s.Player = game.Nobody
	if !r.flag() {
		return
	}
	s.Player = game.Player(r.read(indexBits(info.MaxPlayers)))
	age := r.small(0)
	if int(s.Player) >= info.MaxPlayers || age > uint32(game.MaxLateness) {
		r.failed = true
	}
	s.Age, s.BaseAge = uint8(age), uint8(r.read(baseAgeBits))
	if len(s.Row) != len(info.Self.Fields) {
		s.Row = make([]int32, len(info.Self.Fields))
	}
	if s.BaseAge == 0 {
		r.readRow(info.Self.Fields, s.Row)
		return
	}
	s.Base = baselines.Self(s.BaseAge)
	if s.Base != nil {
		r.readDelta(info.Self.Fields, s.Row, s.Base)
	} else {
		r.failed = true
	}
}
