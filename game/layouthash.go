package game

import "math"

// LayoutHash sums up all that a host and a client must agree on to read each other's packets.
// It differs between two builds whose rows do, whatever their versions say.
func (i *Info) LayoutHash() uint32 {
	hash := fnv(2166136261)
	hash.add(i.Name, float64(i.MaxPlayers), float64(i.Slots), float64(i.SnapshotEvery))
	hash.addLayout(&i.Self)
	for kind := range i.Kinds {
		hash.addLayout(&i.Kinds[kind])
	}
	hash.addLayout(&Layout{Fields: i.Figures.Fields[:i.ScoreboardFigures]})
	for _, counter := range i.Counts {
		hash.add(counter.Name)
	}
	for _, button := range i.Buttons {
		hash.add(button)
	}
	for _, option := range i.Options {
		hash.add(option.Name)
	}
	return uint32(hash)
}

// fnv is a 32-bit FNV-1a hash. Package hash/fnv is too large for a core.
type fnv uint32

func (h *fnv) addLayout(layout *Layout) {
	h.add(layout.Name, float64(len(layout.Fields)))
	for _, f := range layout.Fields {
		h.add(f.Name, float64(f.Bits), f.Step, OneIf(f.Signed), OneIf(f.Wraps), float64(f.Blend))
	}
}

func (h *fnv) add(name string, numbers ...float64) {
	for i := range len(name) {
		h.addByte(name[i])
	}
	for _, n := range numbers {
		for shift := 0; shift < 64; shift += 8 {
			h.addByte(byte(math.Float64bits(n) >> shift))
		}
	}
}

func (h *fnv) addByte(b byte) { *h = (*h ^ fnv(b)) * 16777619 }
