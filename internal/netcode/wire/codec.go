package wire

import "unicode/utf8"

// MaxText is the most bytes in any one string.
const MaxText = 1000

// codec writes when it has a writer and reads otherwise, so each message lists
// its fields once and the two directions cannot disagree.
type codec struct {
	w *writer
	r *reader
}

type integer interface {
	~int | ~int16 | ~int32 | ~uint8 | ~uint16 | ~uint32
}

// number codes a whole number of up to 32 bits.
func number[N integer](c codec, v *N) {
	if c.w != nil {
		c.w.small(zigzag(int32(*v)), 3)
		return
	}
	n := unzigzag(c.r.small(3))
	*v = N(n)
	if int32(*v) != n {
		c.r.failed = true
	}
}

// wide codes 64 bits.
func wide[N ~int64 | ~uint64](c codec, v *N) {
	low, high := uint32(*v), uint32(*v>>32)
	number(c, &low)
	number(c, &high)
	*v = N(high)<<32 | N(low)
}

// enum codes a value that is below limit.
func enum[N ~uint8](c codec, v *N, limit N) {
	number(c, v)
	if c.r != nil && *v >= limit {
		*v, c.r.failed = 0, true
	}
}

// list codes up to limit items.
func list[T any](c codec, items *[]T, limit int, item func(codec, *T)) {
	count := len(*items)
	number(c, &count)
	if c.r != nil {
		if count < 0 || count > limit {
			count, c.r.failed = 0, true
		}
		*items = nil
		if count > 0 {
			*items = make([]T, count)
		}
	}
	for i := range *items {
		item(c, &(*items)[i])
	}
}

// trimmed codes an array of numbers up to the last that is not zero. It reads into one that is all zeros.
func (c codec) trimmed(values []int32) {
	count := len(values)
	for count > 0 && values[count-1] == 0 {
		count--
	}
	number(c, &count)
	if count < 0 || count > len(values) {
		count, c.r.failed = 0, true
	}
	for i := range count {
		number(c, &values[i])
	}
}

func (c codec) flag(v *bool) {
	if c.w != nil {
		c.w.flag(*v)
	} else {
		*v = c.r.flag()
	}
}

// text codes a string, cut to MaxText bytes at the end of a character.
func (c codec) text(v *string) {
	bytes := []byte(*v)
	if end := MaxText; len(bytes) > end {
		for end > 0 && !utf8.RuneStart(bytes[end]) {
			end--
		}
		bytes = bytes[:end]
	}
	list(c, &bytes, MaxText, codec.octet)
	if c.r != nil {
		*v = string(bytes)
	}
}

func (c codec) octet(v *byte) {
	if c.w != nil {
		c.w.write(uint32(*v), 8)
	} else {
		*v = byte(c.r.read(8))
	}
}
