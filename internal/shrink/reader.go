package shrink

import (
	"encoding/binary"
	"errors"
)

var errLayout = errors.New("it is not laid out as Go's linker does it")

// reader takes the parts of WebAssembly's binary format from some bytes. After its first
// failure it is empty, and err is set.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail() { r.rest, r.err = nil, errLayout }

func (r *reader) take(n uint64) []byte {
	if n > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) expect(text string) {
	if string(r.take(uint64(len(text)))) != text {
		r.fail()
	}
}

// unsigned reads an unsigned LEB128.
func (r *reader) unsigned() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// signed reads a signed LEB128, which is not encoding/binary's zigzag.
func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift
		}
		n |= int64(b&0x7f) << shift
	}
}

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.take(r.unsigned()) }

// count reads the length of a list whose items take at least a byte each.
func (r *reader) count() uint64 {
	n := r.unsigned()
	if n > uint64(len(r.rest)) {
		r.fail()
		return 0
	}
	return n
}

func appendSigned(dst []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		dst = append(dst, byte(n)|0x80)
	}
	return append(dst, byte(n)&0x7f)
}

func appendSized(dst, data []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(data))), data...)
}
