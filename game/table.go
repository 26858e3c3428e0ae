package game

import (
	"reflect"
	"unsafe"
)

// Table converts between a struct and the flat row of numbers that the netcode carries, so
// that no game packs or reads a value by its position. Its methods do not allocate.
//
// Each field of T is a column. Nested structs and arrays are flattened, and a column is named
// for its path: End.X is endX, and Problem[2] is problem2. An embedded struct, or a field named
// At, adds nothing to the name. A tag sets a column's range and precision:
//
//	wire:"count 4"          a whole number from zero, in 4 bits
//	wire:"integer 5"        a whole number of either sign
//	wire:"counter 3"        a count that wraps, of which only the change matters
//	wire:"measure 14 /128"  a length or a speed, in steps of 1/128, drawn sliding between snapshots
//	wire:"point 13 11 /64"  a geom.Vec of measures: 13 bits for X and Z, and 11 for Y
//	wire:"direction 9"      an angle, drawn turning the short way round
//	wire:"heading 6"        an angle that jumps to each new value
//	wire:"pitch 7"          an angle from straight down to straight up
//
// Any tag may end with a step, as /15 or *25, and with slide or hold to change its [Blend].
// Without a tag an integer or a geom.Angle has its type's range, up to 31 bits, and a float64
// is "measure 24 /4096". Rows that only a mirror makes are never rounded, and need no tags.
type Table[T comparable] struct{ schema }

// NewTable describes T, whose name, less any suffix Row, is the layout's. It panics at a field
// or a tag that it cannot use, so call it as the program starts.
func NewTable[T comparable]() *Table[T] { return &Table[T]{newSchema(reflect.TypeFor[T]())} }

// Kinds is a game's layouts, indexed by Kind.
type Kinds []Layout

// NewKinds numbers a game's tables, and returns their layouts. The first is that of [Body].
func NewKinds(tables ...interface{ number(Kind) Layout }) Kinds {
	kinds := Kinds{Empty: {}}
	for _, table := range tables {
		kinds = append(kinds, table.number(Kind(len(kinds))))
	}
	return kinds
}

// Values is a row as the wire carries it.
func (t *Table[T]) Values(row T) (values Values) {
	t.Pack(values[:], &row)
	return values
}

// Entity is a row as the host sends it.
func (t *Table[T]) Entity(generation uint8, row T) Entity {
	return Entity{Kind: t.Kind, Generation: generation, Values: t.Values(row)}
}

// Event is a row as an event that reaches everyone.
func (t *Table[T]) Event(row T) Event { return Event{Kind: t.Kind, Values: t.Values(row)} }

// Pose is a row at full precision, ready to draw.
func (t *Table[T]) Pose(row T) Pose { return t.pose(unsafe.Pointer(&row)) }

// Read is the row that a pose of the table's kind holds.
func (t *Table[T]) Read(pose *Pose) (row T) {
	t.read(unsafe.Pointer(&row), pose)
	return row
}

// Write replaces a pose's values, and keeps its slot and generation.
func (t *Table[T]) Write(pose *Pose, row T) { pose.Values = t.Pose(row).Values }

// Pack writes a row as the wire carries it.
func (t *Table[T]) Pack(dst []int32, row *T) { t.pack(dst, unsafe.Pointer(row)) }

// Unpack reads what Pack wrote.
func (t *Table[T]) Unpack(row *T, src []int32) { t.unpack(unsafe.Pointer(row), src) }

// Snap rounds a row to what the wire carries. A player's state is snapped after
// every change, which is what makes a replay from a snapshot exact.
func (t *Table[T]) Snap(row *T) { t.snap(unsafe.Pointer(row)) }

// Fits reports whether Snap would leave a row as it is.
func (t *Table[T]) Fits(row T) bool {
	snapped := row
	t.Snap(&snapped)
	return snapped == row
}
