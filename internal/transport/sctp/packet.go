package sctp

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/volley-game/volley/internal/netcode/wire"
)

// A packet is a header and chunks, in network byte order (RFC 9260, section 3).
const (
	// headerSize: source port (16 bits), destination port (16), verification tag (32), checksum (32).
	headerSize = 12
	// chunkHeaderSize: type (8), flags (8), length (16). The length includes these, and not the padding to four bytes.
	chunkHeaderSize = 4
	// dataFieldsSize, before a DATA chunk's bytes: TSN (32), stream (16), number in the stream (16), protocol (32).
	dataFieldsSize = 12
	// sackFieldsSize, before a SACK's blocks: cumulative TSN (32), window (32), count of blocks (16), of duplicates (16).
	sackFieldsSize = 12
	// blockSize: the first and the last TSN of a run that has arrived (16 each), counted from the cumulative TSN.
	blockSize = 4

	// MaxPacket is the most bytes in a packet that an [Association] makes. It holds the largest frame.
	MaxPacket = headerSize + chunkHeaderSize + dataFieldsSize + wire.MaxFrame
)

// Types of chunk. The last two are from RFC 6525 and RFC 3758.
const (
	dataChunk         = 0
	initChunk         = 1
	initAckChunk      = 2
	sackChunk         = 3
	heartbeatChunk    = 4
	heartbeatAckChunk = 5
	abortChunk        = 6
	shutdownChunk     = 7
	cookieEchoChunk   = 10
	cookieAckChunk    = 11
	reconfigChunk     = 130
	forwardTSNChunk   = 192
)

// Flags of a DATA chunk.
const (
	lastFragment  = 1 << 0
	firstFragment = 1 << 1
	unordered     = 1 << 2
	whole         = firstFragment | lastFragment
)

// binaryProtocol marks a message of bytes, as against text (RFC 8831, section 8).
const binaryProtocol = 53

type chunk struct {
	kind, flags byte
	value       []byte
}

// cutChunk splits off the first of a packet's chunks.
func cutChunk(chunks []byte) (_ chunk, rest []byte, _ error) {
	if len(chunks) < chunkHeaderSize {
		return chunk{}, nil, ErrMalformed
	}
	length := int(binary.BigEndian.Uint16(chunks[2:]))
	if length < chunkHeaderSize || length > len(chunks) {
		return chunk{}, nil, ErrMalformed
	}
	return chunk{chunks[0], chunks[1], chunks[chunkHeaderSize:length]}, chunks[min(padded(length), len(chunks)):], nil
}

func appendChunkHeader(packet []byte, kind, flags byte, valueSize int) []byte {
	return binary.BigEndian.AppendUint16(append(packet, kind, flags), uint16(chunkHeaderSize+valueSize))
}

func appendChunk(packet []byte, kind byte, value []byte) []byte {
	return appendPadded(appendChunkHeader(packet, kind, 0, len(value)), value)
}

func appendPadded(packet, value []byte) []byte {
	var zeros [3]byte
	return append(append(packet, value...), zeros[:padded(len(value))-len(value)]...)
}

func padded(size int) int { return (size + 3) &^ 3 }

// data is a DATA chunk.
type data struct {
	tsn            int64
	flags          byte
	stream, number uint16
	protocol       uint32
	bytes          []byte
}

// readData takes the TSN to be the one closest to near.
func readData(c chunk, near int64) (data, error) {
	if len(c.value) <= dataFieldsSize {
		return data{}, ErrMalformed
	}
	return data{
		tsn: readTSN(c.value, near), flags: c.flags,
		stream: binary.BigEndian.Uint16(c.value[4:]), number: binary.BigEndian.Uint16(c.value[6:]),
		protocol: binary.BigEndian.Uint32(c.value[8:]), bytes: c.value[dataFieldsSize:],
	}, nil
}

func (d *data) append(packet []byte) []byte {
	packet = appendChunkHeader(packet, dataChunk, d.flags, dataFieldsSize+len(d.bytes))
	packet = binary.BigEndian.AppendUint32(packet, uint32(d.tsn))
	packet = binary.BigEndian.AppendUint16(packet, d.stream)
	packet = binary.BigEndian.AppendUint16(packet, d.number)
	packet = binary.BigEndian.AppendUint32(packet, d.protocol)
	return appendPadded(packet, d.bytes)
}

// dataSize is the bytes that a message takes in a packet.
func dataSize(message []byte) int { return chunkHeaderSize + dataFieldsSize + padded(len(message)) }

// readTSN widens a transmission sequence number to the value closest to near, so that no other code meets a wrap.
func readTSN(field []byte, near int64) int64 {
	return near + int64(int32(binary.BigEndian.Uint32(field)-uint32(near)))
}

// setChecksum fills in a packet's CRC32c, which is summed over zeros in its own place, and returns what was there.
func setChecksum(packet []byte) (before, after uint32) {
	field := packet[headerSize-4 : headerSize]
	before = binary.LittleEndian.Uint32(field)
	clear(field)
	after = crc32.Checksum(packet, crc32.MakeTable(crc32.Castagnoli))
	binary.LittleEndian.PutUint32(field, after)
	return before, after
}
