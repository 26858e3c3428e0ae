package bridge

import "encoding/binary"

// ParcelHeader is the bytes before a parcel's own.
const ParcelHeader = 5

// Parcels is a core's output: each is a tag byte, a little-endian 32-bit length, and that many bytes.
type Parcels []byte

// Begin starts a parcel, whose bytes the caller appends.
func (p *Parcels) Begin(tag byte, length int) {
	*p = binary.LittleEndian.AppendUint32(append(*p, tag), uint32(length))
}

// Put adds a whole parcel.
func (p *Parcels) Put(tag byte, parcel []byte) {
	p.Begin(tag, len(parcel))
	*p = append(*p, parcel...)
}

// Take is the parcels since the last call, valid until the next is added.
func (p *Parcels) Take() []byte {
	taken := *p
	*p = taken[:0]
	return taken
}
