package hosting

import "encoding/binary"

// ParcelHeader is the bytes before a parcel's own: its tag, and then its guest and its
// length as little-endian 32-bit numbers.
const ParcelHeader = 9

// Tag says what a parcel is. That of a packet for a guest is its channel, 0 or 1.
type Tag byte

// Tags, with what their parcels hold.
const (
	// TagSeated answers Admit, and is empty.
	TagSeated Tag = iota + 2
	// TagEnded is the last word on a guest: a failure code of web/src/net/failure.ts.
	TagEnded
	// TagStatus is JSON.
	TagStatus
	// TagCheckpoint is for [room.Restore].
	TagCheckpoint
	// TagPaused is empty.
	TagPaused
	// TagResumed is empty.
	TagResumed
)

// Tags names the tags, for web/gen.
func Tags() map[string]Tag {
	return map[string]Tag{
		"seated": TagSeated, "ended": TagEnded, "status": TagStatus,
		"checkpoint": TagCheckpoint, "paused": TagPaused, "resumed": TagResumed,
	}
}

type parcels []byte

func (p *parcels) put(tag Tag, guest GuestID, parcel []byte) {
	*p = binary.LittleEndian.AppendUint32(append(*p, byte(tag)), uint32(guest))
	*p = binary.LittleEndian.AppendUint32(*p, uint32(len(parcel)))
	*p = append(*p, parcel...)
}
