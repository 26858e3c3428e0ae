package game

import (
	"encoding/binary"
	"hash/fnv"
	"math"
)

// LayoutHash sums up all that a host and a client must agree on to read each other's packets.
// It differs between two builds whose rows do, whatever their versions say.
func (i *Info) LayoutHash() uint32 {
	var described []byte
	name := func(s string) { described = append(append(described, s...), 0) }
	numbers := func(all ...float64) {
		for _, n := range all {
			described = binary.LittleEndian.AppendUint64(described, math.Float64bits(n))
		}
	}
	numbers(float64(i.MaxPlayers), float64(i.Slots), float64(i.SnapshotEvery))
	for _, layout := range append([]Layout{i.Self}, i.Kinds...) {
		name(layout.Name)
		for _, f := range layout.Fields {
			name(f.Name)
			numbers(float64(f.Bits), f.Step, OneIf(f.Signed), OneIf(f.Wraps), float64(f.Blend))
		}
	}
	for _, button := range i.Buttons {
		name(button)
	}
	for _, option := range i.Options {
		name(option.Name)
	}
	hash := fnv.New32a()
	hash.Write(described)
	return hash.Sum32()
}
