package game

import "github.com/volley-game/volley/game/geom"

// Blend is how a field is drawn between two snapshots.
type Blend uint8

// Blends.
const (
	// Hold keeps the earlier value until the later one's tick.
	Hold Blend = iota
	// Slide moves at an even pace.
	Slide
	// Turn slides the short way round a circle.
	Turn
)

// Field is one number of a [Layout]: its range and precision on the wire.
type Field struct {
	Name string
	// Bits is the width, from 1 to 31.
	Bits uint8
	// Step is the worth of one unit.
	Step   float64
	Signed bool
	// Wraps keeps the low bits of a value out of range, which is otherwise clamped.
	Wraps bool
	Blend Blend
}

// Wrap keeps the field's low bits of n, with their sign if it has one.
func (f *Field) Wrap(n int32) int32 {
	spare := (32 - f.Bits) % 32
	if f.Signed {
		return n << spare >> spare
	}
	return int32(uint32(n) << spare >> spare)
}

// Quantize is the step of the field that is nearest to v.
func (f *Field) Quantize(v float64) int32 {
	steps := geom.Round(v / f.Step)
	if f.Wraps {
		return f.Wrap(int32(int64(steps)))
	}
	lo, hi := int32(0), int32(uint32(1)<<(f.Bits%32)-1)
	if f.Signed {
		lo, hi = ^(hi >> 1), hi>>1
	}
	switch {
	case steps < float64(lo):
		return lo
	case steps > float64(hi):
		return hi
	}
	return int32(steps)
}

// Value is the worth of n steps.
func (f *Field) Value(n int32) float64 { return geom.Mul(float64(n), f.Step) }

// Layout names a row of numbers and its fields. It drives the delta coder,
// interpolation and the page's generated source.
type Layout struct {
	Name   string
	Fields []Field
}

// Index is the position of the named field. It is for tools and tests, which
// have no [Table], and panics if there is none.
func (l *Layout) Index(name string) int {
	for i := range l.Fields {
		if l.Fields[i].Name == name {
			return i
		}
	}
	panic("game: layout " + l.Name + " has no field " + name)
}

// HasPoint reports whether the layout begins with a point, as that of anything does which is somewhere.
func (l *Layout) HasPoint() bool { return len(l.Fields) > 0 && l.Fields[0].Name == "x" }

// Unpack is the worth of each of the packed values.
func (l *Layout) Unpack(packed *Values) [MaxFields]float64 {
	var values [MaxFields]float64
	for i := range l.Fields {
		values[i] = l.Fields[i].Value(packed[i])
	}
	return values
}

// OneIf is 1 for true and 0 for false.
func OneIf(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}
