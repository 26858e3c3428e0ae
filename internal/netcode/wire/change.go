package wire

import "github.com/volley-game/volley/game"

// Window is how many snapshots both ends remember. A baseline is younger than it.
const Window = 1 << baseAgeBits

const (
	baseAgeBits = 6
	ageBits     = 4
)

// State is an entity as a snapshot carries it.
type State struct {
	game.Entity
	// Resting says that the entity has stopped changing. While a resting entity is
	// absent from snapshots it is known to be where it was; any other absent entity
	// is waiting for its turn, and the client blends across the gap.
	Resting bool
}

// Change is the new state of one slot. An Empty state takes it out of view.
type Change struct {
	Slot  int
	State State
	// BaseAge is how many snapshots ago the client got Base, which has the same
	// kind and generation. At 0 the state is sent whole.
	BaseAge uint8
	Base    *State
	// Coded, if set, is shared by all the changes that have this State and this Base.
	Coded *Coded
}

// Coded keeps the bits of a change's state, so that a host works them out once for all
// the clients that need them. The zero value has none yet. One of unusual length is not kept.
type Coded struct {
	words [4]uint32
	bits  uint8
}

// MaxBits is the most room that the change takes in a snapshot of this game.
// The scratch space is the caller's, so that measuring allocates nothing.
func (c *Change) MaxBits(info *game.Info, scratch []byte) int {
	w := writer{bytes: scratch[:0]}
	w.writeState(info, c)
	return smallBits(uint32(c.Slot), 0) + 1 + baseAgeBits + w.bits()
}

// writeChanges writes changes that are in rising order of slot. Neighbouring
// slots with a baseline of the same age, the common case, cost two bits each.
func (w *writer) writeChanges(info *game.Info, changes []Change) {
	w.small(uint32(len(changes)), 4)
	next, baseAge := 0, uint8(0)
	for i := range changes {
		c := &changes[i]
		w.small(uint32(c.Slot-next), 0)
		if w.flag(c.BaseAge != baseAge) {
			w.write(uint32(c.BaseAge), baseAgeBits)
		}
		w.writeSharedState(info, c)
		next, baseAge = c.Slot+1, c.BaseAge
	}
}

func (w *writer) writeSharedState(info *game.Info, c *Change) {
	coded := c.Coded
	if coded != nil && coded.bits > 0 {
		for done := uint8(0); done < coded.bits; done += 32 {
			w.write(coded.words[done/32], min(32, coded.bits-done))
		}
		return
	}
	from := w.bits()
	w.writeState(info, c)
	if length := w.bits() - from; coded != nil && length <= 32*len(coded.words) {
		coded.keep(*w, from, uint8(length))
	}
}

// keep reads back the last bits of a copy of a writer.
func (coded *Coded) keep(w writer, from int, length uint8) {
	r := reader{bytes: w.finish()[from/8:]}
	r.read(uint8(from % 8))
	for coded.bits = 0; coded.bits < length; coded.bits += min(32, length-coded.bits) {
		coded.words[coded.bits/32] = r.read(min(32, length-coded.bits))
	}
}

func (r *reader) readChanges(info *game.Info, baselines Baselines, changes []Change) []Change {
	next, baseAge := 0, uint8(0)
	for count := r.small(4); count > 0 && !r.failed; count-- {
		gap := r.small(0)
		if gap >= uint32(info.Slots-next) {
			r.failed = true
			break
		}
		if r.flag() {
			baseAge = uint8(r.read(baseAgeBits))
		}
		c := Change{Slot: next + int(gap), BaseAge: baseAge}
		if baseAge > 0 {
			c.Base = baselines.Entity(c.Slot, baseAge)
			if c.Base == nil {
				r.failed = true
				break
			}
		}
		r.readState(info, &c)
		changes, next = append(changes, c), c.Slot+1
	}
	return changes
}

func (w *writer) writeState(info *game.Info, c *Change) {
	s := &c.State
	fields := info.Kinds[s.Kind].Fields
	if c.BaseAge > 0 {
		w.writeDelta(fields, s.Values[:], c.Base.Values[:])
	} else {
		w.write(uint32(s.Kind), indexBits(len(info.Kinds)))
		if s.Kind == game.Empty {
			return
		}
		w.write(uint32(s.Generation), 8)
		w.writeRow(fields, s.Values[:])
	}
	if w.flag(s.Age > 0 || s.Resting) {
		w.write(uint32(s.Age), ageBits)
		w.flag(s.Resting)
	}
}

func (r *reader) readState(info *game.Info, c *Change) {
	s := &c.State
	if c.BaseAge > 0 {
		s.Kind, s.Generation = c.Base.Kind, c.Base.Generation
		r.readDelta(info.Kinds[s.Kind].Fields, s.Values[:], c.Base.Values[:])
	} else {
		s.Kind = r.readKind(info)
		if s.Kind == game.Empty {
			return
		}
		s.Generation = uint8(r.read(8))
		r.readRow(info.Kinds[s.Kind].Fields, s.Values[:])
	}
	if r.flag() {
		s.Age, s.Resting = uint8(r.read(ageBits)), r.flag()
	}
}

func (r *reader) readKind(info *game.Info) game.Kind {
	kind := r.read(indexBits(len(info.Kinds)))
	if int(kind) >= len(info.Kinds) {
		r.failed = true
		return game.Empty
	}
	return game.Kind(kind)
}
