package game

import (
	"math"

	"github.com/volley-game/volley/game/geom"
)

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

// Flag is a field that is 0 or 1.
func Flag(name string) Field { return Count(name, 1) }

// Count is a whole number from zero.
func Count(name string, bits uint8) Field { return Field{Name: name, Bits: bits, Step: 1} }

// Integer is a whole number of either sign.
func Integer(name string, bits uint8) Field {
	return Field{Name: name, Bits: bits, Step: 1, Signed: true}
}

// Counter is a count that wraps, for which only the change matters.
func Counter(name string, bits uint8) Field {
	return Field{Name: name, Bits: bits, Step: 1, Wraps: true}
}

// Measure is a length or a speed of either sign, in steps of 2^-fractionBits.
func Measure(name string, bits, fractionBits uint8) Field {
	return Field{Name: name, Bits: bits, Step: 1 / float64(int(1)<<fractionBits), Signed: true, Blend: Slide}
}

// Direction is an angle in radians. At 16 bits it carries a geom.Angle exactly.
func Direction(name string, bits uint8) Field {
	return Field{Name: name, Bits: bits, Step: 2 * math.Pi / float64(int(1)<<bits), Signed: true, Wraps: true, Blend: Turn}
}

// Heading is a Direction that jumps to each new value.
func Heading(name string, bits uint8) Field {
	f := Direction(name, bits)
	f.Blend = Hold
	return f
}

// Pitch spans straight down to straight up.
func Pitch(name string, bits uint8) Field {
	return Field{Name: name, Bits: bits, Step: math.Pi / float64(int(1)<<bits), Signed: true, Blend: Slide}
}

// Exact is a field that a mirror fills in, and that never meets the wire.
func Exact(name string) Field { return Measure(name, 24, 12) }

// Wrap keeps the field's low bits of n, with their sign if it has one.
func (f *Field) Wrap(n int32) int32 {
	spare := 32 - f.Bits
	if f.Signed {
		return n << spare >> spare
	}
	return int32(uint32(n) << spare >> spare)
}

// Quantize is the step of the field that is nearest to v.
func (f *Field) Quantize(v float64) int32 {
	steps := math.Round(v / f.Step)
	if f.Wraps {
		return f.Wrap(int32(int64(steps)))
	}
	lo, hi := 0, 1<<f.Bits-1
	if f.Signed {
		lo, hi = -1<<(f.Bits-1), 1<<(f.Bits-1)-1
	}
	return int32(geom.Clamp(steps, float64(lo), float64(hi)))
}

// Value is the worth of n steps.
func (f *Field) Value(n int32) float64 { return geom.Mul(float64(n), f.Step) }

// Layout names a row of numbers and its fields. It drives the delta coder,
// interpolation and the page's generated source.
type Layout struct {
	Name   string
	Fields []Field
}

// Index is the position of the named field. It panics if there is none, so
// callers look their fields up once, when the program starts.
func (l *Layout) Index(name string) int {
	for i := range l.Fields {
		if l.Fields[i].Name == name {
			return i
		}
	}
	panic("game: layout " + l.Name + " has no field " + name)
}

// Pack quantizes values that are given in the order of the fields.
func (l *Layout) Pack(values ...float64) Values {
	var packed Values
	for i, v := range values {
		packed[i] = l.Fields[i].Quantize(v)
	}
	return packed
}

// Unpack is the worth of each of the packed values.
func (l *Layout) Unpack(packed *Values) [MaxFields]float64 {
	var values [MaxFields]float64
	for i := range l.Fields {
		values[i] = l.Fields[i].Value(packed[i])
	}
	return values
}
