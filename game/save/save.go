// Package save turns a match's state into bytes and back. A state is in parts, each a
// pointer to a struct or a slice of structs, made of exported numbers, flags, arrays and
// structs. The package imports nothing of Volley's.
package save

import (
	"encoding/binary"
	"errors"
	"math"
	"reflect"
)

// Reasons to refuse a saved match.
var (
	ErrLength = errors.New("saved match has the wrong length: it is damaged, or from another version")
	ErrNumber = errors.New("saved match holds a number that is not finite or is far too large")
	ErrRules  = errors.New("saved match holds a state that the game cannot be in")
)

// Largest bounds every float in a state, far below where a product overflows.
const Largest = 1e6

// Append appends a state. It panics if a part is not of fixed size, which is a fault
// in the game and not in any input.
func Append(dst []byte, parts ...any) []byte {
	for _, part := range parts {
		var err error
		dst, err = binary.Append(dst, binary.LittleEndian, part)
		if err != nil {
			panic("save: " + err.Error())
		}
	}
	return dst
}

// Load overwrites the parts with what Append wrote, and puts them back on an error. The bytes
// are untrusted: every float is checked here, and valid then checks the parts as loaded.
func Load(data []byte, valid func() bool, parts ...any) error {
	before := Append(nil, parts...)
	if len(data) != len(before) {
		return ErrLength
	}
	err := decode(data, parts)
	if err == nil && !valid() {
		err = ErrRules
	}
	if err != nil {
		_ = decode(before, parts) // all parts are written, whatever it reports
	}
	return err
}

// decode fills every part from bytes of the right length, and then judges their floats.
func decode(data []byte, parts []any) error {
	var verdict error
	for _, part := range parts {
		n, err := binary.Decode(data, binary.LittleEndian, part)
		if err != nil {
			return ErrLength
		}
		data = data[n:]
		if !inRange(reflect.ValueOf(part)) {
			verdict = ErrNumber
		}
	}
	return verdict
}

func inRange(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return math.Abs(v.Float()) <= Largest // false for NaN
	case reflect.Pointer:
		return inRange(v.Elem())
	case reflect.Array, reflect.Slice:
		return allInRange(v.Len(), v.Index)
	case reflect.Struct:
		return allInRange(v.NumField(), v.Field)
	default:
		return true
	}
}

func allInRange(parts int, part func(int) reflect.Value) bool {
	for i := range parts {
		if !inRange(part(i)) {
			return false
		}
	}
	return true
}

// All reports whether every item passes a check.
func All[T any](items []T, ok func(*T) bool) bool {
	for i := range items {
		if !ok(&items[i]) {
			return false
		}
	}
	return true
}
