package game

import (
	"reflect"
	"unsafe"

	"github.com/volley-game/volley/game/geom"
)

// schema is the part of a [Table] that does not depend on its type, so a core holds this code
// once. It reaches a row's fields by their offsets: through reflect.Value, or a function for
// each field, every row would escape to the heap.
type schema struct {
	// Kind is set by [NewKinds].
	Kind   Kind
	Layout Layout
	// columns has one entry for each of Layout.Fields.
	columns []column
}

// column is where a struct keeps one field of its layout.
type column struct {
	offset  uintptr
	storage reflect.Kind
	// angle says that a geom.Angle stands for the field's radians.
	angle bool
}

func (s *schema) number(kind Kind) Layout {
	s.Kind = kind
	return s.Layout
}

func (s *schema) pack(dst []int32, row unsafe.Pointer) {
	for i, c := range s.columns {
		dst[i] = s.Layout.Fields[i].Quantize(c.get(row))
	}
}

func (s *schema) unpack(row unsafe.Pointer, src []int32) {
	for i, c := range s.columns {
		c.set(row, s.Layout.Fields[i].Value(src[i]))
	}
}

func (s *schema) snap(row unsafe.Pointer) {
	for i, c := range s.columns {
		f := &s.Layout.Fields[i]
		c.set(row, f.Value(f.Quantize(c.get(row))))
	}
}

func (s *schema) pose(row unsafe.Pointer) Pose {
	pose := Pose{Kind: s.Kind}
	for i, c := range s.columns {
		pose.Values[i] = c.get(row)
	}
	return pose
}

func (s *schema) read(row unsafe.Pointer, pose *Pose) {
	for i, c := range s.columns {
		c.set(row, pose.Values[i])
	}
}

func (c column) get(row unsafe.Pointer) float64 {
	at := unsafe.Add(row, c.offset)
	if c.angle {
		return (*geom.Angle)(at).Radians()
	}
	switch c.storage {
	case reflect.Bool, reflect.Uint8:
		return float64(*(*uint8)(at))
	case reflect.Int8:
		return float64(*(*int8)(at))
	case reflect.Uint16:
		return float64(*(*uint16)(at))
	case reflect.Int16:
		return float64(*(*int16)(at))
	case reflect.Uint32:
		return float64(*(*uint32)(at))
	case reflect.Int32:
		return float64(*(*int32)(at))
	case reflect.Int:
		return float64(*(*int)(at))
	default:
		return *(*float64)(at)
	}
}

// set narrows by way of int64, which wraps alike on every processor.
func (c column) set(row unsafe.Pointer, v float64) {
	at := unsafe.Add(row, c.offset)
	if c.angle {
		*(*geom.Angle)(at) = geom.FromRadians(v)
		return
	}
	switch c.storage {
	case reflect.Bool:
		*(*bool)(at) = v != 0
	case reflect.Uint8, reflect.Int8:
		*(*int8)(at) = int8(int64(v))
	case reflect.Uint16, reflect.Int16:
		*(*int16)(at) = int16(int64(v))
	case reflect.Uint32, reflect.Int32:
		*(*int32)(at) = int32(int64(v))
	case reflect.Int:
		*(*int)(at) = int(v)
	default:
		*(*float64)(at) = v
	}
}
