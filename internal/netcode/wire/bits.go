package wire

import (
	"encoding/binary"
	"math/bits"
)

// writer packs bits, lowest first, onto the end of a byte slice.
type writer struct {
	bytes   []byte
	pending uint64
	count   uint8
}

// write appends the low n bits of v, for n up to 32.
func (w *writer) write(v uint32, n uint8) {
	// The remainders change nothing, but spare each shift its test for a count of 64 or more.
	w.pending |= uint64(v) & (1<<(n%64) - 1) << (w.count % 64)
	w.count += n
	if w.count >= 32 {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.pending))
		w.pending >>= 32
		w.count -= 32
	}
}

// flag writes one bit and returns it, so that it can guard what follows.
func (w *writer) flag(set bool) bool {
	var bit uint32
	if set {
		bit = 1
	}
	w.write(bit, 1)
	return set
}

// small writes v as an exponential Golomb code: order+1 bits below 2^order, and
// two more each time that the range doubles.
func (w *writer) small(v uint32, order uint8) {
	shifted := uint64(v) + 1<<order
	width := uint8(bits.Len64(shifted) - 1)
	zeros := width - order
	// The code is the zeros, a one, and the bits below shifted's highest.
	code := uint32(shifted)<<1 | 1
	if zeros+width < 32 {
		w.write(code<<(zeros%32), zeros+1+width)
		return
	}
	w.write(0, zeros)
	w.write(1, 1)
	w.write(uint32(shifted), width)
}

// smallBits is the length of what small writes.
func smallBits(v uint32, order uint8) int {
	return 2*bits.Len64(uint64(v)+1<<order) - 1 - int(order)
}

func (w *writer) bits() int { return 8*len(w.bytes) + int(w.count) }

// finish pads the last byte with zeros and returns all that was written.
func (w *writer) finish() []byte {
	for ; w.count > 0; w.count -= min(w.count, 8) {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
	return w.bytes
}

// reader undoes a writer. Past the end it reads zeros and remembers the failure,
// so a decoder checks once, with finish.
type reader struct {
	bytes   []byte
	pending uint64
	count   uint8
	failed  bool
}

// refill has pending hold at least 57 bits, or all that are left.
func (r *reader) refill() {
	for ; r.count <= 56 && len(r.bytes) > 0; r.count += 8 {
		r.pending |= uint64(r.bytes[0]) << (r.count % 64)
		r.bytes = r.bytes[1:]
	}
}

// read is the next n bits, for n up to 32.
func (r *reader) read(n uint8) uint32 {
	if r.count < n {
		if r.refill(); r.count < n {
			r.failed = true
			return 0
		}
	}
	v := uint32(r.pending & (1<<(n%64) - 1))
	r.pending >>= n % 64
	r.count -= n
	return v
}

func (r *reader) flag() bool { return r.read(1) == 1 }

func (r *reader) small(order uint8) uint32 {
	r.refill()
	zeros := uint8(bits.TrailingZeros64(r.pending))
	width := order + zeros
	if width > 32 {
		r.failed = true
		return 0
	}
	r.pending >>= (zeros + 1) % 64
	r.count -= zeros + 1
	return uint32(1<<width + uint64(r.read(width)) - 1<<order)
}

// finish reports whether exactly the whole input has been read.
func (r *reader) finish() error {
	if r.failed || len(r.bytes) > 0 || r.count >= 8 || r.pending != 0 {
		return ErrMalformed
	}
	return nil
}

// indexBits is the width of an index into n things.
func indexBits(n int) uint8 { return uint8(bits.Len(uint(n - 1))) }

// zigzag maps 0, -1, 1, -2 ... to 0, 1, 2, 3 ...
func zigzag(v int32) uint32 { return uint32(v<<1 ^ v>>31) }

func unzigzag(v uint32) int32 { return int32(v>>1) ^ -int32(v&1) }
