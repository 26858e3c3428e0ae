package bridge

import (
	"strconv"
	"strings"
)

// value is a piece of JSON. These few lines stand in for encoding/json, which
// with what it imports would nearly double the size of the core.
type value string

// field is a member of an object.
type field struct {
	name  string
	value value
}

func object(fields ...field) value {
	return "{" + join(fields, func(f field) value { return text(f.name) + ":" + f.value }) + "}"
}

func array[T any](items []T, encode func(T) value) value { return "[" + join(items, encode) + "]" }

func join[T any](items []T, encode func(T) value) value {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = string(encode(item))
	}
	return value(strings.Join(parts, ","))
}

func number[N ~int | ~int16 | ~int32 | ~uint8 | ~uint16 | ~uint32 | ~float64](n N) value {
	return value(strconv.FormatFloat(float64(n), 'f', -1, 64))
}

func truth(b bool) value { return value(strconv.FormatBool(b)) }

// Quote is a string as JSON.
func Quote(s string) string { return string(text(s)) }

func text(s string) value {
	quoted := []byte{'"'}
	for _, c := range []byte(s) {
		if c < ' ' || c == '"' || c == '\\' {
			quoted = append(quoted, `\u00`+hex(uint32(c), 2)...)
		} else {
			quoted = append(quoted, c)
		}
	}
	return value(append(quoted, '"'))
}

// hex is the low digits of n.
func hex(n uint32, digits int) string {
	all := strconv.FormatUint(1<<32|uint64(n), 16)
	return all[len(all)-digits:]
}
