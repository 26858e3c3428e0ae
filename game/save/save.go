// Package save turns a match's state into bytes and back. The state is one
// struct of fixed size, made of exported numbers, flags, arrays and structs. The
// package imports nothing of Volley's.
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
	// ErrRules is for a game to return when its own checks fail.
	ErrRules = errors.New("saved match holds a state that the game cannot be in")
)

// Largest bounds every float in a state, far below where a product overflows.
const Largest = 1e6

// Append appends a state. It panics if T is not of fixed size, which is a fault
// in the game and not in any input.
func Append[T any](dst []byte, state *T) []byte {
	dst, err := binary.Append(dst, binary.LittleEndian, state)
	if err != nil {
		panic("save: " + err.Error())
	}
	return dst
}

// Read is the state that Append wrote. The bytes are untrusted: every float is
// checked here, and every index and enumeration is for the caller to check.
func Read[T any](data []byte) (*T, error) {
	state := new(T)
	if n, err := binary.Decode(data, binary.LittleEndian, state); err != nil || n != len(data) {
		return nil, ErrLength
	}
	if !modest(reflect.ValueOf(state).Elem()) {
		return nil, ErrNumber
	}
	return state, nil
}

// ReadWith is a state and then so many items, each of which Append wrote in turn.
func ReadWith[T, Item any](data []byte, count int) (*T, []Item, error) {
	head, each := binary.Size(new(T)), binary.Size(new(Item))
	if len(data) != head+count*each {
		return nil, nil, ErrLength
	}
	state, err := Read[T](data[:head])
	if err != nil {
		return nil, nil, err
	}
	items := make([]Item, count)
	for i := range items {
		item, err := Read[Item](data[head+i*each:][:each])
		if err != nil {
			return nil, nil, err
		}
		items[i] = *item
	}
	return state, items, nil
}

func modest(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return math.Abs(v.Float()) <= Largest // false for NaN
	case reflect.Array:
		return allModest(v.Len(), v.Index)
	case reflect.Struct:
		return allModest(v.NumField(), v.Field)
	default:
		return true
	}
}

func allModest(parts int, part func(int) reflect.Value) bool {
	for i := range parts {
		if !modest(part(i)) {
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
