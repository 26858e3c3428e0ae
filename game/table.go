package game

import "github.com/volley-game/volley/game/geom"

// Table ties the fields of a layout to those of a struct, one line a field.
type Table[T any] []Column[T]

// Column is one line of a [Table].
type Column[T any] struct {
	field Field
	get   func(*T) float64
	set   func(*T, float64)
}

type number interface {
	~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~float64
}

// Number is a column for a number that the struct holds.
func Number[T any, N number](f Field, at func(*T) *N) Column[T] {
	return Column[T]{f, func(t *T) float64 { return float64(*at(t)) }, func(t *T, v float64) { *at(t) = N(v) }}
}

// Angle is a column for an angle that the struct holds.
func Angle[T any](f Field, at func(*T) *geom.Angle) Column[T] {
	return Column[T]{f, func(t *T) float64 { return at(t).Radians() }, func(t *T, v float64) { *at(t) = geom.FromRadians(v) }}
}

// Bool is a column for a flag that the struct holds.
func Bool[T any](name string, at func(*T) *bool) Column[T] {
	return Column[T]{Flag(name), func(t *T) float64 { return OneIf(*at(t)) }, func(t *T, v float64) { *at(t) = v != 0 }}
}

// Derived is a column that is worked out from the struct, and never read back.
func Derived[T any](f Field, get func(*T) float64) Column[T] {
	return Column[T]{f, get, func(*T, float64) {}}
}

// OneIf is a truth as the value of a [Flag].
func OneIf(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}

// Layout is the table's fields under a name.
func (t Table[T]) Layout(name string) Layout {
	fields := make([]Field, len(t))
	for i := range t {
		fields[i] = t[i].field
	}
	return Layout{Name: name, Fields: fields}
}

// Pack writes src as the wire carries it.
func (t Table[T]) Pack(dst []int32, src *T) {
	for i := range t {
		dst[i] = t[i].field.Quantize(t[i].get(src))
	}
}

// Unpack reads what Pack wrote.
func (t Table[T]) Unpack(dst *T, src []int32) {
	for i := range t {
		t[i].set(dst, t[i].field.Value(src[i]))
	}
}

// Snap rounds v to what the wire carries. A player's state is snapped after
// every change, which is what makes a replay from a snapshot exact.
func (t Table[T]) Snap(v *T) {
	for i := range t {
		c := &t[i]
		c.set(v, c.field.Value(c.field.Quantize(c.get(v))))
	}
}

// Pose writes src at full precision.
func (t Table[T]) Pose(dst *Pose, src *T) {
	for i := range t {
		dst.Values[i] = t[i].get(src)
	}
}
